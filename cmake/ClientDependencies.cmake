# Finds the graphics and sound packages, and generates the OpenGL loader.

enable_language(C)

find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(OpenAL REQUIRED)
find_path(STB_INCLUDE_DIR stb/stb_image.h REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

add_library(cataclysm_stb INTERFACE)
target_include_directories(cataclysm_stb SYSTEM INTERFACE "${STB_INCLUDE_DIR}")
target_link_libraries(cataclysm_stb INTERFACE "${STB_LIBRARY}")

# The first python3 on the PATH is often not the one that the system's glad was installed for.
function(cataclysm_python_has_glad result python)
  execute_process(COMMAND "${python}" -c "import glad" RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(PYTHON_WITH_GLAD python3 HINTS /usr/bin VALIDATOR cataclysm_python_has_glad REQUIRED)

set(glad_dir "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
  OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
  COMMAND "${PYTHON_WITH_GLAD}" -m glad --quiet --reproducible --api gl:core=3.3 --extensions=
          --out-path "${glad_dir}" c
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(cataclysm_glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(cataclysm_glad SYSTEM PUBLIC "${glad_dir}/include")
