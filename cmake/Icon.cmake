# cataclysm_render_icon(<result> <size>...) renders the game's icon as icons/<size>.png, and lists
# the files.
function(cataclysm_render_icon result)
  set(drawing "${PROJECT_SOURCE_DIR}/packaging/icon.svg")
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/icons")
  set(pictures "")
  foreach(size IN LISTS ARGN)
    set(picture "${CMAKE_CURRENT_BINARY_DIR}/icons/${size}.png")
    add_custom_command(
      OUTPUT "${picture}"
      COMMAND "${RSVG_CONVERT}" --width ${size} --height ${size} --output "${picture}" "${drawing}"
      DEPENDS "${drawing}"
      COMMENT "Rendering the icon at ${size} pixels"
      VERBATIM)
    list(APPEND pictures "${picture}")
  endforeach()
  set(${result} ${pictures} PARENT_SCOPE)
endfunction()
