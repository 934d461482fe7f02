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
#include "scene/runes.hpp"

namespace cataclysm::scene {
namespace {

using render::full_turn;
using render::GlowShape;
using view::to_float;
using view::to_vec;

constexpr std::size_t max_afterimages = 8;
constexpr float ring_seconds = 0.65F;
constexpr float beam_seconds = 0.42F;
constexpr float staff_reach = 0.9F;
constexpr float puffs_per_second = 110;
constexpr float cinders_per_second = 28;
constexpr int max_puffs_per_frame = 8;

struct Beam {
  glm::vec3 from;
  glm::vec3 to;
};

/// It is shown from the staff's tip, and only down to the ground.
Beam beam_of(const SpellCast& cast, const Rules& rules) {
  const glm::vec3 origin(to_vec(cast.origin), 0);
  const glm::vec3 heading(to_vec(cast.direction), 0);
  const float range = to_float(rules.spells.void_lance.range);
  const float length = heading.y < 0 ? std::min(range, origin.y / -heading.y) : range;
  return {origin + heading * std::min(staff_reach, length / 2), origin + heading * length};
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
  // It grows more slowly than the bolt flies, because the wizard may be running after it.
  const float tail = std::min(distance_flown(bolt, view.game.rules()) * 0.6F, 1.7F);
  const render::Colour light = palette::ember * list.flicker(time, head.x);
  const glm::vec3 nose = head + heading * radius * 1.3F;

  list.in_front.billboard(GlowShape::halo, head, glm::vec2(radius * 4), {light * 0.35F});
  list.in_front.streak(GlowShape::flame, nose, head - heading * tail, radius * 1.35F,
                       {light * 0.7F + palette::cinder * 0.9F, 0.9F});
  list.in_front.streak(GlowShape::flame, nose, head - heading * tail * 0.4F, radius * 0.8F,
                       {palette::gold * 3.F});
  list.lights.push_back({head + glm::vec3(0, 0.2F, 0.6F), 4.5F, light * 3.F});
}

/// The circle that runs out along the ground, with a curtain of light rising from it.
void draw_ground_wave(render::DrawList& list, float radius, float fade) {
  constexpr int rays = 64;
  const glm::vec3 centre(0, 0.1F, 0);
  const glm::vec3 across(radius, 0, 0);
  const glm::vec3 toward(0, 0, radius * 0.45F);
  list.behind.arc(centre, across, toward, full_turn, 0.5F, {palette::arcane * 0.7F * fade});
  list.behind.arc(centre, across, toward, full_turn, 0.08F, {palette::pale_arcane * 2.F * fade});
  for (int ray = 0; ray < rays; ++ray) {
    render::Dice dice(ray);
    const float angle = full_turn * (static_cast<float>(ray) + dice.unit()) / rays;
    const glm::vec3 foot = centre + across * std::cos(angle) + toward * std::sin(angle);
    const glm::vec3 reach(0, dice.between(0.8F, 2.6F) * fade, 0);
    list.behind.streak(GlowShape::halo, foot - reach * 0.5F, foot + reach, 0.16F,
                       {palette::arcane * 0.9F * fade});
  }
}

/// The dome over it, lettered around its edge.
void draw_dome(render::DrawList& list, float radius, float fade) {
  constexpr int runes = 26;
  const auto hoop = [&](float share, float half_width, render::Colour colour) {
    list.behind.arc({}, {radius * share, 0, 0}, {0, radius * share, 0}, full_turn / 2, half_width,
                    {colour * fade});
  };
  list.afar.arc({}, {radius * 0.9F, 0, 0}, {0, radius * 0.9F, 0}, full_turn / 2, radius * 0.18F,
                {palette::arcane * 0.26F * fade});
  hoop(0.985F, 0.35F, palette::arcane * 0.6F);
  hoop(1, 0.07F, palette::pale_arcane * 2.F);
  hoop(0.87F, 0.05F, palette::arcane * 1.2F);
  for (int rune = 0; rune < runes; ++rune) {
    const float angle = full_turn / 2 * (static_cast<float>(rune) + 0.5F) / runes;
    const glm::vec3 outward = glm::vec3(std::cos(angle), std::sin(angle), 0) * radius;
    draw_rune(list.behind, rune, outward * 0.93F, glm::vec3(outward.y, -outward.x, 0) * 0.022F,
              outward * 0.035F, {palette::pale_arcane * 1.6F * fade});
  }
}

void draw_ring(render::DrawList& list, const Rules& rules, float progress) {
  const float spread = render::ease_out(render::ramp(0, 0.5F, progress));
  const float radius = to_float(rules.spells.moon_ward.range) * glm::mix(0.25F, 1.F, spread);
  const float fade = render::smooth_ramp(1, 0.25F, progress) * list.flashing;
  draw_ground_wave(list, radius, fade);
  draw_dome(list, radius, fade);
  for (const float x : {-radius, radius}) {
    list.lights.push_back({{x * 0.9F, 1.5F, 1}, 6, palette::arcane * 3.F * fade});
  }
}

/// A strand of lightning that coils about the beam.
void draw_coil(render::DrawList& list, const Beam& beam, glm::vec3 side, render::Dice dice,
               render::Ink ink) {
  constexpr int kinks = 22;
  glm::vec3 last = beam.from;
  for (int kink = 1; kink <= kinks; ++kink) {
    const float along = static_cast<float>(kink) / kinks;
    const float swing = dice.spread(1) * 2 * std::sqrt(along * (1 - along));
    const glm::vec3 next = glm::mix(beam.from, beam.to, along) + side * swing;
    list.in_front.streak(GlowShape::band, last, next, 0.05F, ink);
    last = next;
  }
}

void draw_beam(render::DrawList& list, const SpellCast& cast, const Rules& rules, float progress) {
  const Beam beam = beam_of(cast, rules);
  const float fade = (1 - progress * progress) * list.flashing;
  const float half_width = std::max(to_float(rules.spells.void_lance.half_width), 0.15F);
  const float width = half_width * (1 - progress) * (1 + render::ramp(0.2F, 0, progress) * 0.5F);

  // Only its core passes in front of those whom it pierces.
  list.behind.streak(GlowShape::flame, beam.from, beam.to, width * 2.4F,
                     {palette::arcane * 0.08F * fade, 0.6F * fade});
  list.behind.streak(GlowShape::band, beam.from, beam.to, width * 1.7F,
                     {palette::arcane * 1.4F * fade, fade});
  list.in_front.streak(GlowShape::band, beam.from, beam.to, width * 0.75F,
                       {palette::arcane * 1.2F * fade, fade});
  list.in_front.streak(GlowShape::band, beam.from, beam.to, width * 0.3F,
                       {palette::pale_arcane * 3.F * fade});
  for (const glm::vec3& end : {beam.from, beam.to}) {
    list.behind.billboard(GlowShape::star, end, glm::vec2(width * 3.5F),
                          {palette::pale_arcane * 3.F * fade});
  }
  const glm::vec3 side =
      glm::vec3(-to_float(cast.direction.y), to_float(cast.direction.x), 0) * half_width * 1.4F;
  const int crackle = list.flashing < 1 ? 0 : static_cast<int>(progress * 7);
  for (const int strand : {0, 1}) {
    draw_coil(list, beam, side, render::Dice(strand, crackle), {palette::magenta * 2.5F * fade});
  }
  for (const float along : {0.25F, 0.7F}) {
    list.lights.push_back({glm::mix(beam.from, beam.to, along) + glm::vec3(0, 0.5F, 1), 7,
                           palette::arcane * 1.5F * fade});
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
  cinder_clock_ += seconds * cinders_per_second;
  const bool sheds_cinder = cinder_clock_ >= 1;
  cinder_clock_ = glm::fract(cinder_clock_);

  for (std::size_t index = 0; index < bolts.size() && view.game.awaits() == Awaits::time; ++index) {
    const glm::vec3 head(view.bolt_position(index), 0);
    const glm::vec3 heading(to_vec(bolts[index].direction), 0);
    for (int puff = 0; puff < puffs; ++puff) {
      const float behind = std::min(spacing * (static_cast<float>(puff) + owed_puffs_),
                                    distance_flown(bolts[index], rules));
      particles.emit(styles::bolt_fire, head - heading * behind, 1, heading * 7.F);
    }
    particles.emit(styles::bolt_cinder, head, sheds_cinder ? 1 : 0, heading * 2.F);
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
