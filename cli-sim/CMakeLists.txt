find_package(Threads REQUIRED)

add_library(cataclysm_sim STATIC
  batch/batch.cpp
  batch/scenario.cpp
  commands/dispatch.cpp
  commands/facts.cpp
  commands/replay.cpp
  commands/rules.cpp
  commands/run.cpp
  commands/shared_options.cpp
  commands/trace.cpp
  report/json_output.cpp
  report/progress.cpp
  report/replay_table.cpp
  report/rows.cpp
  report/run_table.cpp
  report/terminal.cpp
  statistics/intervals.cpp
  statistics/summary.cpp)
target_include_directories(cataclysm_sim PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(cataclysm_sim
  PUBLIC cataclysm_cli_common
  PRIVATE cataclysm_warnings fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)

add_executable(cataclysm-sim main.cpp)
target_link_libraries(cataclysm-sim PRIVATE cataclysm_sim cataclysm_warnings)
