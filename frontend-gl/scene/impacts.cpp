#include "scene/impacts.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include "scene/particle_styles.hpp"
#include "scene/tower.hpp"

namespace cataclysm::scene {
namespace {

using view::to_float;

glm::vec3 in_world(Point point) {
  return {view::to_vec(point), 0};
}

struct Emitter {
  const view::GameView& view;
  render::Particles& particles;

  glm::vec3 feet() const { return {view.wizard_feet(), 0}; }
  glm::vec3 chest() const {
    return feet() + glm::vec3(0, to_float(view.game.rules().wizard.cast_height), 0);
  }

  template <class Other>
  void operator()(const Other& /*event*/) const {}

  void operator()(const Jumped& /*event*/) const {
    particles.emit(styles::footfall, {feet().x, 0.1F, 0}, 3);
  }

  void operator()(const Landed& /*event*/) const {
    for (const float side : {-2.F, 2.F}) {
      particles.emit(styles::footfall, {feet().x, 0.1F, 0}, 3, {side, 0, 0});
    }
  }

  void operator()(const PotionDrunk& /*event*/) const {
    particles.emit(styles::healing_glint, chest(), 20, {0, 1, 0});
  }

  void operator()(const SpellUnlocked& /*event*/) const {
    particles.emit(styles::banish_pulse, chest());
    particles.emit(styles::arcane_mote, chest(), 30);
  }

  void operator()(const SpellCast& cast) const {
    if (cast.spell == Spell::ember_bolt) {
      const glm::vec3 heading(view::to_vec(cast.direction), 0);
      particles.emit(styles::cast_flash, in_world(cast.origin) + heading * 0.8F);
    } else if (cast.spell == Spell::moon_ward) {
      particles.emit(styles::arcane_mote, chest(), 8);
    }
  }

  void operator()(const BoltSpent& spent) const {
    particles.emit(styles::bolt_cinder, in_world(spent.at), 6);
    if (spent.in_ground) {
      particles.emit(styles::cast_flash, in_world(spent.at));
      particles.emit(styles::fire_spark, in_world(spent.at), 8, {0, 7, 0});
      particles.emit(styles::footfall, in_world(spent.at), 3, {0, 1, 0});
    }
  }

  void operator()(const RaiderEntered& entered) const {
    particles.emit(styles::void_smoke, {to_float(entered.x), 1, 0}, 5);
  }

  void operator()(const RaiderHit& hit) const {
    if (!is_spell(hit.source)) {
      return;
    }
    const bool fire = hit.source == DamageSource::ember_bolt;
    const glm::vec3 at = in_world(hit.at);
    const float from = hit.source == DamageSource::moon_ward ? 0 : feet().x;
    const glm::vec3 away(std::copysign(4.F, at.x - from), 1.5F, 0);
    particles.emit(fire ? styles::fire_flash : styles::arcane_flash, at);
    particles.emit(styles::fire_spark, at, fire ? 8 : 0, away);
    particles.emit(styles::arcane_spark, at, fire ? 4 : 8, away);
  }

  void operator()(const RaiderBanished& banished) const {
    const glm::vec3 at = in_world(banished.at);
    particles.emit(styles::void_smoke, at, 4);
    particles.emit(styles::banish_pulse, at);
    particles.emit(styles::arcane_spark, at, 10);
    particles.emit(styles::arcane_mote, at, 9, {0, 2, 0});
  }

  void operator()(const StrikeLanded& strike) const {
    if (strike.target == StrikeTarget::wizard) {
      particles.emit(styles::wound_flash, chest());
      particles.emit(styles::wound_spark, chest(), 10);
      return;
    }
    const glm::vec3 from = in_world(strike.from);
    const float radius = to_float(view.game.rules().field.tower_radius);
    const glm::vec3 at(std::clamp(from.x, -radius, radius) * 0.9F, from.y + 0.3F, 0);
    const glm::vec3 rebound(std::copysign(2.5F, from.x), 3, 0);
    if (strike.absorbed > Points{}) {
      particles.emit(styles::ward_ripple, at);
      particles.emit(styles::arcane_spark, at, 5, rebound);
    }
    if (strike.absorbed < strike.damage) {
      particles.emit(styles::footfall, at, 3);
      particles.emit(styles::stone_chip, at, 7, rebound);
      particles.emit(styles::fire_spark, at, 3, rebound);
    }
  }

  void operator()(const RunEnded& ended) const {
    const bool collapse = ended.outcome == Outcome::tower;
    const glm::vec3 at = collapse ? tower_foot(view.game.rules()) + glm::vec3(0, 4, 0) : chest();
    particles.emit(collapse ? styles::ward_pulse : styles::banish_pulse, at);
    particles.emit(styles::arcane_flash, at);
    particles.emit(styles::arcane_mote, at, 50);
  }
};

}  // namespace

void emit_impacts(const view::GameView& view, render::Particles& particles) {
  for (const Event& event : view.events) {
    std::visit(Emitter{view, particles}, event);
  }
}

float shake_of(const Event& event) {
  if (const auto* strike = std::get_if<StrikeLanded>(&event)) {
    if (strike->target == StrikeTarget::wizard) {
      return 0.55F;
    }
    return strike->absorbed < strike->damage ? 0.25F : 0;
  }
  if (const auto* cast = std::get_if<SpellCast>(&event)) {
    return cast->spell == Spell::ember_bolt ? 0 : 0.35F;
  }
  if (const auto* attack = std::get_if<BossAttacked>(&event)) {
    return attack->answered ? 0.5F : 1;
  }
  const bool momentous =
      std::holds_alternative<RunEnded>(event) || std::holds_alternative<BossEntered>(event);
  return momentous ? 1 : 0;
}

}  // namespace cataclysm::scene
