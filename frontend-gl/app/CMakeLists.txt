cataclysm_client_library(app options.cpp pilot.cpp presenter.cpp run.cpp session.cpp window.cpp)
target_link_libraries(cataclysm_app
  PUBLIC cataclysm_audio cataclysm_cli_common cataclysm_input cataclysm_scene cataclysm_ui
         cataclysm_art cataclysm_render cataclysm_view
  PRIVATE glfw)
target_compile_definitions(cataclysm_app PRIVATE GLFW_INCLUDE_NONE)

add_executable(cataclysm main.cpp)
target_link_libraries(cataclysm PRIVATE cataclysm_app cataclysm_warnings fmt::fmt)
