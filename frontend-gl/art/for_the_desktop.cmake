# Compiles the rendered pictures into the program.

target_sources(cataclysm_art PRIVATE embedded_sheets.cpp)
cataclysm_embed(cataclysm_art FUNCTION cataclysm::art::pictures FILES ${outside_pictures})
cataclysm_embed(cataclysm_art FUNCTION cataclysm::art::inside_pictures FILES ${inside_pictures})

set(gallery_files "${CMAKE_CURRENT_BINARY_DIR}/gallery-colour.jpg"
                  "${CMAKE_CURRENT_BINARY_DIR}/gallery-opacity.png")

add_executable(gallery_packer gallery_packer.cpp)
target_link_libraries(gallery_packer PRIVATE
  cataclysm_render cataclysm_stb cataclysm_warnings fmt::fmt)
set_target_properties(gallery_packer PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_custom_command(
  OUTPUT ${gallery_files}
  COMMAND gallery_packer gallery.png ${gallery_files}
  DEPENDS gallery_packer gallery.png
  COMMENT "Packing gallery.png"
  VERBATIM)
cataclysm_embed(cataclysm_art FUNCTION cataclysm::art::gallery_files FILES ${gallery_files})
