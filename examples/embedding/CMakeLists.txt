cmake_minimum_required(VERSION 3.25)
project(embedding LANGUAGES CXX)

set(CATACLYSM_URL "" CACHE STRING "A git URL to fetch the library from. Empty for an installed one")
set(CATACLYSM_REVISION main CACHE STRING "The branch, tag or commit to fetch")

if(CATACLYSM_URL)
  include(FetchContent)
  FetchContent_Declare(cataclysm GIT_REPOSITORY "${CATACLYSM_URL}" GIT_TAG "${CATACLYSM_REVISION}")
  FetchContent_MakeAvailable(cataclysm)
else()
  find_package(cataclysm 1.0 REQUIRED)
endif()

add_executable(embedding main.cpp)
target_link_libraries(embedding PRIVATE cataclysm::cataclysm)
