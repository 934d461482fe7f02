# The language level, warnings and output folders that all of the project's targets share.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# Inside another project, these are that project's to choose.
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  find_program(CCACHE_PROGRAM ccache)
endif()

if(PROJECT_IS_TOP_LEVEL AND CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without the first, ccache keeps nothing that uses a precompiled header. The second lets two
  # checkouts share it.
  set(ccache_settings
    CCACHE_SLOPPINESS=pch_defines,time_macros "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}")
  if(CATACLYSM_SANITIZE)
    # Its debugging information only names lines in reports, so the folder may be another's.
    list(APPEND ccache_settings CCACHE_NOHASHDIR=1)
  endif()
  set(CMAKE_CXX_COMPILER_LAUNCHER env ${ccache_settings} "${CCACHE_PROGRAM}")
endif()

if(CATACLYSM_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Link this privately to code that the project wrote.
add_library(cataclysm_warnings INTERFACE)
target_compile_options(cataclysm_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
  # Designated initialisers leave fields at their defaults on purpose.
  -Wno-missing-field-initializers
  # Fused multiply-add would make statistics differ between processors.
  -ffp-contract=off
  $<$<BOOL:${CATACLYSM_WERROR}>:-Werror>)

# GCC 12 sees overlapping copies in ordinary std::string code (GCC bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(cataclysm_warnings INTERFACE -Wno-restrict)
endif()
