cataclysm_client_library(art
  atlas.cpp catalogue.cpp figure_for.cpp gallery.cpp gallery_sheet.cpp layout.cpp packing.cpp)
target_link_libraries(cataclysm_art PUBLIC cataclysm_render)

set(small_figures wizard villager rogue demon voidling goodwife smith groundskeeper futurist sapper
                  hexer)
set(bosses iron_reeve cinder_matron hollow_eye rift_sovereign)
set(figures ${small_figures} ${bosses})
set(inside_figures climbing_wizard climbing_groundskeeper climbing_futurist bat wandering_eye ghost
                   spider jelly skeleton book sunflower)

# What other sheets borrow from.
set(shared_drawings effects.svg flames.css futurist.svg groundskeeper.svg style.css villager.svg
                    wizard.svg)
list(TRANSFORM shared_drawings PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/svg/")

# A sheet has few levels of colour for its PNG's sake, which an AVIF is better without.
set(sheet_options "")
if(EMSCRIPTEN)
  set(sheet_options --stylesheet all_levels.css)
  list(APPEND shared_drawings "${CMAKE_CURRENT_SOURCE_DIR}/svg/all_levels.css")
endif()

# cataclysm_render_sheet(<sheet> <png> <rsvg-convert option>...) renders it and lists the result.
function(cataclysm_render_sheet sheet png)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${png}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${RSVG_CONVERT}" ${ARGN} --output "${output}" ${sheet}.svg
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/svg"
    DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/svg/${sheet}.svg" ${shared_drawings}
    COMMENT "Rendering ${png}"
    VERBATIM)
  set(pictures ${pictures} "${output}" PARENT_SCOPE)
endfunction()

# 62.5 pixels to a world unit: about what it covers on a 1080p screen, and whole pixels to a cell.
foreach(sheet IN LISTS figures ITEMS icons portraits)
  cataclysm_render_sheet(${sheet} ${sheet}.png --zoom 0.625 ${sheet_options})
endforeach()
foreach(sheet IN LISTS figures)
  cataclysm_render_sheet(${sheet} ${sheet}_flames.png --zoom 0.25 --stylesheet flames.css)
endforeach()
set(outside_pictures ${pictures})

# Inside the tower, fights are seen close up: 100 pixels to a world unit.
set(pictures "")
foreach(sheet IN LISTS inside_figures)
  cataclysm_render_sheet(${sheet} ${sheet}.png ${sheet_options})
  cataclysm_render_sheet(${sheet} ${sheet}_flames.png --zoom 0.25 --stylesheet flames.css)
endforeach()
# The trinkets are the gallery's items.
foreach(borrowed IN ITEMS gallery.css items.svg paints.svg props.svg)
  list(APPEND shared_drawings "${CMAKE_CURRENT_SOURCE_DIR}/svg/gallery/${borrowed}")
endforeach()
cataclysm_render_sheet(trinkets trinkets.png ${sheet_options})
set(inside_pictures ${pictures})

include(gallery.cmake)
if(EMSCRIPTEN)
  include(for_the_site.cmake)
else()
  include(for_the_desktop.cmake)
endif()
