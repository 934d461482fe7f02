#include "scene/landscape.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/distance.hpp"
#include "scene/palette.hpp"
#include "scene/props.hpp"
#include "scene/weather.hpp"

namespace cataclysm::scene {
namespace {

using render::Dice;
using render::GlowShape;

enum LandscapeSeeds : std::uint8_t {
  rubble_seed = 10,
  foreground_seed = 11,
  ember_seed = 12,
  toadstool_seed = 14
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

void scatter_rubble(Land& land, int count) {
  for (int index = 0; index < count; ++index) {
    Dice dice(rubble_seed, index);
    const float x = dice.spread(ground_period / 2);
    const float z = dice.chance(0.5F) ? dice.between(-8, -1.9F) : dice.between(2, 10);
    if (dice.chance(0.45F)) {
      land.stand(tuft(index, dice.chance(0.5F) ? palette::lichen : palette::stone), x, z,
                 glm::vec3(dice.between(0.8F, 1.4F)));
      continue;
    }
    const float rarity = std::pow(dice.unit(), 4.F) * render::ramp(1, 6, std::abs(z));
    const glm::vec3 scale = (0.16F + 0.8F * rarity) * (1.F + dice.spread(glm::vec3(0.3F)));
    land.stand(boulder(index, z > 4 ? palette::dark_stone : palette::ash), x, z, scale,
               dice.spread({0.3F, 3, 0.3F}));
  }
}

void scatter_toadstools(Land& land) {
  for (auto& [index, x, dice] : spots_along(ground_period, 18, toadstool_seed)) {
    const float z = dice.between(3, 9);
    land.stand(toadstools(index, palette::witchfire), x, z, glm::vec3(dice.between(0.9F, 1.3F)));
    land.lights.push_back(
        {on_ground(x, z) + glm::vec3(0, 0.7F, 0), 2.4F, palette::witchfire * 2.F});
  }
}

/// Crags hide the ground's far edge, and dark shapes close to the viewer frame the picture.
void line_edges(Land& land) {
  for (auto& [index, x, dice] : spots_along(ground_period, 44, foreground_seed)) {
    const glm::vec3 crag{dice.between(1.2F, 2.4F), dice.between(0.3F, 1.3F), 1};
    land.stand(boulder(index, palette::dark_stone), x, ground_back, crag,
               dice.spread({0, 0.5F, 0.3F}));

    const float z = dice.between(11, 13);
    land.stand(outcrop(index), x, z, glm::vec3(dice.between(0.6F, 1.15F)));
    const bool bush = dice.chance(0.25F);
    land.stand(bush ? dead_tree(index) : tuft(index, palette::charcoal), x + 1, z - 0.7F,
               glm::vec3(bush ? 0.6F : 3.4F));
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

void furnish_wasteland(Land& land, Quality quality) {
  land.grow(crystals);
  land.raise(landmarks);
  scatter_rubble(land, quality == Quality::low ? 190 : 440);
  scatter_toadstools(land);
  line_edges(land);
}

void draw_wasteland(render::DrawList& list, const Mood& mood, float time) {
  draw_distance(list, time);
  draw_mist(list, mood, time);
  draw_crystal_halos(list, crystals, mood, time);
  draw_embers(list, mood, time);
}

}  // namespace cataclysm::scene
