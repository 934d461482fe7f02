#include "scene/siege/condition.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "render/motion.hpp"
#include "scene/actors.hpp"
#include "scene/physique.hpp"
#include "scene/runes.hpp"
#include "scene/siege/sentry_models.hpp"
#include "scene/siege/strokes.hpp"

namespace cataclysm::scene {
namespace {

using render::Colour;
using render::full_turn;
using render::GlowShape;
using render::Ink;

// These are sRGB shares of the way to white.
constexpr Colour chill{-0.12F, 0.1F, 0.28F};
constexpr Colour sickness{-0.06F, 0.3F, -0.1F};
constexpr Colour pallor{0.1F, 0.2F, 0.42F};

/// Draws marks in and about the oval that a figure fills.
class Marker {
 public:
  Marker(render::DrawList& list, const Actor& actor, float time)
      : list_(list), facing_(actor.facing), opacity_(actor.opacity) {
    const Physique physique = physique_of(actor.figure);
    const float half_height = physique.head * (physique.hovers ? 0.85F : 0.45F);
    radii_ = glm::vec2(physique.radius + 0.25F, half_height) * actor.scale;
    centre_ = actor.position() + glm::vec3(0, physique.hovers ? 0 : radii_.y, 0);
    time_ = time + actor.elbowed.x * 3 + actor.elbowed.z;
  }

  /// Streaks of wind.
  void swift() const {
    for (const float level : {-0.45F, 0.F, 0.45F}) {
      const float age = glm::fract(time_ * 3 + level * 1.4F);
      const glm::vec3 start = at(-0.6F - age * 0.6F, level);
      list_.in_front.streak(GlowShape::flame, start, start - glm::vec3(facing_ * 1.5F, 0, 0),
                            0.055F, ink(palette::cream * 1.3F) * (1 - age * age));
    }
  }

  /// Plates of steel, one over another.
  void armoured() const {
    constexpr Colour steel = render::rgb(0xb8c4dc);
    for (const float level : {-0.56F, -0.32F, -0.08F}) {
      const glm::vec3 plate = at(0.7F, level);
      const glm::vec2 size(0.5F + level * 0.35F, 0.34F);
      list_.in_front.billboard(GlowShape::shard, plate, size + 0.1F, ink({}));
      list_.in_front.billboard(GlowShape::shard, plate, size, ink(steel * 0.32F));
      list_.in_front.billboard(GlowShape::shard, plate + glm::vec3(-0.06F, 0.08F, 0), size * 0.66F,
                               ink(steel * 0.9F));
    }
  }

  /// Crosses rise from it.
  void regenerating() const {
    for (const float side : both_sides) {
      const float age = glm::fract(time_ * 0.7F + side * 0.25F);
      const glm::vec3 cross = at(side * 0.75F, 0.1F + age * 1.1F);
      const float arm = 0.26F * std::sqrt(std::sin(age * full_turn / 2) + 0.01F);
      for (const Ink paint : {ink({}), ink(palette::brew * 1.6F)}) {
        const float width = paint.light == Colour() ? 0.2F : 0.11F;
        for (const glm::vec3& reach : {glm::vec3(arm, 0, 0), glm::vec3(0, arm, 0)}) {
          list_.in_front.streak(GlowShape::band, cross - reach, cross + reach, width, paint);
        }
      }
    }
  }

  /// A crack from head to foot.
  void splitting() const {
    const render::Dice dice(1);
    draw_jag(list_.in_front, at(0, -0.75F), at(0, 1.05F), 0.2F, 0.17F, dice, ink({}));
    draw_jag(list_.in_front, at(0, -0.75F), at(0, 1.05F), 0.2F, 0.085F, dice,
             ink(colour_of(EffectKind::split) * 2.5F));
  }

  /// A jagged burst, about a core that throbs.
  void explosive() const {
    constexpr int corners = 16;
    const float throb = 1 + 0.1F * std::sin(time_ * 9) * list_.flashing;
    const auto corner = [&](int index) {
      const float reach = radii_.y * (index % 2 == 0 ? 1.3F * throb : 0.75F);
      return at(0, 0.1F) + spoke(full_turn * static_cast<float>(index) / corners, reach);
    };
    list_.behind.billboard(GlowShape::disc, at(0, 0.1F), glm::vec2(radii_.y * 1.2F),
                           ink(palette::cinder * 0.6F) * 0.8F);
    for (int index = 0; index < corners; ++index) {
      draw_line(list_.behind, corner(index), corner(index + 1), 0.07F,
                ink(colour_of(EffectKind::stun) * 1.8F));
    }
  }

  void uncanny() const {
    list_.in_front.billboard(GlowShape::disc, at(0, 1.35F), glm::vec2(0.5F), ink({}));
    draw_rune(list_.in_front, 2, at(0, 1.35F), {0.13F, 0, 0}, {0, 0.25F, 0},
              ink(palette::pale_arcane * 2.F));
  }

  /// A hexagon, with a stud for each hit that it will stop.
  void shielded(int hits) const {
    constexpr int most_studs = 6;
    const glm::vec2 radii = radii_ * glm::vec2(1.45F, 1.2F);
    list_.behind.billboard(GlowShape::disc, centre_, radii * 1.2F,
                           {palette::witchfire * 0.14F * opacity_});
    draw_hexagon(list_.in_front, centre_, radii, ink(palette::witchfire * 1.4F));
    for (int stud = 0; stud < std::min(hits, most_studs); ++stud) {
      const float angle =
          full_turn *
          (0.25F + static_cast<float>(stud % 2 == 0 ? stud / 2 : -(stud + 1) / 2) / most_studs);
      list_.in_front.billboard(GlowShape::shard, centre_ + spoke(angle, 1) * glm::vec3(radii, 0),
                               glm::vec2(0.17F), ink(palette::witchfire * 2.F + 0.4F));
    }
  }

  /// Ice grows about its feet.
  void slowed() const {
    for (const float lean : {-0.8F, 0.75F, 0.F}) {
      const glm::vec3 root = at(lean * 0.6F, -1.05F);
      const glm::vec3 tip =
          root + glm::vec3(facing_ * lean * 0.4F, 0.42F + std::abs(lean) * 0.3F, 0);
      list_.in_front.streak(GlowShape::shard, root, tip, 0.2F, ink(palette::frost * 0.12F));
      list_.in_front.streak(GlowShape::shard, root, tip, 0.12F, ink(colour_of(EffectKind::slow)));
    }
  }

  void poisoned() const {
    for (const float phase : {0.F, 0.35F, 0.7F}) {
      const float age = glm::fract(time_ * 0.8F + phase);
      list_.in_front.billboard(GlowShape::ring, at(phase * 2 - 0.7F, 0.5F + age * 0.9F),
                               glm::vec2(0.12F + 0.14F * age),
                               ink(colour_of(EffectKind::poison) * 3.F) * (1 - age * age));
    }
  }

  /// It is held in a crystal.
  void stilled(float strength) const {
    const glm::vec2 radii = radii_ * glm::vec2(1.7F, 1.5F);
    list_.behind.billboard(GlowShape::shard, centre_, radii * 1.1F,
                           Ink{palette::frost * 0.14F, 0.2F} * strength);
    for (const float side : both_sides) {
      for (const float end : both_sides) {
        list_.in_front.streak(GlowShape::band, centre_ + glm::vec3(side * radii.x, 0, 0),
                              centre_ + glm::vec3(0, end * radii.y, 0), 0.045F,
                              {palette::frost * 0.9F * strength});
      }
    }
  }

 private:
  /// `ahead` and `up` are shares of the oval's radii.
  glm::vec3 at(float ahead, float up) const {
    return centre_ + glm::vec3(ahead * facing_ * radii_.x, up * radii_.y, 0);
  }

  Ink ink(Colour light) const { return Ink{light, 1} * opacity_; }

  render::DrawList& list_;
  float facing_;
  float opacity_;
  glm::vec2 radii_{};
  glm::vec3 centre_{};
  float time_ = 0;
};

void draw_double(render::DrawList& list, render::Sprite sprite, float shift, Colour flash,
                 float opacity) {
  sprite.anchor.x += shift;
  sprite.flash = flash;
  sprite.opacity *= opacity;
  list.sprites.sprite(sprite);
}

void draw_trait(render::DrawList& list, const Actor& actor, const render::Sprite& sprite,
                const Marker& marker) {
  const Condition& condition = actor.condition;
  if (condition.swift) {
    draw_double(list, sprite, actor.facing * -0.55F, Colour(0.5F), 0.25F);
    marker.swift();
  }
  if (condition.splitting) {
    for (const float side : both_sides) {
      draw_double(list, sprite, side * 0.3F, {0.9F, 0.1F, 0.7F}, 0.4F);
    }
    marker.splitting();
  }
  if (condition.armoured) {
    marker.armoured();
  }
  if (condition.regenerating) {
    marker.regenerating();
  }
  if (condition.explosive) {
    marker.explosive();
  }
  if (condition.uncanny) {
    marker.uncanny();
  }
  if (condition.shield > 0) {
    marker.shielded(condition.shield);
  }
}

}  // namespace

Condition condition_of(const Rules& rules, const RaiderView& raider) {
  Condition condition{
      .shield = raider.shield, .slowed = raider.slowed, .poisoned = raider.poisoned};
  if (!raider.trait) {
    return condition;
  }
  const Power& power = rules.of(*raider.trait).power;
  const auto raises = [&](Stat stat) { return power.modifiers[stat] > Amount{}; };
  condition.swift = raises(Stat::raider_speed);
  condition.armoured = raises(Stat::armour);
  condition.regenerating = raises(Stat::regeneration);
  for (const Effect& effect : power.effects[Trigger::banish]) {
    (effect.kind == EffectKind::split ? condition.splitting : condition.explosive) = true;
  }
  condition.uncanny = !condition.swift && !condition.armoured && !condition.regenerating &&
                      !raises(Stat::shield) && power.effects[Trigger::banish].empty();
  return condition;
}

Colour stain_of(const Actor& actor) {
  const Colour ailing = actor.condition.poisoned ? sickness : chill;
  return glm::mix(actor.condition.poisoned || actor.condition.slowed ? ailing : Colour(), pallor,
                  actor.stillness);
}

void draw_condition(render::DrawList& list, const Actor& actor, const render::Sprite& sprite,
                    float time) {
  const Marker marker(list, actor, actor.stillness > 0.5F ? 0 : time);
  draw_trait(list, actor, sprite, marker);
  if (actor.condition.slowed) {
    marker.slowed();
  }
  if (actor.condition.poisoned) {
    marker.poisoned();
  }
  if (actor.stillness > 0.01F) {
    marker.stilled(actor.stillness);
  }
}

}  // namespace cataclysm::scene
