#include "scene/landscape.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/palette.hpp"
#include "scene/props.hpp"

namespace cataclysm::scene {
namespace {

using render::Dice;
using render::GlowShape;
using render::Model;

enum Seeds : std::uint8_t {
  rubble_seed = 10,
  foreground_seed,
  ember_seed,
  mist_seed,
  toadstool_seed
};

struct Crystal {
  float x = 0;
  float z = 0;
  float size = 1;
  render::Colour colour = palette::arcane;

  glm::vec3 heart() const { return on_ground(x, z) + glm::vec3(0, size, 0); }
};

constexpr auto crystals = std::to_array<Crystal>({
    {-56, -4, 1.2F},
    {-47, 5, 0.8F, palette::frost},
    {-38, -5, 1.5F},
    {-31, 6, 0.9F},
    {-25, -4, 0.9F, palette::frost},
    {-20.5F, 4, 0.55F},
    {-15, -5.5F, 1.25F},
    {-10.5F, 7, 0.8F, palette::frost},
    {-2.5F, 4.5F, 0.4F},
    {6.2F, 6.5F, 0.85F},
    {9.5F, -5, 1.1F, palette::frost},
    {15, 3.6F, 0.5F},
    {19, -6, 1.6F},
    {24, 7, 0.9F, palette::frost},
    {29, -3.5F, 0.8F},
    {37, 5, 0.9F},
    {44, -5, 1.3F, palette::frost},
    {55, 6, 1},
});

struct Landmark {
  Model (*build)(int seed) = nullptr;
  float x = 0;
  float z = 0;
  float size = 1;
  float turn = 0;
};

constexpr auto landmarks = std::to_array<Landmark>({
    {fallen_column, -40, 5, 1, 0.2F},
    {graves, -27, 4.5F, 0.9F},
    {fallen_column, -16.5F, 5.5F, 1, -0.3F},
    {graves, -6.8F, 5.8F, 0.85F},
    {fallen_column, 2.4F, 5.8F, 0.9F, 2.8F},
    {ribcage, 11.5F, 5, 1, 0.2F},
    {ribcage, -23.5F, 6, 1.1F, 3},
    {fallen_column, 20, 4.5F, 1, 0.3F},
    {graves, 31, 5, 1},
    {graves, 20.5F, -3.5F, 0.9F},
    {graves, -19, -3.8F, 0.9F},
    {dead_tree, -58, -8, 1.2F},
    {broken_wall, -50, -6, 1, 0.2F},
    {broken_arch, -43, -8, 1.1F, 0.3F},
    {broken_column, -35, -4, 1},
    {dead_tree, -32, -8, 1.3F},
    {broken_wall, -28.5F, -7, 1.1F, -0.3F},
    {broken_arch, -21.5F, -7, 1, -0.2F},
    {broken_column, -17.5F, -9, 0.9F},
    {dead_tree, -14, -9, 1.25F},
    {fallen_column, -6, -8, 1, 0.3F},
    {broken_column, 6.8F, -8, 0.9F},
    {broken_arch, 13.5F, -8, 1.05F, 3.4F},
    {broken_wall, 16, -4.5F, 0.8F, 3},
    {dead_tree, 23, -7, 1.3F},
    {broken_column, 27, -6, 1.1F},
    {broken_column, 30.5F, -8, 0.9F},
    {broken_wall, 35, -6, 1.1F, 0.2F},
    {broken_arch, 41, -8, 1.1F, 0.2F},
    {dead_tree, 49, -7, 1.1F},
    {broken_column, 58, -5, 1},
});

void stand(Bands& bands, const Model& prop, float x, float z, glm::vec3 scale,
           glm::vec3 angles = {}) {
  band_at(bands, z).add(prop, {on_ground(x, z), scale, angles});
}

void scatter_rubble(Bands& props, int count) {
  for (int index = 0; index < count; ++index) {
    Dice dice(rubble_seed, index);
    const float x = dice.spread(ground_period / 2);
    const float z = dice.chance(0.5F) ? dice.between(-8, -1.9F) : dice.between(2, 10);
    if (dice.chance(0.45F)) {
      stand(props, tuft(index, dice.chance(0.5F) ? palette::lichen : palette::stone), x, z,
            glm::vec3(dice.between(0.8F, 1.4F)));
      continue;
    }
    const float rarity = std::pow(dice.unit(), 4.F) * render::ramp(1, 6, std::abs(z));
    const glm::vec3 scale = (0.16F + 0.8F * rarity) * (1.F + dice.spread(glm::vec3(0.3F)));
    stand(props, boulder(index, z > 4 ? palette::dark_stone : palette::ash), x, z, scale,
          dice.spread({0.3F, 3, 0.3F}));
  }
}

void scatter_toadstools(Bands& props, std::vector<render::PointLight>& lights) {
  constexpr int count = 18;
  for (int index = 0; index < count; ++index) {
    Dice dice(toadstool_seed, index);
    const float x = ground_period * ((static_cast<float>(index) + dice.unit()) / count - 0.5F);
    const float z = dice.between(3, 9);
    stand(props, toadstools(index, palette::witchfire), x, z, glm::vec3(dice.between(0.9F, 1.3F)));
    lights.push_back({on_ground(x, z) + glm::vec3(0, 0.7F, 0), 2.4F, palette::witchfire * 2.F});
  }
}

/// Crags hide the ground's far edge, and dark shapes close to the viewer frame the picture.
void line_edges(Bands& props) {
  constexpr int count = 44;
  for (int index = 0; index < count; ++index) {
    Dice dice(foreground_seed, index);
    const float x = ground_period * ((static_cast<float>(index) + dice.unit()) / count - 0.5F);
    const glm::vec3 crag{dice.between(1.2F, 2.4F), dice.between(0.3F, 1.3F), 1};
    stand(props, boulder(index, palette::dark_stone), x, ground_back, crag,
          dice.spread({0, 0.5F, 0.3F}));

    const float z = dice.between(11, 13);
    stand(props, outcrop(index), x, z, glm::vec3(dice.between(0.6F, 1.15F)));
    const bool bush = dice.chance(0.25F);
    stand(props, bush ? dead_tree(index) : tuft(index, palette::charcoal), x + 1, z - 0.7F,
          glm::vec3(bush ? 0.6F : 3.4F));
  }
}

void draw_crystal_halos(render::DrawList& list, const Mood& mood, float time) {
  for (const Crystal& crystal : crystals) {
    glm::vec3 heart = crystal.heart() + glm::vec3(0, 0, 1);
    heart.x = list.camera.nearest_repeat(heart.x, ground_period);
    const float pulse = 0.15F + 0.04F * std::sin(time * 1.3F + crystal.x);
    // Behind the road, a halo shows only against the sky.
    render::GlowLayer& layer = crystal.z < 0 ? list.afar : list.behind;
    layer.billboard(GlowShape::halo, heart, glm::vec2(crystal.size * 2.2F),
                    {crystal.colour * pulse * mood.magic()});
    const float glint = std::max(std::sin(time * 0.9F + crystal.x * 5) * 4 - 3, 0.F);
    list.behind.billboard(GlowShape::star, heart + glm::vec3(0, crystal.size * 0.7F, 0),
                          glm::vec2(glint * 0.5F * mood.magic()), {palette::pale_arcane * 3.F});
  }
}

void draw_mist(render::DrawList& list, const Mood& mood, float time) {
  constexpr int count = 9;
  constexpr float period = 84;
  for (int index = 0; index < count; ++index) {
    Dice dice(mist_seed, index);
    const float x = period * static_cast<float>(index) / count + time * dice.between(0.15F, 0.4F);
    const glm::vec3 centre{list.camera.nearest_repeat(x, period), dice.between(0.9F, 1.8F),
                           dice.between(-16, -12)};
    list.afar.billboard(GlowShape::puff, centre, {dice.between(7, 10), 1.3F},
                        render::Ink{mood.horizon * 1.15F, 1} * 0.3F);
  }
}

void draw_embers(render::DrawList& list, const Mood& mood, float time) {
  constexpr int count = 150;
  constexpr float period = 60;
  for (int index = 0; index < count; ++index) {
    Dice dice(ember_seed, index);
    const float phase = dice.unit();
    const float life = glm::fract(phase + time * dice.between(0.05F, 0.1F));
    glm::vec3 position = dice.spread({period / 2, 0, 9});
    position.x += life * 5 + 0.5F * std::sin(time * 0.8F + phase * 40);
    position.x = list.camera.nearest_repeat(position.x, period);
    if (!list.camera.sees(position, 1)) {
      continue;
    }
    position.y = life * dice.between(4, 11) - std::max(position.z, 0.F) * 0.3F;

    const render::Colour colour = dice.chance(0.6F) ? palette::ember : palette::arcane;
    const float strength = std::sin(life * render::full_turn / 2) * (1.6F + 1.6F * mood.danger) *
                           list.flicker(time, phase * 9);
    list.behind.billboard(GlowShape::halo, position, glm::vec2(dice.between(0.06F, 0.14F)),
                          {colour * strength});
  }
}

}  // namespace

Land build_land(Quality quality) {
  Land land{.ground = ground_bands(quality)};
  Bands& props = land.props;
  std::vector<render::PointLight> lights;
  int seed = 0;
  for (const Crystal& crystal : crystals) {
    stand(props, crystal_cluster(++seed, crystal.colour), crystal.x, crystal.z,
          glm::vec3(crystal.size));
    lights.push_back({crystal.heart(), 3 + crystal.size * 2.5F, crystal.colour * 3.5F});
  }
  for (const Landmark& landmark : landmarks) {
    stand(props, landmark.build(++seed), landmark.x, landmark.z, glm::vec3(landmark.size),
          {0, landmark.turn, 0});
  }
  scatter_rubble(props, quality == Quality::low ? 190 : 440);
  scatter_toadstools(props, lights);
  line_edges(props);
  for (Bands* bands : {&land.ground, &land.props}) {
    for (Model& band : *bands) {
      band.bake(lights);
    }
  }
  return land;
}

void draw_landscape(render::DrawList& list, const Mood& mood, float time) {
  // The ground's far edge is ragged, but it is whole from here on.
  const glm::vec3 solid_ground(list.camera.eye.x, -0.1F, ground_back + 1.2F);
  list.skyline = std::max(1 - list.camera.to_pixel(solid_ground).y / list.camera.viewport.y, 0.F);
  draw_mist(list, mood, time);
  draw_crystal_halos(list, mood, time);
  draw_embers(list, mood, time);
}

}  // namespace cataclysm::scene
