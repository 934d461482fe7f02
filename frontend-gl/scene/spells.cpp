#include "scene/spells.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <variant>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/palette.hpp"
#include "scene/particle_styles.hpp"

namespace cataclysm::scene {
namespace {

using render::full_turn;
using render::GlowShape;
using view::to_float;
using view::to_vec;

constexpr std::size_t max_afterimages = 8;
constexpr float ring_seconds = 0.65F;
constexpr float beam_seconds = 0.42F;
constexpr float puffs_per_second = 110;
constexpr int max_puffs_per_frame = 8;

struct Beam {
  glm::vec3 from;
  glm::vec3 to;
};

/// It is shown only down to the ground.
Beam beam_of(const SpellCast& cast, const Rules& rules) {
  const glm::vec3 from(to_vec(cast.origin), 0);
  const glm::vec3 heading(to_vec(cast.direction), 0);
  const float range = to_float(rules.spells.void_lance.range);
  return {from, from + heading * (heading.y < 0 ? std::min(range, from.y / -heading.y) : range)};
}

/// How far a bolt has come, so that its trail never reaches back past the wizard.
float distance_flown(const Bolt& bolt, const Rules& rules) {
  const Rules::Spells::EmberBolt& ember = rules.spells.ember_bolt;
  return to_float(ember.lifetime - bolt.lifetime) * to_float(ember.speed);
}

void draw_bolt(render::DrawList& list, const view::GameView& view, std::size_t index, float time) {
  const Bolt& bolt = view.game.state().magic.bolts[index];
  const glm::vec3 head(view.bolt_position(index), 0);
  const glm::vec3 heading(to_vec(bolt.direction), 0);
  const float radius = std::max(to_float(view.game.rules().spells.ember_bolt.radius), 0.15F);
  const float tail = std::min(distance_flown(bolt, view.game.rules()) + radius, 2.4F);
  const render::Colour light = palette::ember * render::flicker(time, head.x);
  const glm::vec3 nose = head + heading * radius * 1.3F;

  list.in_front.billboard(GlowShape::halo, head, glm::vec2(radius * 4), {light * 0.6F});
  list.in_front.streak(GlowShape::flame, nose, head - heading * tail, radius * 1.15F,
                       {light * 1.6F + palette::cinder, 0.6F});
  list.in_front.streak(GlowShape::flame, nose, head - heading * tail * 0.4F, radius * 0.75F,
                       {palette::gold * 4.F});
  list.lights.push_back({head + glm::vec3(0, 0.2F, 0.6F), 4.5F, light * 3.F});
}

void draw_ring(render::DrawList& list, const Rules& rules, float progress) {
  const float spread = render::ease_out(render::ramp(0, 0.6F, progress));
  const float radius = to_float(rules.spells.moon_ward.range) * glm::mix(0.25F, 1.F, spread);
  const float fade = render::smooth_ramp(1, 0.25F, progress);
  const glm::vec3 across(radius, 0, 0);
  const glm::vec3 up(0, radius, 0);
  const glm::vec3 toward(0, 0, radius * 0.45F);

  list.in_front.arc({}, across * 0.9F, up * 0.9F, full_turn / 2, radius * 0.16F,
                    {palette::arcane * 0.3F * fade});
  list.in_front.arc({}, across, up, full_turn / 2, 0.4F, {palette::arcane * 1.2F * fade});
  list.in_front.arc({}, across, up, full_turn / 2, 0.09F, {palette::pale_arcane * 2.5F * fade});
  list.behind.arc({0, 0.1F, 0}, across, toward, full_turn, 0.45F, {palette::arcane * 1.4F * fade});
  list.behind.arc({0, 0.1F, 0}, across, toward, full_turn, 0.1F,
                  {palette::pale_arcane * 3.F * fade});
  for (const float x : {-radius, radius}) {
    list.lights.push_back({{x * 0.9F, 1.5F, 1}, 6, palette::arcane * 5.F * fade});
  }
}

/// A strand of lightning that coils about the beam.
void draw_coil(render::DrawList& list, const Beam& beam, glm::vec3 side, render::Dice dice,
               render::Ink ink) {
  constexpr int kinks = 22;
  glm::vec3 last = beam.from;
  for (int kink = 1; kink <= kinks; ++kink) {
    const float along = static_cast<float>(kink) / kinks;
    const float swing = dice.spread(1) * std::sqrt(std::sin(along * 3.14F));
    const glm::vec3 next = glm::mix(beam.from, beam.to, along) + side * swing;
    list.in_front.streak(GlowShape::band, last, next, 0.05F, ink);
    last = next;
  }
}

void draw_beam(render::DrawList& list, const SpellCast& cast, const Rules& rules, float progress) {
  const Beam beam = beam_of(cast, rules);
  const float fade = 1 - progress * progress;
  const float half_width = std::max(to_float(rules.spells.void_lance.half_width), 0.15F);
  const float width = half_width * (1 - progress) * (1 + render::ramp(0.2F, 0, progress) * 0.5F);
  const glm::vec3 butt = glm::mix(beam.from, beam.to, 0.01F);

  list.in_front.streak(GlowShape::flame, butt, beam.to, width * 2.6F,
                       {palette::arcane * 0.35F * fade, 0.25F * fade});
  list.in_front.streak(GlowShape::band, butt, beam.to, width * 1.3F,
                       {palette::arcane * 3.F * fade});
  list.in_front.streak(GlowShape::band, butt, beam.to, width * 0.4F,
                       {palette::pale_arcane * 4.F * fade});
  for (const glm::vec3& end : {beam.from, beam.to}) {
    list.in_front.billboard(GlowShape::star, end, glm::vec2(width * 3.5F),
                            {palette::pale_arcane * 3.F * fade});
  }
  const glm::vec3 side =
      glm::vec3(-to_float(cast.direction.y), to_float(cast.direction.x), 0) * half_width * 1.4F;
  for (const int strand : {0, 1}) {
    draw_coil(list, beam, side, render::Dice(strand, static_cast<int>(progress * 7)),
              {palette::magenta * 2.5F * fade});
  }
  for (const float along : {0.25F, 0.7F}) {
    list.lights.push_back({glm::mix(beam.from, beam.to, along) + glm::vec3(0, 0.5F, 1), 7,
                           palette::arcane * 4.F * fade});
  }
}

void scatter_motes(const Beam& beam, render::Particles& particles) {
  constexpr int count = 22;
  for (int mote = 1; mote <= count; ++mote) {
    particles.emit(styles::lance_mote,
                   glm::mix(beam.from, beam.to, static_cast<float>(mote) / count));
  }
}

}  // namespace

void Spells::update(const view::GameView& view, float seconds, render::Particles& particles) {
  for (Afterimage& image : afterimages_) {
    image.progress +=
        seconds / (image.cast.spell == Spell::moon_ward ? ring_seconds : beam_seconds);
  }
  std::erase_if(afterimages_, [](const Afterimage& image) { return image.progress >= 1; });

  for (const Event& event : view.events) {
    const auto* cast = std::get_if<SpellCast>(&event);
    if (cast == nullptr || cast->spell == Spell::ember_bolt) {
      continue;
    }
    if (afterimages_.size() == max_afterimages) {
      afterimages_.erase(afterimages_.begin());
    }
    afterimages_.push_back({*cast});
    if (cast->spell == Spell::void_lance) {
      scatter_motes(beam_of(*cast, view.game.rules()), particles);
    }
  }
  trail_bolts(view, seconds, particles);
}

void Spells::trail_bolts(const view::GameView& view, float seconds, render::Particles& particles) {
  const Rules& rules = view.game.rules();
  const auto& bolts = view.game.state().magic.bolts;
  const float due = owed_puffs_ + seconds * puffs_per_second;
  const int puffs = std::min(static_cast<int>(due), max_puffs_per_frame);
  const float spacing = to_float(rules.spells.ember_bolt.speed) / puffs_per_second;
  owed_puffs_ = glm::fract(due);

  for (std::size_t index = 0; index < bolts.size() && view.game.awaits() == Awaits::time; ++index) {
    const glm::vec3 head(view.bolt_position(index), 0);
    const glm::vec3 heading(to_vec(bolts[index].direction), 0);
    for (int puff = 0; puff < puffs; ++puff) {
      const float behind = std::min(spacing * (static_cast<float>(puff) + owed_puffs_),
                                    distance_flown(bolts[index], rules));
      particles.emit(styles::bolt_fire, head - heading * behind, 1, heading * 3.F);
    }
    particles.emit(styles::bolt_cinder, head, puffs > 0 ? 1 : 0, heading * 2.F);
  }
}

void Spells::draw(render::DrawList& list, const view::GameView& view, float time) const {
  // Bolts stop with the game, and would hang in the air after a defeat.
  if (view.game.awaits() == Awaits::time) {
    for (std::size_t index = 0; index < view.game.state().magic.bolts.size(); ++index) {
      draw_bolt(list, view, index, time);
    }
  }
  for (const Afterimage& image : afterimages_) {
    if (image.cast.spell == Spell::moon_ward) {
      draw_ring(list, view.game.rules(), image.progress);
    } else {
      draw_beam(list, image.cast, view.game.rules(), image.progress);
    }
  }
}

}  // namespace cataclysm::scene
