#include "scene/ley_line.hpp"

#include <cmath>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/ground.hpp"
#include "scene/palette.hpp"
#include "scene/runes.hpp"

namespace cataclysm::scene {
namespace {

using render::Dice;
using render::GlowShape;
using render::Model;

/// The current runs under the fronts of the plinths, where they do not hide it.
constexpr float ley_course = -1.5F;
constexpr float ley_half_width = 0.95F;
constexpr float surface = 0.08F;
constexpr render::Colour ley_glow = render::rgb(0x20d8ff);
constexpr render::Colour core = render::rgb(0xb0f8ff);

enum LeySeeds : std::uint8_t { vein_seed = 90, rune_seed };

/// From 0 at the stretch's ends to 1 a little way in.
float fullness(const Stretch& stretch, float x) {
  return std::sqrt(render::ramp(0, 1.2F, stretch.length() / 2 - std::abs(x - stretch.middle())));
}

void add_channel(Model& model, const Stretch& stretch) {
  constexpr render::Material bank{palette::charcoal.albedo * 0.3F};
  constexpr render::Material bed{{}, ley_glow * 0.3F};
  const int pieces = stretch.count(1.5F);
  const auto corner = [&](int joint, float side) {
    const float x = stretch.at(static_cast<float>(joint) / static_cast<float>(pieces));
    const float reach = ley_half_width * fullness(stretch, x) * Dice(joint).between(1, 1.35F);
    return render::Vertex{{x, surface, ley_course + side * reach}, side == 0 ? bed : bank};
  };
  for (int piece = 0; piece < pieces; ++piece) {
    for (const float near : {1.F, 0.F}) {
      model.quad(corner(piece, near), corner(piece + 1, near), corner(piece + 1, near - 1),
                 corner(piece, near - 1));
    }
  }
}

void add_waystone(Model& model, float x) {
  const glm::vec3 foot(x, 0, ley_course + 0.5F);
  model.turn({.profile = {{0.34F, 0}, {0.26F, 0.28F}, {0, 0.3F}}, .sides = 5}, {foot},
             {palette::dark_stone.albedo, ley_glow * 0.02F});
  model.turn({.profile = {{0, 0.36F}, {0.18F, 0.62F}, {0, 1.02F}}, .sides = 4},
             {foot, glm::vec3(1), {0, 0.6F, 0}}, {{}, ley_glow * 0.8F}, {{}, core * 1.6F});
}

/// Three strands plait about one another, and pulses run along them toward the tower.
void draw_strands(render::DrawList& list, const Stretch& stretch, float strength, float time) {
  const int pieces = stretch.count(3);
  const float flow = stretch.middle() < 0 ? -time : time;
  for (const float strand : {0.F, 1.F, 2.F}) {
    const float lag = strand * render::full_turn / 3;
    const auto joint = [&](int index) {
      const float x = stretch.at(static_cast<float>(index) / static_cast<float>(pieces));
      const float swing = std::sin(x * 1.5F + flow * 2.2F + lag) * fullness(stretch, x);
      return glm::vec3(x, surface + 0.07F * (1 - swing),
                       ley_course + swing * ley_half_width * 0.8F);
    };
    for (int piece = 0; piece < pieces; ++piece) {
      const glm::vec3 from = joint(piece);
      const float pulse = render::ramp(0.3F, 1, std::sin(from.x * 0.9F + flow * 3.5F + lag * 2));
      list.behind.streak(GlowShape::band, from, joint(piece + 1), 0.06F + 0.03F * pulse,
                         {glm::mix(ley_glow * 1.3F, core * 2.2F, pulse) * strength});
    }
  }
}

/// It forks out of the current and across the road, fading as it goes.
void draw_vein(render::DrawList& list, glm::vec3 from, Dice dice, float strength) {
  constexpr int steps = 5;
  for (int step = 0; step < steps; ++step) {
    const float left = 1 - static_cast<float>(step) / steps;
    const glm::vec3 to = from + glm::vec3(dice.spread(0.5F), 0, dice.between(0.35F, 0.75F));
    list.behind.streak(GlowShape::band, from, to, 0.025F + 0.035F * left,
                       {ley_glow * 1.2F * left * strength});
    from = to;
  }
}

void draw_runes(render::DrawList& list, const Stretch& stretch, float strength, float time) {
  const int count = stretch.count(0.7F);
  for (int rune = 0; rune < count; ++rune) {
    Dice dice(rune_seed, rune, stretch.seed());
    const float age = glm::fract(dice.unit() + time * dice.between(0.14F, 0.22F));
    const float x = stretch.at((static_cast<float>(rune) + dice.between(0.3F, 0.7F)) /
                               static_cast<float>(count));
    draw_rune(list.behind, rune, {x, 0.45F + age * 1.2F, ley_course}, {0.09F, 0, 0}, {0, 0.19F, 0},
              {ley_glow * 1.8F * strength * std::sin(age * render::full_turn / 2)});
  }
}

}  // namespace

Model ley_line_model(const Stretch& stretch) {
  Model model;
  add_channel(model, stretch);
  add_waystone(model, stretch.from);
  add_waystone(model, stretch.to);
  return model;
}

void draw_ley_line(render::DrawList& list, const Stretch& stretch, float strength, float time) {
  list.behind.billboard(GlowShape::disc, {stretch.middle(), 0.25F, ley_course},
                        {stretch.length() * 0.68F, 1}, {ley_glow * 0.13F * strength});
  draw_strands(list, stretch, strength, time);
  const int veins = stretch.count(0.7F);
  for (int vein = 0; vein < veins; ++vein) {
    const float x = stretch.at((static_cast<float>(vein) + 0.5F) / static_cast<float>(veins));
    draw_vein(list, {x, surface, ley_course + ley_half_width * 0.6F},
              Dice(vein_seed, vein, stretch.seed()),
              strength * (0.75F + 0.25F * std::sin(time * 2 + x)));
  }
  draw_runes(list, stretch, strength, time);
}

}  // namespace cataclysm::scene
