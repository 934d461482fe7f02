# Stands in for ClientDependencies.cmake when Emscripten builds the client, with the same targets.

enable_language(C)

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(AVIFENC avifenc REQUIRED)
find_program(HB_SUBSET hb-subset REQUIRED)

cataclysm_borrow(glm::glm glm/glm.hpp)
# The page does GLFW's work. Only its codes for keys are used.
cataclysm_borrow(glfw GLFW/glfw3.h)

add_library(OpenAL::OpenAL INTERFACE IMPORTED)
target_link_options(OpenAL::OpenAL INTERFACE -lopenal)

# The browser decodes the pictures, so of stb only the reader of fonts is compiled.
cataclysm_borrow(stb::headers stb/stb_truetype.h)
file(CONFIGURE OUTPUT stb_truetype.c
  CONTENT "#define STB_TRUETYPE_IMPLEMENTATION\n#include <stb/stb_truetype.h>\n")
add_library(cataclysm_stb STATIC "${CMAKE_CURRENT_BINARY_DIR}/stb_truetype.c")
target_link_libraries(cataclysm_stb PUBLIC stb::headers)

# WebGL2's functions need no loader.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/glad/glad/gl.h" CONTENT "#include <GLES3/gl3.h>\n")
add_library(cataclysm_glad INTERFACE)
target_include_directories(cataclysm_glad SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/glad")
target_link_options(cataclysm_glad INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)

# What other folders add to the site is made here, and web/CMakeLists.txt gathers it.
set(site_parts "${PROJECT_BINARY_DIR}/site_parts")
file(MAKE_DIRECTORY "${site_parts}")

# cataclysm_subset_font(<font> <result> <code points>) keeps only those, and their kerning.
function(cataclysm_subset_font font result code_points)
  add_custom_command(
    OUTPUT "${result}"
    COMMAND "${HB_SUBSET}" "${font}" "--unicodes=${code_points}" --layout-features=kern
            --no-hinting --notdef-outline "--output-file=${result}"
    DEPENDS "${font}"
    VERBATIM)
endfunction()
