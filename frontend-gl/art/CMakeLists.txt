cataclysm_client_library(art atlas.cpp catalogue.cpp figure_for.cpp layout.cpp)
target_link_libraries(cataclysm_art PUBLIC cataclysm_render)

set(drawings atlas.svg demon.svg effects.svg goodwife.svg icons.svg rogue.svg smith.svg style.css
             villager.svg voidling.svg wizard.svg flames.css)
list(TRANSFORM drawings PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/svg/")

# cataclysm_render_atlas(<png> <rsvg-convert option>...) renders the drawing and lists the result.
function(cataclysm_render_atlas png)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${png}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${RSVG_CONVERT}" ${ARGN} --output "${output}" atlas.svg
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/svg"
    DEPENDS ${drawings}
    COMMENT "Rendering ${png}"
    VERBATIM)
  set(pictures ${pictures} "${output}" PARENT_SCOPE)
endfunction()

# 62.5 pixels to a world unit: about what it covers on a 1080p screen, and whole pixels to a cell.
cataclysm_render_atlas(atlas.png --zoom 0.625)
cataclysm_render_atlas(flames.png --zoom 0.25 --stylesheet flames.css)
cataclysm_embed(cataclysm_art FUNCTION cataclysm::art::pictures FILES ${pictures})
