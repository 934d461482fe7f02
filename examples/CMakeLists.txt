# Builds the example with the project's warnings, for the tests and clang-tidy. scripts/test-packages
# builds it as the outside project that it is.

add_executable(embedding_example embedding/main.cpp)
target_link_libraries(embedding_example PRIVATE cataclysm::cataclysm cataclysm_warnings)
set_target_properties(embedding_example PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_test(NAME Embedding.ThePageShowsTheExampleAndItsOutput
  COMMAND "${CMAKE_COMMAND}" "-DPAGE=${PROJECT_SOURCE_DIR}/docs/embedding.md"
          "-DEXAMPLE=${CMAKE_CURRENT_SOURCE_DIR}/embedding" "-DPROGRAM=$<TARGET_FILE:embedding_example>"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/check_page.cmake")
