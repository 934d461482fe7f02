#include "scene/mire.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/ground.hpp"
#include "scene/props.hpp"

namespace cataclysm::scene {
namespace {

using render::Dice;
using render::GlowShape;
using render::Material;
using render::Model;
using render::rgb;
using render::Vertex;

/// The road is seen almost edge on, so the pool spills well down the slope in front of it.
constexpr float far_shore = -1.1F;
constexpr float near_shore = 3.9F;
constexpr float water_level = 0.07F;

// Each glows a little, so that the bog is the same colour in every map's light.
constexpr render::Colour marsh_light = rgb(0xb4d848);
constexpr Material depths{rgb(0x141c0c), rgb(0x242c10)};
constexpr Material shallows{rgb(0x1c2410), rgb(0x545820)};
constexpr Material mud{rgb(0x382c20), rgb(0x18140c)};
constexpr Material scum{rgb(0x485c1c), rgb(0x748c24)};
constexpr Material reed{rgb(0x58642c), rgb(0x48541c)};
constexpr Material reed_head{rgb(0x704828), rgb(0x58341c)};

enum MireSeeds : std::uint8_t {
  shore_seed = 80,
  scum_seed,
  reed_seed,
  bubble_seed,
  sheen_seed,
  vapour_seed
};

glm::vec3 on_water(float x, float z) {
  return {x, foreground_height(z) + water_level, z};
}

/// Anywhere that is clear of the banks.
glm::vec3 somewhere_in(const Stretch& stretch, Dice& dice) {
  const float x = stretch.at(dice.between(0.1F, 0.9F));
  return on_water(x, dice.between(far_shore + 0.7F, near_shore - 0.7F));
}

/// The water's edge, anticlockwise from above: a ragged oblong that is as long as the stretch where
/// the road crosses it.
std::vector<glm::vec2> shoreline(const Stretch& stretch) {
  const int corners = 14 + stretch.count(2);
  const glm::vec2 centre(stretch.middle(), (far_shore + near_shore) / 2);
  const glm::vec2 radii(stretch.length() / 2, (near_shore - far_shore) / 2);
  Dice dice(shore_seed, stretch.seed());
  std::vector<glm::vec2> shore;
  shore.reserve(static_cast<std::size_t>(corners));
  for (int corner = 0; corner < corners; ++corner) {
    const float angle =
        render::full_turn * static_cast<float>(corner) / static_cast<float>(corners);
    const glm::vec2 round(std::sin(angle), std::cos(angle));
    const glm::vec2 squared = glm::sign(round) * glm::sqrt(glm::abs(round));
    shore.push_back(centre + squared * radii + round * dice.spread(0.3F));
  }
  return shore;
}

void add_pool(Model& model, const Stretch& stretch, const Material& verge) {
  const std::vector<glm::vec2> shore = shoreline(stretch);
  // The water bends where the road ends, so its facets meet on that line.
  const auto spine = [&](glm::vec2 point) {
    return glm::vec2(glm::mix(stretch.middle(), point.x, 0.7F), road_half_width);
  };
  const auto loop = [&](float outward, float rise, const Material& material) {
    std::vector<Vertex> corners;
    corners.reserve(shore.size());
    for (const glm::vec2 point : shore) {
      const glm::vec2 place = glm::mix(spine(point), point, outward);
      const float lump = 0.6F + 0.4F * std::sin(point.x * 5 + point.y * 3);
      corners.push_back({on_water(place.x, place.y) + glm::vec3(0, rise * lump, 0), material});
    }
    return corners;
  };
  model.wall(loop(1.9F, -0.7F, verge), loop(1.16F, 0.1F, verge));
  model.wall(loop(1.16F, 0.1F, verge), loop(1.08F, 0.11F, mud));
  model.wall(loop(1.08F, 0.11F, mud), loop(1, 0, mud));
  model.mottle(0.3F);
  model.wall(loop(1, 0, shallows), loop(0.6F, 0, depths));
  model.wall(loop(0.6F, 0, depths), loop(0, 0, depths));
}

void add_scum(Model& model, const Stretch& stretch) {
  constexpr int corners = 7;
  for (int patch = 0; patch < stretch.count(2.2F); ++patch) {
    Dice dice(scum_seed, patch, stretch.seed());
    const glm::vec3 centre = somewhere_in(stretch, dice);
    const float radius = dice.between(0.14F, 0.5F);
    const Material shade{scum.albedo, scum.emission * dice.between(0.45F, 1.1F)};
    const glm::vec3 afloat(0, dice.between(0.01F, 0.03F), 0);
    const auto rim = [&](int corner) {
      const float angle = render::full_turn * static_cast<float>(corner) / corners;
      const float reach = radius * Dice(patch, corner % corners).between(0.6F, 1.2F);
      return Vertex{
          on_water(centre.x + reach * std::sin(angle), centre.z + 0.7F * reach * std::cos(angle)) +
              afloat,
          shade};
    };
    for (int corner = 0; corner < corners; ++corner) {
      model.triangle({centre + afloat, shade}, rim(corner), rim(corner + 1));
    }
  }
}

Model bulrushes(Dice& dice) {
  Model model;
  model.add(tuft(dice.whole(0, 999), reed), {.scale = {1.1F, 1.6F, 1}});
  for (int stalk = dice.whole(1, 3); stalk > 0; --stalk) {
    const glm::vec3 root = dice.spread({0.2F, 0, 0.1F});
    const glm::vec3 reach(root.x + dice.spread(0.12F), dice.between(0.9F, 1.3F), 0);
    model.limb(root, root + reach * 1.1F, {0.03F, 0.015F}, reed);
    model.limb(root + reach * 0.72F, root + reach, {0.075F, 0.065F}, reed_head);
  }
  return model;
}

/// They keep to the shore, and are short where they would hide a plinth or a figure's feet.
void add_reeds(Model& model, const Stretch& stretch) {
  Dice dice(reed_seed, stretch.seed());
  for (const glm::vec2 point : shoreline(stretch)) {
    const float size = (point.y > road_half_width ? 1.F : 0.7F) * dice.between(0.7F, 1.1F);
    if (dice.chance(0.65F)) {
      model.add(bulrushes(dice), {on_water(point.x, point.y), glm::vec3(size)});
    }
  }
}

/// It swells, bursts, and leaves a ripple.
void draw_bubble(render::DrawList& list, const Stretch& stretch, int bubble, float time) {
  constexpr float bursts_at = 0.6F;
  Dice timing(bubble_seed, bubble, stretch.seed());
  const float cycles = timing.unit() + time * timing.between(0.3F, 0.5F);
  const float age = glm::fract(cycles);
  Dice dice(bubble, static_cast<int>(cycles), stretch.seed());
  const glm::vec3 place = somewhere_in(stretch, dice);
  const float size = dice.between(0.12F, 0.26F);
  if (age < bursts_at) {
    const float radius = size * render::ease_out(age / bursts_at);
    const glm::vec3 centre = place + glm::vec3(0, radius * 0.7F, 0);
    list.behind.billboard(GlowShape::ring, centre, glm::vec2(radius), {marsh_light * 1.1F});
    list.behind.billboard(GlowShape::disc, centre + glm::vec3(-0.3F, 0.4F, 0) * radius,
                          glm::vec2(radius * 0.35F), {marsh_light * 1.5F});
  } else {
    const float spent = render::ramp(bursts_at, 1, age);
    list.behind.decal(GlowShape::ring, place, glm::vec2(size * (1 + 3 * spent)),
                      {marsh_light * 0.7F * (1 - spent)});
  }
}

}  // namespace

bool is_mired(std::span<const Stretch> terrain, glm::vec3 point) {
  constexpr float margin = 1;
  return std::any_of(terrain.begin(), terrain.end(), [point](const Stretch& stretch) {
    return stretch.kind == TerrainKind::mire && point.x > stretch.from - margin &&
           point.x < stretch.to + margin && point.z > far_shore - margin &&
           point.z < near_shore + 2 * margin;
  });
}

Model mire_model(const Stretch& stretch, render::Colour verge) {
  Model model;
  add_pool(model, stretch, {verge});
  add_scum(model, stretch);
  add_reeds(model, stretch);
  return model;
}

void draw_mire(render::DrawList& list, const Stretch& stretch, float time) {
  for (int glint = 0; glint < stretch.count(1.3F); ++glint) {
    Dice dice(sheen_seed, glint, stretch.seed());
    const glm::vec3 place = somewhere_in(stretch, dice);
    const float shimmer = 0.7F + 0.3F * std::sin(time * 0.9F + place.x * 3);
    list.behind.decal(GlowShape::shard, place, {dice.between(0.4F, 0.9F) * shimmer, 0.08F},
                      {(list.atmosphere.air.low * 0.25F + marsh_light * 0.1F) * shimmer});
  }
  for (int bubble = 0; bubble < stretch.count(1.5F); ++bubble) {
    draw_bubble(list, stretch, bubble, time);
  }
  for (int wisp = 0; wisp < stretch.count(0.5F); ++wisp) {
    Dice dice(vapour_seed, wisp, stretch.seed());
    const float age = glm::fract(dice.unit() + time * 0.09F);
    const glm::vec3 centre(stretch.at(dice.between(0.15F, 0.85F)), 0.25F + age * 0.6F, 0.5F);
    list.behind.billboard(GlowShape::puff, centre, {1.7F, 0.55F},
                          {marsh_light * 0.07F * std::sin(age * render::full_turn / 2)});
  }
}

}  // namespace cataclysm::scene
