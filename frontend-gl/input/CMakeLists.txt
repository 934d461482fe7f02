cataclysm_client_library(input
  bindings.cpp gamepad.cpp held_controls.cpp keys.cpp navigation.cpp stepper.cpp thumbstick.cpp)
target_link_libraries(cataclysm_input PRIVATE glfw)
target_compile_definitions(cataclysm_input PRIVATE GLFW_INCLUDE_NONE)
