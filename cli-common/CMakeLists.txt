add_library(cataclysm_cli_common STATIC
  command_line.cpp game_options.cpp program.cpp recipe.cpp setup.cpp)
target_include_directories(cataclysm_cli_common PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(cataclysm_cli_common PRIVATE CATACLYSM_VERSION="${PROJECT_VERSION}")
target_link_libraries(cataclysm_cli_common
  PUBLIC cataclysm::cataclysm
  PRIVATE cataclysm_warnings Boost::program_options fmt::fmt)
cataclysm_build_quickly(standard cataclysm_cli_common)
