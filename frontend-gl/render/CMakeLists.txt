cataclysm_client_library(render
  backdrop.cpp
  buffers.cpp
  camera.cpp
  dice.cpp
  draw_list.cpp
  driver.cpp
  frieze.cpp
  gl_object.cpp
  glow_shapes.cpp
  image.cpp
  lighting.cpp
  mesh.cpp
  model.cpp
  pace_keeper.cpp
  particles.cpp
  pose.cpp
  post_process.cpp
  program.cpp
  quad_painter.cpp
  quads.cpp
  renderer.cpp
  shaders.cpp
  shadow_map.cpp
  target.cpp
  texture.cpp)
target_link_libraries(cataclysm_render PUBLIC cataclysm_glad PRIVATE cataclysm_stb)
if(NOT EMSCRIPTEN)
  target_sources(cataclysm_render PRIVATE draw_call_counter.cpp png.cpp)
endif()

cataclysm_embed(cataclysm_render FUNCTION cataclysm::render::shader_files FILES
  shaders/backdrop.vert
  shaders/backdrop_copy.frag
  shaders/bloom_grow.frag
  shaders/bloom_shrink.frag
  shaders/caster.frag
  shaders/caster.vert
  shaders/develop.glsl
  shaders/distant.frag
  shaders/distant.vert
  shaders/frame.glsl
  shaders/glow.frag
  shaders/glow.vert
  shaders/instance.glsl
  shaders/mesh.frag
  shaders/mesh.vert
  shaders/screen.vert
  shaders/smooth_edges.frag
  shaders/sprite.frag
  shaders/sprite.vert
  shaders/sprite_shadow.frag
  shaders/stretch.frag
  shaders/tone_map.frag)
