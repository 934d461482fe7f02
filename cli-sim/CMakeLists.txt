find_package(Threads REQUIRED)

add_subdirectory(report/html)

# What is done for each run.
add_library(cataclysm_batch STATIC
  batch/annals.cpp
  batch/batch.cpp
  batch/chronicle.cpp
  batch/crew.cpp
  batch/logbook.cpp
  batch/run.cpp
  statistics/intervals.cpp
  statistics/measure.cpp
  statistics/samples.cpp
  statistics/summary.cpp
  statistics/survival.cpp)
target_include_directories(cataclysm_batch PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(cataclysm_batch
  PUBLIC cataclysm_cli_common
  PRIVATE cataclysm_warnings fmt::fmt Threads::Threads)
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  cataclysm_use_headers(standard cataclysm_batch)
endif()

# What is done once for each question.
add_library(cataclysm_sim STATIC
  commands/ablate.cpp
  commands/check.cpp
  commands/compare.cpp
  commands/dispatch.cpp
  commands/facts.cpp
  commands/merge.cpp
  commands/optimise.cpp
  commands/pieces.cpp
  commands/replay.cpp
  commands/rules.cpp
  commands/run.cpp
  commands/schema.cpp
  commands/sensitivity.cpp
  commands/sharding.cpp
  commands/shared_options.cpp
  commands/study_options.cpp
  commands/sweep.cpp
  commands/trace.cpp
  commands/tune.cpp
  commands/workbench.cpp
  crews/merger.cpp
  crews/ranks.cpp
  crews/result_line.cpp
  crews/shard.cpp
  crews/shard_file.cpp
  experiment/experiment.cpp
  report/catalogue.cpp
  report/documents/ablation.cpp
  report/documents/ascent.cpp
  report/documents/campaign.cpp
  report/documents/comparison.cpp
  report/documents/goals.cpp
  report/documents/optimisation.cpp
  report/documents/parts.cpp
  report/documents/portrait.cpp
  report/documents/portrait_combat.cpp
  report/documents/portrait_days.cpp
  report/documents/portrait_nights.cpp
  report/documents/run.cpp
  report/documents/sensitivity.cpp
  report/documents/sweep.cpp
  report/documents/tuning.cpp
  report/json/answers.cpp
  report/json/parts.cpp
  report/json/replay.cpp
  report/json/trace_table.cpp
  report/notation.cpp
  report/plain_text.cpp
  report/progress.cpp
  report/replay_table.cpp
  report/rows.cpp
  report/terminal.cpp
  studies/ablation.cpp
  studies/amount.cpp
  studies/archive.cpp
  studies/comparison.cpp
  studies/effects.cpp
  studies/fingerprint.cpp
  studies/goal_values.cpp
  studies/goals.cpp
  studies/goals_file.cpp
  studies/knob.cpp
  studies/lab.cpp
  studies/optimisation.cpp
  studies/piece_groups.cpp
  studies/recorded_runs.cpp
  studies/sensitivity.cpp
  studies/swarm.cpp
  studies/sweep.cpp
  studies/tuning.cpp)
target_link_libraries(cataclysm_sim
  PUBLIC cataclysm_batch cataclysm_html
  PRIVATE cataclysm_warnings fmt::fmt nlohmann_json::nlohmann_json)

set(goals "${PROJECT_SOURCE_DIR}/data/goals")
cataclysm_embed(cataclysm_sim FUNCTION cataclysm::sim::embedded_goals
  FILES "${goals}/classic.json" "${goals}/campaign.json" "${goals}/ascent.json")

cataclysm_build_quickly(standard cataclysm_sim cataclysm_html)

# Goals are read as rules are, with the library's own tolerant reader.
target_include_directories(cataclysm_sim PRIVATE "${PROJECT_SOURCE_DIR}/libcataclysm/src")

if(CATACLYSM_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
  add_executable(cataclysm-sim main_with_mpi.cpp)
  target_link_libraries(cataclysm-sim PRIVATE MPI::MPI_CXX)
else()
  add_executable(cataclysm-sim main.cpp)
endif()
target_link_libraries(cataclysm-sim PRIVATE cataclysm_sim cataclysm_warnings)
