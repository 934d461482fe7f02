# These need only the library, so that they build for any platform.

add_library(cataclysm_golden STATIC compare.cpp seeds.cpp transcribe.cpp
  "${PROJECT_SOURCE_DIR}/cli-sim/report/json/trace_table.cpp")
target_include_directories(cataclysm_golden
  PUBLIC "${PROJECT_SOURCE_DIR}/tests" "${PROJECT_SOURCE_DIR}/libcataclysm/src"
  PRIVATE "${PROJECT_SOURCE_DIR}/cli-sim" "${PROJECT_SOURCE_DIR}/cli-common")
target_compile_definitions(cataclysm_golden PRIVATE CATACLYSM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(cataclysm_golden
  PUBLIC cataclysm::cataclysm
  PRIVATE cataclysm_fmt cataclysm_warnings nlohmann_json::nlohmann_json)

add_executable(check_goldens check_goldens.cpp)
target_link_libraries(check_goldens PRIVATE cataclysm_golden cataclysm_warnings)
if(EMSCRIPTEN)
  # Node.js runs it on the real files. Optimising at the link would only cost time.
  target_link_options(check_goldens PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
  # It is no module, whatever the project's package.json says of its own scripts.
  file(CONFIGURE OUTPUT "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/package.json"
    CONTENT "{\"type\": \"commonjs\"}\n")
endif()
