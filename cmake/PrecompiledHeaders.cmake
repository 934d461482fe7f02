# Parsing other people's headers is a third of a file's build, so targets share precompiled sets of
# them. The project's own headers stay out: a change to one would rebuild everything.
#
# Fully optimised code cannot use a set. GCC forgets the pragmas in precompiled headers, and then
# sees overflows in std::string.

# cataclysm_header_set(<set> [HEADERS <header>...] [LIBRARIES <target>...] [OPTIONS <option>...])
#
# Every set has the usual standard headers and fmt. LIBRARIES and OPTIONS must be its users' too.
function(cataclysm_header_set set)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES;OPTIONS")
  set(target cataclysm_${set}_headers)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  file(CONFIGURE OUTPUT "${source}" CONTENT "// A target needs a source.\n")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL "${source}")
  target_compile_options(${target} PRIVATE ${arg_OPTIONS})
  target_link_libraries(${target} PRIVATE cataclysm_warnings fmt::fmt ${arg_LIBRARIES})
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <chrono> <cmath> <cstddef> <cstdint> <filesystem> <functional> <limits>
    <map> <memory> <numeric> <optional> <set> <span> <stdexcept> <string> <string_view> <utility>
    <variant> <vector> <fmt/format.h> ${arg_HEADERS})
endfunction()

# cataclysm_use_headers(<set> <target>...)
function(cataclysm_use_headers set)
  # Other compilers reject a set whose flags differ at all from its user's.
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU" OR CMAKE_DISABLE_PRECOMPILE_HEADERS)
    return()
  endif()
  foreach(target IN LISTS ARGN)
    target_precompile_headers(${target} REUSE_FROM cataclysm_${set}_headers)
    # Where a set does not fit, GCC reads the headers themselves, which is only slower.
    target_compile_options(${target} PRIVATE -Wno-error=invalid-pch)
  endforeach()
endfunction()

# cataclysm_build_quickly(<set> <target>...) is for code that would gain nothing from full
# optimisation, which doubles its build time. The site keeps to its own level, which is for size.
function(cataclysm_build_quickly set)
  foreach(target IN LISTS ARGN)
    if(CATACLYSM_SANITIZE)
      # At -Og GCC cannot tell what is initialised. The release build looks for that.
      target_compile_options(${target} PRIVATE -Og $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    elseif(NOT EMSCRIPTEN)
      target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
    endif()
  endforeach()
  cataclysm_use_headers(${set} ${ARGN})
endfunction()
