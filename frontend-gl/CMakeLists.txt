include(ClientDependencies)

# cataclysm_client_library(<name> <source>...) adds cataclysm_<name>, a layer of the client.
function(cataclysm_client_library name)
  add_library(cataclysm_${name} STATIC ${ARGN})
  target_include_directories(cataclysm_${name} PUBLIC "${PROJECT_SOURCE_DIR}/frontend-gl")
  target_link_libraries(cataclysm_${name}
    PUBLIC cataclysm::cataclysm cataclysm_glm
    PRIVATE cataclysm_warnings fmt::fmt)
endfunction()

foreach(layer render art canvas view scene ui audio input app)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt")
    add_subdirectory(${layer})
  endif()
endforeach()
