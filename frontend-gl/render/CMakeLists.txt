cataclysm_client_library(render
  buffers.cpp
  camera.cpp
  dice.cpp
  draw_list.cpp
  driver.cpp
  gl_object.cpp
  glow_shapes.cpp
  image.cpp
  lighting.cpp
  model.cpp
  particles.cpp
  pose.cpp
  post_process.cpp
  program.cpp
  quads.cpp
  renderer.cpp
  shaders.cpp
  target.cpp
  texture.cpp)
target_link_libraries(cataclysm_render PUBLIC cataclysm_glad PRIVATE cataclysm_stb)

cataclysm_embed(cataclysm_render FUNCTION cataclysm::render::shader_files FILES
  shaders/backdrop.vert
  shaders/bloom_grow.frag
  shaders/bloom_shrink.frag
  shaders/frame.glsl
  shaders/glow.frag
  shaders/glow.vert
  shaders/mesh.frag
  shaders/mesh.vert
  shaders/screen.vert
  shaders/smooth_edges.frag
  shaders/sprite.frag
  shaders/sprite.vert
  shaders/tone_map.frag)
