find_package(benchmark REQUIRED)

add_executable(cataclysm-bench game_bench.cpp staged_siege.cpp)
target_link_libraries(cataclysm-bench PRIVATE
  cataclysm_support cataclysm_warnings benchmark::benchmark_main)

if(CATACLYSM_CLIENT)
  add_executable(cataclysm-frame-bench frame_bench.cpp muted_driver.cpp staged_raid.cpp)
  target_link_libraries(cataclysm-frame-bench PRIVATE
    cataclysm_app cataclysm_support cataclysm_warnings benchmark::benchmark)
endif()
