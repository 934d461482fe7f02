cataclysm_client_library(app
  aim.cpp controller.cpp fingers.cpp frames.cpp keeper.cpp link.cpp modes.cpp navigator.cpp
  pointing.cpp presenter.cpp rebinding.cpp run.cpp screens.cpp session.cpp session_runs.cpp viewer.cpp)
target_link_libraries(cataclysm_app
  PUBLIC cataclysm_audio cataclysm_cli_common cataclysm_input cataclysm_profile cataclysm_scene
         cataclysm_ui cataclysm_art cataclysm_render cataclysm_view)

# In a browser, ../web takes the place of the rest.
if(EMSCRIPTEN)
  return()
endif()

target_sources(cataclysm_app PRIVATE
  mailbox.cpp options.cpp play.cpp screenshot.cpp window.cpp window_events.cpp window_icon.cpp)
target_link_libraries(cataclysm_app PRIVATE glfw)
target_compile_definitions(cataclysm_app PRIVATE GLFW_INCLUDE_NONE)

include(Icon)
cataclysm_render_icon(icons 16 32 48 128)
cataclysm_embed(cataclysm_app FUNCTION cataclysm::app::icon_files FILES ${icons})

add_executable(cataclysm main.cpp)
target_link_libraries(cataclysm PRIVATE cataclysm_app cataclysm_warnings)
