add_executable(cataclysm client.cpp exports.cpp page_events.cpp probe.cpp sheets.cpp)
target_link_libraries(cataclysm PRIVATE cataclysm_app cataclysm_warnings fmt::fmt)
target_link_options(cataclysm PRIVATE
  --bind --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=64MB -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,AL
  # So that a host may forbid eval.
  -sDYNAMIC_EXECUTION=0)

# The page's own few words are set in the game's serif.
set(page_font "${site_parts}/page.otf")
cataclysm_subset_font("${FONT_EBGaramond08_Regular_otf}" "${page_font}" "20-7E,2019,2026")

cataclysm_gather_licences(licences missing_licences "${site_parts}")
if(missing_licences)
  message(FATAL_ERROR "${missing_licences}")
endif()
configure_file("${PROJECT_SOURCE_DIR}/LICENSE" "${site_parts}/cataclysm-tower.txt" COPYONLY)
list(APPEND licences "${site_parts}/cataclysm-tower.txt")

file(GLOB page CONFIGURE_DEPENDS page/*.css page/*.html page/*.js page/*.svg)
list(FILTER page EXCLUDE REGEX "/types\\.js$")
list(APPEND page "${page_font}" "${PROJECT_SOURCE_DIR}/packaging/icon.svg")
get_target_property(pictures cataclysm_site_pictures PICTURES)

set(site "${PROJECT_BINARY_DIR}/site")
add_custom_command(
  OUTPUT "${site}/manifest.json"
  COMMAND "${CMAKE_COMMAND}" "-DSITE=${site}" "-DPROGRAM=$<TARGET_FILE:cataclysm>" "-DPAGE=${page}"
          "-DPICTURES=${pictures}" "-DLICENCES=${licences}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/gather_site.cmake"
  DEPENDS cataclysm cataclysm_site_pictures gather_site.cmake ${page} ${pictures} ${licences}
  COMMENT "Gathering the site"
  VERBATIM)
add_custom_target(site ALL DEPENDS "${site}/manifest.json")
