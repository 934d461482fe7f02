#include "scene/workbench.hpp"

#include <cmath>
#include <variant>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/fire.hpp"
#include "scene/meshes.hpp"
#include "scene/palette.hpp"
#include "scene/particle_styles.hpp"
#include "scene/tower.hpp"
#include "scene/workbench_model.hpp"

namespace cataclysm::scene {
namespace {

using render::GlowShape;

/// From the left edge of the tower's foot.
constexpr glm::vec3 offset{-5.9F, 0, -3.6F};
constexpr glm::vec3 behind_plinths{0, 0, -1.5F};
constexpr float calming_rate = 1.2F;
constexpr glm::vec3 upward{0, 3, 0};

enum WorkbenchSeeds : std::uint8_t { brew_seed = 50, letter_seed };

/// One of a stream of things that rise from a point and fade.
struct Rising {
  glm::vec3 offset;
  /// From 0 to 1.
  float age;
  float strength;
};

Rising rising(render::Dice dice, float time, glm::vec2 reach) {
  const float phase = dice.unit();
  const float age = glm::fract(phase + time * dice.between(0.25F, 0.5F));
  const float x = dice.spread(reach.x) + 0.15F * age * std::sin(time * 2 + phase * 20);
  return {{x, age * reach.y, 0.2F}, age, std::sin(age * render::full_turn / 2)};
}

}  // namespace

Workbench::Workbench(const Rules& rules)
    : among_plinths_(rules.campaign.has_value()),
      origin_(offset + (among_plinths_ ? behind_plinths : glm::vec3()) -
              glm::vec3(view::to_float(rules.field.tower_radius), 0, 0)) {}

void Workbench::update(const view::GameView& view, float seconds, render::Particles& particles) {
  const float calm = render::catch_up(calming_rate, seconds);
  boiling_ -= boiling_ * calm;
  reading_ -= reading_ * calm;
  for (const Event& event : view.events) {
    if (const auto* done = std::get_if<WorkDone>(&event)) {
      celebrate(done->work, view, particles);
    }
  }
}

void Workbench::celebrate(Work work, const view::GameView& view, render::Particles& particles) {
  const glm::vec3 tower_wall = tower_foot(view.game.rules()) + glm::vec3(0, 4, 0);
  switch (work) {
    case Work::brew:
      boiling_ = 1;
      particles.emit(styles::brew_drop, origin_ + cauldron_mouth, 36, upward * 2.F);
      break;
    case Work::research:
      reading_ = 1;
      particles.emit(styles::gold_glint, origin_ + spellbook_spine, 26, upward);
      break;
    case Work::rebuild:
      particles.emit(styles::gold_glint, tower_wall + upward, 30);
      break;
    case Work::wards:
      reading_ = 0.5F;
      particles.emit(styles::ward_pulse, tower_wall);
      particles.emit(styles::arcane_mote, tower_wall, 40);
      break;
    case Work::anchor:
      particles.emit(styles::calm_pulse, {view.wizard_feet() + glm::vec2(0, 1.2F), 0});
      particles.emit(styles::calm_glint, {view.wizard_feet(), 0}, 24, upward);
      break;
  }
}

void Workbench::draw(render::DrawList& list, const Mood& mood, float time) const {
  // It burns low in a raid, to stay behind the fight, and goes out with the run.
  const float retreat = among_plinths_ ? 0.75F * (1 - mood.daylight) : 0.55F * mood.danger;
  const float life = (1 - retreat) * (1 - mood.gloom);
  place_fitting(list, MeshId::workbench, {origin_},
                {render::Colour(0.45F + 0.55F * life), life * life}, among_plinths_);
  draw_cauldron(list, life, time);
  draw_spellbook(list, life, time);
  const render::Colour lamplight = palette::ember * list.flicker(time, 2) * life;
  list.behind.billboard(GlowShape::halo, origin_ + bench_lamp, glm::vec2(1.2F), {lamplight * 0.6F});
  list.lights.push_back({origin_ + glm::vec3(-0.3F, 1.7F, 1.5F), 5.5F, lamplight * 1.7F});
}

void Workbench::draw_cauldron(render::DrawList& list, float life, float time) const {
  constexpr int bubbles = 9;
  const glm::vec3 mouth = origin_ + cauldron_mouth;
  const render::Colour glow = palette::brew * (life + 4 * boiling_);
  draw_fire(list, {mouth.x, 0.08F, mouth.z + 0.7F}, 0.75F * life + 0.5F * boiling_, time);
  list.behind.billboard(GlowShape::halo, mouth + glm::vec3(0, 0.3F, 0), {1.2F, 0.8F},
                        {glow * 0.18F});
  for (int bubble = 0; bubble < bubbles; ++bubble) {
    const Rising rise = rising(render::Dice(brew_seed, bubble), time, {0.4F, 1.7F});
    list.behind.billboard(GlowShape::ring, mouth + rise.offset, glm::vec2(0.14F - 0.08F * rise.age),
                          {glow * rise.strength * 2.F});
    list.afar.billboard(GlowShape::puff, mouth + rise.offset * 1.3F,
                        glm::vec2(0.4F + 0.5F * rise.age), {glow * rise.strength * 0.04F},
                        rise.offset.x * 9);
  }
  list.lights.push_back({mouth + glm::vec3(0, 0.7F, 0.3F), 3.5F, glow * 1.1F});
}

void Workbench::draw_spellbook(render::DrawList& list, float life, float time) const {
  constexpr int letters = 5;
  const glm::vec3 spine = origin_ + spellbook_spine;
  const render::Colour glow = palette::gold * (life + 8 * reading_);
  list.behind.billboard(GlowShape::halo, spine, glm::vec2(1.1F), {glow * 0.12F});
  for (int letter = 0; letter < letters; ++letter) {
    const Rising rise = rising(render::Dice(letter_seed, letter), time, {0.4F, 1.1F});
    list.behind.billboard(GlowShape::star, spine + rise.offset, glm::vec2(0.18F),
                          {glow * rise.strength * 2.5F});
  }
}

}  // namespace cataclysm::scene
