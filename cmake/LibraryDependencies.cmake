# Finds the packages that the library and the simulator need.

if(CATACLYSM_SIMULATOR)
  find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
else()
  find_package(Boost 1.74 CONFIG REQUIRED)
endif()
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(hwy 1.0 REQUIRED)

# For another processor, the library makes do with this machine's headers.
add_library(cataclysm_fmt INTERFACE)
add_library(cataclysm_highway INTERFACE)
if(CMAKE_CROSSCOMPILING)
  target_link_libraries(cataclysm_fmt INTERFACE fmt::fmt-header-only)
  target_compile_definitions(cataclysm_highway INTERFACE HWY_COMPILE_ONLY_STATIC)
else()
  target_link_libraries(cataclysm_fmt INTERFACE fmt::fmt)
  target_link_libraries(cataclysm_highway INTERFACE hwy::hwy)
endif()

if(CATACLYSM_VECTORS)
  # A raid has about eight raiders at a time, so wider vectors have little to add.
  target_compile_definitions(cataclysm_highway INTERFACE
    "HWY_DISABLED_TARGETS=(HWY_AVX3|HWY_AVX3_DL|HWY_SSSE3)")
else()
  target_compile_definitions(cataclysm_highway INTERFACE HWY_COMPILE_ONLY_SCALAR)
  add_compile_options(-fno-tree-vectorize -fno-tree-slp-vectorize)
endif()
