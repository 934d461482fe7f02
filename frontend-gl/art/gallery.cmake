# The illustrations: rendered from svg/gallery into gallery.png.

set(gallery_drawing "${CMAKE_CURRENT_SOURCE_DIR}/svg/gallery.svg")
file(GLOB gallery_drawings CONFIGURE_DEPENDS svg/gallery/*.svg svg/gallery/*.css)
# Some pictures borrow figures.
file(GLOB borrowed svg/bat.svg svg/demon.svg svg/ghost.svg svg/jelly.svg svg/rogue.svg
                   svg/skeleton.svg svg/style.css svg/villager.svg svg/voidling.svg
                   svg/wandering_eye.svg svg/wizard.svg)

add_custom_command(
  OUTPUT gallery.png
  COMMAND "${RSVG_CONVERT}" --output gallery.png "${gallery_drawing}"
  DEPENDS "${gallery_drawing}" ${gallery_drawings} ${borrowed}
  COMMENT "Rendering gallery.png"
  VERBATIM)

# The code learns where the pictures lie from the lines of the drawing that place them.
set(place "^ *<use href=\"#([a-z_]+)-([a-z0-9_]+)\" x=\"([0-9]+)\" y=\"([0-9]+)\"/>$")
file(STRINGS "${gallery_drawing}" places REGEX "<use ")
set(misshapen ${places})
list(FILTER misshapen EXCLUDE REGEX "${place}")
if(misshapen)
  message(FATAL_ERROR "gallery.svg: expected <use href=\"#SUBJECT-ID\" x=\"X\" y=\"Y\"/>, "
                      "but found ${misshapen}")
endif()
list(TRANSFORM places REPLACE "${place}" "placed(Subject::\\1, \"\\2\", {\\3, \\4}),\n")
list(JOIN places "" places)
file(CONFIGURE OUTPUT gallery_places.inc CONTENT "${places}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${gallery_drawing}")

target_include_directories(cataclysm_art PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
