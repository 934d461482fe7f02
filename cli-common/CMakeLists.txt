add_library(cataclysm_cli_common STATIC program.cpp recipe.cpp setup.cpp)
target_include_directories(cataclysm_cli_common PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(cataclysm_cli_common PRIVATE CATACLYSM_VERSION="${PROJECT_VERSION}")
target_link_libraries(cataclysm_cli_common
  PUBLIC cataclysm::cataclysm
  PRIVATE cataclysm_warnings fmt::fmt)
cataclysm_build_quickly(standard cataclysm_cli_common)

# A browser has no command line.
if(NOT EMSCRIPTEN)
  target_sources(cataclysm_cli_common PRIVATE command_line.cpp game_options.cpp)
  target_link_libraries(cataclysm_cli_common PRIVATE Boost::program_options)
endif()
