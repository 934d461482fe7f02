cataclysm_client_library(profile
  calendar.cpp folders.cpp guarded_file.cpp profile.cpp save_slot.cpp score.cpp settings_file.cpp)
target_link_libraries(cataclysm_profile PUBLIC cataclysm_input)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(cataclysm_profile PUBLIC Threads::Threads)
endif()
# Its files go through the library's JSON reader, to be as forgiving and as clear as rules files.
target_include_directories(cataclysm_profile PRIVATE "${PROJECT_SOURCE_DIR}/libcataclysm/src")
