if(EMSCRIPTEN)
  include(WebDependencies)
else()
  include(ClientDependencies)
endif()

# cataclysm_client_library(<name> <source>...) adds cataclysm_<name>, a layer of the client.
function(cataclysm_client_library name)
  add_library(cataclysm_${name} STATIC ${ARGN})
  target_include_directories(cataclysm_${name} PUBLIC "${PROJECT_SOURCE_DIR}/frontend-gl")
  target_link_libraries(cataclysm_${name}
    PUBLIC cataclysm::cataclysm glm::glm
    PRIVATE cataclysm_warnings fmt::fmt)
endfunction()

# Each layer uses only those above it.
add_subdirectory(render)
add_subdirectory(canvas)
add_subdirectory(art)
add_subdirectory(view)
add_subdirectory(scene)
add_subdirectory(audio)
add_subdirectory(narration)
add_subdirectory(input)
add_subdirectory(profile)
add_subdirectory(ui)
add_subdirectory(app)
if(EMSCRIPTEN)
  add_subdirectory(web)
endif()

cataclysm_header_set(client
  HEADERS <glm/common.hpp> <glm/geometric.hpp> <glm/mat4x4.hpp> <glm/vec2.hpp> <glm/vec3.hpp>
          <glm/vec4.hpp>
  LIBRARIES glm::glm)
cataclysm_build_quickly(client cataclysm_input cataclysm_narration cataclysm_profile cataclysm_ui)
