cataclysm_client_library(scene
  actors.cpp
  camera_rig.cpp
  crowd.cpp
  distance.cpp
  figures.cpp
  fire.cpp
  ground.cpp
  impacts.cpp
  landscape.cpp
  masonry.cpp
  meshes.cpp
  mood.cpp
  props.cpp
  runes.cpp
  scene.cpp
  sky.cpp
  smoulder.cpp
  spells.cpp
  tower.cpp
  tower_models.cpp
  ward_reach.cpp
  ward_ring.cpp
  workbench.cpp
  workbench_model.cpp
  world.cpp)
target_link_libraries(cataclysm_scene PUBLIC cataclysm_art cataclysm_render cataclysm_view)

cataclysm_embed(cataclysm_scene FUNCTION cataclysm::scene::sky_files FILES sky.frag)
