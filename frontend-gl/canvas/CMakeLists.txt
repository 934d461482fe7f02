cataclysm_client_library(canvas
  canvas.cpp coverage.cpp font.cpp glyph_sheet.cpp passes.cpp quad_batch.cpp shape_parts.cpp
  typesetter.cpp utf8.cpp)
target_link_libraries(cataclysm_canvas PUBLIC cataclysm_render PRIVATE cataclysm_stb)

# The site keeps Latin, Greek and Cyrillic; punctuation and currencies; arrows, signs and shapes.
set(web_code_points "20-17F,218-21B,370-3CE,400-45F,490-491,1E9E,2000-20BF,2100-27BF,FFFD")

# Appends one of the system's fonts to the list `fonts`.
function(cataclysm_find_font file folder package)
  string(MAKE_C_IDENTIFIER "FONT_${file}" path)
  find_file(${path} "${file}"
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES "opentype/${folder}" "${folder}" OTF
    NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${path})
    message(FATAL_ERROR
      "The font ${file} is not under /usr/share/fonts. "
      "Install the package ${package}, or name the file with -D${path}=PATH.")
  endif()
  set(font "${${path}}")
  if(EMSCRIPTEN)
    set(font "${CMAKE_CURRENT_BINARY_DIR}/${file}")
    cataclysm_subset_font("${${path}}" "${font}" "${web_code_points}")
  endif()
  set(fonts ${fonts} "${font}" PARENT_SCOPE)
endfunction()

set(fonts "")
cataclysm_find_font(EBGaramond08-Regular.otf ebgaramond fonts-ebgaramond)
cataclysm_find_font(EBGaramond08-Italic.otf ebgaramond fonts-ebgaramond)
cataclysm_find_font(Inter-Medium.otf inter fonts-inter)
cataclysm_find_font(Inter-SemiBold.otf inter fonts-inter)

cataclysm_embed(cataclysm_canvas FUNCTION cataclysm::canvas::font_files FILES ${fonts})
cataclysm_embed(cataclysm_canvas FUNCTION cataclysm::canvas::shader_files
  FILES shaders/quad.vert shaders/quad.frag)
