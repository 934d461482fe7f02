cataclysm_client_library(render gl_object.cpp image.cpp program.cpp texture.cpp camera.cpp)
target_link_libraries(cataclysm_render PUBLIC cataclysm_glad PRIVATE cataclysm_stb)
