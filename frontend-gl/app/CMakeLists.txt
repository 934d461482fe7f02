cataclysm_client_library(app
  aim.cpp controller.cpp fingers.cpp keeper.cpp mailbox.cpp modes.cpp navigator.cpp options.cpp play.cpp
  pointing.cpp presenter.cpp rebinding.cpp run.cpp screens.cpp screenshot.cpp session.cpp
  viewer.cpp window.cpp window_events.cpp)
target_link_libraries(cataclysm_app
  PUBLIC cataclysm_audio cataclysm_cli_common cataclysm_input cataclysm_profile cataclysm_scene
         cataclysm_ui cataclysm_art cataclysm_render cataclysm_view
  PRIVATE glfw)
target_compile_definitions(cataclysm_app PRIVATE GLFW_INCLUDE_NONE)

add_executable(cataclysm main.cpp)
target_link_libraries(cataclysm PRIVATE cataclysm_app cataclysm_warnings)
