cataclysm_client_library(narration narrator.cpp script.cpp)
cataclysm_embed(cataclysm_narration FUNCTION cataclysm::narration::script_files
  FILES "${PROJECT_SOURCE_DIR}/data/narration/ascent.json")
# The script goes through the library's JSON reader, so that no second parser is compiled.
target_include_directories(cataclysm_narration PRIVATE "${PROJECT_SOURCE_DIR}/libcataclysm/src")
