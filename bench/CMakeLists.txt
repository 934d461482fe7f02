find_package(benchmark REQUIRED)

add_executable(cataclysm-bench game_bench.cpp)
target_link_libraries(cataclysm-bench PRIVATE
  cataclysm_support cataclysm_warnings benchmark::benchmark_main)
