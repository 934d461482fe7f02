cmake_minimum_required(VERSION 3.25)
project(cataclysm VERSION 0.1.0 LANGUAGES CXX)

option(CATACLYSM_CLIENT "Build the game's window, which needs graphics and sound packages" ON)
option(CATACLYSM_TESTS "Build the tests and the benchmarks" OFF)
option(CATACLYSM_WERROR "Treat compiler warnings as errors" OFF)
option(CATACLYSM_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(BuildSettings)
include(Embed)

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_subdirectory(libcataclysm)
if(CATACLYSM_CLIENT)
  add_subdirectory(frontend-gl)
endif()
