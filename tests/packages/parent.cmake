# Included into the example as its project() ends. It checks that fetching the library leaves the
# parent as it was, and links all of the library into a shared one.

foreach(package IN ITEMS benchmark glfw3 glm GTest MPI OpenAL)
  set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()

function(describe_settings result)
  set(settings "")
  foreach(variable IN ITEMS BUILD_SHARED_LIBS CMAKE_BUILD_TYPE CMAKE_CXX_COMPILER_LAUNCHER
      CMAKE_CXX_FLAGS CMAKE_CXX_STANDARD CMAKE_EXPORT_COMPILE_COMMANDS CMAKE_INSTALL_LIBDIR
      CMAKE_INSTALL_PREFIX CMAKE_MODULE_PATH CMAKE_RUNTIME_OUTPUT_DIRECTORY CPACK_GENERATOR)
    string(APPEND settings "  ${variable}=${${variable}}\n")
  endforeach()
  foreach(property IN ITEMS COMPILE_DEFINITIONS COMPILE_OPTIONS LINK_OPTIONS)
    get_directory_property(value ${property})
    string(APPEND settings "  ${property}=${value}\n")
  endforeach()
  set(${result} "${settings}" PARENT_SCOPE)
endfunction()

function(check_the_parent)
  describe_settings(settings_after)
  if(NOT settings_after STREQUAL settings_before)
    message(SEND_ERROR "The settings were\n${settings_before}and became\n${settings_after}")
  endif()

  get_target_property(passed_on cataclysm::cataclysm INTERFACE_COMPILE_OPTIONS)
  if(passed_on)
    message(SEND_ERROR "The library gives its users these flags: ${passed_on}")
  endif()

  FetchContent_GetProperties(cataclysm SOURCE_DIR source)
  get_directory_property(folders DIRECTORY "${source}" SUBDIRECTORIES)
  if(NOT folders STREQUAL "${source}/libcataclysm")
    message(SEND_ERROR "More than the library is built: ${folders}")
  endif()
endfunction()

describe_settings(settings_before)
cmake_language(DEFER CALL check_the_parent)

file(CONFIGURE OUTPUT plugin.cpp CONTENT "// A target needs a source.\n")
add_library(plugin SHARED "${CMAKE_CURRENT_BINARY_DIR}/plugin.cpp")
target_link_libraries(plugin PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,cataclysm::cataclysm>")
target_link_options(plugin PRIVATE LINKER:--no-undefined)
