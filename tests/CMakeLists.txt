find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Staged games, scratch folders and child processes. The benchmarks use it too.
add_library(cataclysm_support STATIC
  support/process.cpp support/scratch_folder.cpp support/stage.cpp)
target_include_directories(cataclysm_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(cataclysm_support PUBLIC cataclysm::cataclysm PRIVATE cataclysm_warnings)

# A path among the flags would keep two checkouts from sharing any test in the compiler's cache.
file(GENERATE OUTPUT generated/simulator_path.hpp
  CONTENT "#define CATACLYSM_SIMULATOR \"$<TARGET_FILE:cataclysm-sim>\"\n")
target_include_directories(cataclysm_support SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/generated")

cataclysm_header_set(test HEADERS <gmock/gmock.h> LIBRARIES GTest::gmock OPTIONS -O0)

# cataclysm_test_program(<name> <glob>...) builds the files that match into a GoogleTest program.
function(cataclysm_test_program name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name} ${sources})
  # The code under test is optimised. Optimising its tests would only slow the build.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE
    cataclysm_support cataclysm_warnings fmt::fmt GTest::gmock GTest::gtest_main)
  cataclysm_use_headers(test ${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

set(library_sources "${PROJECT_SOURCE_DIR}/libcataclysm/src")

cataclysm_test_program(library_tests
  ascent/*.cpp campaign/*.cpp classic/*_test.cpp library/*_test.cpp)
target_include_directories(library_tests PRIVATE "${library_sources}")
target_link_libraries(library_tests PRIVATE rapidcheck)
# A fixed seed makes a failure in CI repeat. Running the program directly draws a new one.
gtest_discover_tests(library_tests PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")

# Many runs with the invariants on. scripts/soak runs the program, and the tests play a few.
add_library(cataclysm_soak STATIC soak/inspector.cpp soak/random_rules.cpp soak/soak.cpp)
cataclysm_build_quickly(standard cataclysm_soak)
target_include_directories(cataclysm_soak PUBLIC "${library_sources}")
target_link_libraries(cataclysm_soak PUBLIC cataclysm_support fmt::fmt PRIVATE cataclysm_warnings)

add_executable(run_soak soak/main.cpp)
cataclysm_build_quickly(standard run_soak)
target_link_libraries(run_soak PRIVATE cataclysm_soak cataclysm_warnings)
set_target_properties(run_soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

cataclysm_test_program(soak_tests soak/*_test.cpp)
target_link_libraries(soak_tests PRIVATE cataclysm_soak)
gtest_discover_tests(soak_tests)

# The ordinary build replays the fuzzer's corpus. The preset `fuzz` links the fuzzer itself.
add_library(cataclysm_fuzz STATIC
  fuzz/edits.cpp fuzz/mutator.cpp fuzz/play.cpp fuzz/policy_target.cpp fuzz/replay_target.cpp
  fuzz/rules_target.cpp fuzz/save_target.cpp fuzz/scenes.cpp fuzz/target.cpp)
cataclysm_build_quickly(standard cataclysm_fuzz)
target_link_libraries(cataclysm_fuzz PUBLIC cataclysm_soak PRIVATE cataclysm_warnings)

cataclysm_test_program(fuzz_tests fuzz/*_test.cpp)
target_compile_definitions(fuzz_tests PRIVATE CATACLYSM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_tests PRIVATE cataclysm_fuzz)
gtest_discover_tests(fuzz_tests)

if(CATACLYSM_FUZZ)
  add_executable(fuzzer fuzz/fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE cataclysm_fuzz cataclysm_warnings)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  # Only the library's coverage should guide the search.
  foreach(target IN ITEMS cataclysm_soak cataclysm_fuzz fuzzer)
    target_compile_options(${target} PRIVATE -fno-sanitize=fuzzer-no-link)
  endforeach()
endif()

cataclysm_test_program(allocation_tests allocation/*_test.cpp)
gtest_discover_tests(allocation_tests)

cataclysm_test_program(simulator_tests simulator/*_test.cpp)
target_link_libraries(simulator_tests PRIVATE cataclysm_sim nlohmann_json::nlohmann_json)
add_dependencies(simulator_tests cataclysm-sim)
target_compile_definitions(simulator_tests
  PRIVATE CATACLYSM_MPI=$<BOOL:${CATACLYSM_MPI}> CATACLYSM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
gtest_discover_tests(simulator_tests)

cataclysm_test_program(golden_tests golden/*_test.cpp)
target_link_libraries(golden_tests PRIVATE cataclysm_golden)
gtest_discover_tests(golden_tests)

add_executable(write_goldens golden/write_goldens.cpp)
target_link_libraries(write_goldens PRIVATE cataclysm_cli_common cataclysm_golden cataclysm_warnings fmt::fmt)
set_target_properties(write_goldens PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# The page and the schema that are made from the code.
add_library(cataclysm_reference STATIC
  reference/ascent_page.cpp reference/campaign_page.cpp reference/generated.cpp
  reference/markdown.cpp reference/page.cpp)
cataclysm_build_quickly(standard cataclysm_reference)
target_include_directories(cataclysm_reference PRIVATE "${library_sources}")
target_compile_definitions(cataclysm_reference PRIVATE CATACLYSM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(cataclysm_reference
  PUBLIC cataclysm_support
  PRIVATE cataclysm_warnings fmt::fmt)

cataclysm_test_program(reference_tests reference/*_test.cpp)
target_compile_definitions(reference_tests PRIVATE CATACLYSM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(reference_tests PRIVATE cataclysm_reference nlohmann_json::nlohmann_json)
gtest_discover_tests(reference_tests)

add_executable(write_reference reference/write_reference.cpp)
target_link_libraries(write_reference PRIVATE cataclysm_reference cataclysm_warnings fmt::fmt)
set_target_properties(write_reference PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

if(CATACLYSM_CLIENT)
  cataclysm_test_program(client_tests client/*_test.cpp ascent/dungeon.cpp)
  set_property(SOURCE ascent/dungeon.cpp PROPERTY INCLUDE_DIRECTORIES "${library_sources}")
  target_compile_definitions(client_tests PRIVATE GLFW_INCLUDE_NONE)
  target_link_libraries(client_tests PRIVATE cataclysm_app cataclysm_narration)
  add_dependencies(client_tests cataclysm-sim)
  gtest_discover_tests(client_tests)

  cataclysm_test_program(storage_tests storage/*.cpp)
  target_link_libraries(storage_tests PRIVATE cataclysm_profile)
  target_link_options(storage_tests PRIVATE
    LINKER:--wrap=fwrite,--wrap=fflush,--wrap=fsync,--wrap=rename)
  gtest_discover_tests(storage_tests)

  cataclysm_test_program(compatibility_tests compatibility/*_test.cpp)
  target_compile_definitions(compatibility_tests PRIVATE CATACLYSM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(compatibility_tests PRIVATE cataclysm_profile nlohmann_json::nlohmann_json)
  gtest_discover_tests(compatibility_tests NO_PRETTY_VALUES)

  cataclysm_test_program(write_fixtures compatibility/write_fixtures.cpp)
  target_link_libraries(write_fixtures PRIVATE cataclysm_profile)

  find_program(XVFB_RUN xvfb-run REQUIRED)
  cataclysm_test_program(window_tests window/*.cpp)
  target_compile_definitions(window_tests PRIVATE CATACLYSM_GAME="$<TARGET_FILE:cataclysm>")
  target_link_libraries(window_tests PRIVATE cataclysm_app nlohmann_json::nlohmann_json)
  add_dependencies(window_tests cataclysm cataclysm-sim)
  # One display has one keyboard, so these run in turn, as one test.
  add_test(NAME Window
    COMMAND "${XVFB_RUN}" --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset"
            "$<TARGET_FILE:window_tests>")
  set_tests_properties(Window PROPERTIES COST 1000 TIMEOUT 900)
endif()
