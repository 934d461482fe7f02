# Encodes the rendered pictures as AVIF, at about a quarter of their PNGs' size, for the page to
# download. The target cataclysm_site_pictures lists them in its property PICTURES.

# cataclysm_encode_sheets(QUANTISER <q> OPTIONS <avifenc option>... SHEETS <name>...)
#
# Adds the results to the list `encoded`. A quantiser runs from 0, which loses nothing, to 63.
function(cataclysm_encode_sheets)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "QUANTISER" "OPTIONS;SHEETS")
  # Any coarser leaves more haze than web/sheets.cpp takes off.
  set(opacity_quantiser 32)
  foreach(name IN LISTS arg_SHEETS)
    set(png "${CMAKE_CURRENT_BINARY_DIR}/${name}.png")
    set(avif "${site_parts}/${name}.avif")
    # Colour at full resolution keeps the outlines clean.
    add_custom_command(
      OUTPUT "${avif}"
      COMMAND "${AVIFENC}" ${arg_OPTIONS} --yuv 444 --min ${arg_QUANTISER} --max ${arg_QUANTISER}
              --minalpha ${opacity_quantiser} --maxalpha ${opacity_quantiser} "${png}" "${avif}"
              > "${name}.log"
      DEPENDS "${png}"
      COMMENT "Encoding ${name}.avif"
      VERBATIM)
    list(APPEND encoded "${avif}")
  endforeach()
  set(encoded ${encoded} PARENT_SCOPE)
endfunction()

# The marks of flames are tiny as they are, and must stay exact.
set(encoded ${outside_pictures} ${inside_pictures})
list(FILTER encoded INCLUDE REGEX "_flames\\.png$")

# Looking for what repeats from frame to frame saves a quarter, but is too slow for large sheets.
cataclysm_encode_sheets(QUANTISER 32 OPTIONS --speed 7 --advanced tune-content=screen
  SHEETS ${small_figures})
cataclysm_encode_sheets(QUANTISER 39 OPTIONS --speed 6 SHEETS ${bosses} ${inside_figures})
# What menus show stands still, so its flaws would be seen.
cataclysm_encode_sheets(QUANTISER 29 OPTIONS --speed 6 SHEETS gallery icons portraits trinkets)

add_custom_target(cataclysm_site_pictures DEPENDS ${encoded})
set_target_properties(cataclysm_site_pictures PROPERTIES PICTURES "${encoded}")
