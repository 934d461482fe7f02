#include "scene/siege/volleys.hpp"

#include <algorithm>
#include <variant>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/motion.hpp"
#include "scene/siege/stance.hpp"
#include "scene/siege/strokes.hpp"
#include "scene/siege/styles.hpp"
#include "scene/tower.hpp"

namespace cataclysm::scene {
namespace {

using render::Colour;
using render::full_turn;
using render::GlowShape;
using render::Ink;
using Shape = Volleys::Shape;
using Trace = Volleys::Trace;

constexpr std::size_t max_traces = 64;

float seconds_of(Shape shape) {
  switch (shape) {
    case Shape::muzzle:
      return 0.16F;
    case Shape::gift:
      return 0.7F;
    case Shape::blast:
    case Shape::ripple:
      return 0.5F;
    default:
      return 0.3F;
  }
}

glm::vec3 in_world(Point point) {
  return {view::to_vec(point), 0};
}

void draw_muzzle(render::DrawList& list, const Trace& trace, float fade) {
  const glm::vec3 reach = (trace.to - trace.from) * trace.size * (1 + trace.progress * 0.5F);
  list.in_front.streak(GlowShape::flame, trace.from, trace.from + reach, trace.size * 0.3F,
                       Ink{trace.colour * 2.F, 0.8F} * fade);
  list.in_front.billboard(GlowShape::star, trace.from + reach * 0.2F, glm::vec2(trace.size * 0.7F),
                          {palette::gold * 3.F * fade});
  list.lights.push_back(
      {trace.from + glm::vec3(0, 0, 1), trace.size * 2.2F, trace.colour * 2.F * fade});
}

void draw_ray(render::DrawList& list, const Trace& trace, float fade) {
  const float width = trace.size * (1 - trace.progress * 0.7F);
  list.behind.streak(GlowShape::band, trace.from, trace.to, 0.3F * width,
                     Ink{trace.colour, 0.7F} * fade);
  list.in_front.streak(GlowShape::band, trace.from, trace.to, 0.09F * width,
                       {(trace.colour * 2.F + 0.5F) * fade});
  list.in_front.billboard(GlowShape::star, trace.to, glm::vec2(0.9F * width),
                          {trace.colour * 3.F * fade});
}

void draw_lightning(render::DrawList& list, const Trace& trace, float fade) {
  const int crackle = list.flashing < 1 ? 0 : static_cast<int>(trace.progress * 3);
  const render::Dice dice(trace.seed, crackle);
  // A leap between neighbours would be too short to see, so it arches over them.
  const glm::vec3 peak = (trace.from + trace.to) / 2.F + glm::vec3(0, 0.9F, 0);
  for (const glm::vec3& end : {trace.from, trace.to}) {
    draw_jag(list.in_front, end, peak, 0.3F, 0.17F * trace.size, dice,
             Ink{trace.colour * 0.7F, 0.5F} * fade);
    draw_jag(list.in_front, end, peak, 0.3F, 0.055F * trace.size, dice,
             {(trace.colour * 2.F + 1.F) * fade});
  }
  list.in_front.billboard(GlowShape::star, trace.to, glm::vec2(0.7F), {trace.colour * 3.F * fade});
}

/// A crown of tongues behind the figures, and a ring that stops at its true radius.
void draw_blast(render::DrawList& list, const Trace& trace, float fade) {
  constexpr int tongues = 9;
  const float spread = render::ease_out(trace.progress);
  const glm::vec3 ground(trace.to.x, 0, 0);
  const float early = render::ramp(0.7F, 0.1F, trace.progress) * list.flashing;
  draw_ground_ring(list.behind, ground, trace.size * (0.3F + 0.7F * spread), 0.11F,
                   {trace.colour * 1.6F * fade});
  render::Dice dice(trace.seed);
  for (int tongue = 0; tongue < tongues; ++tongue) {
    const float angle = full_turn / 2 * (static_cast<float>(tongue) + dice.unit()) / tongues;
    const glm::vec3 reach =
        spoke(angle, std::min(trace.size, 3.F) * dice.between(1.1F, 1.8F) * (0.4F + 0.6F * spread));
    const glm::vec3 root = ground + glm::vec3(0, 0.3F, 0) + reach * spread * 0.35F;
    list.behind.streak(GlowShape::flame, root, ground + reach, 0.42F * (1 - spread * 0.5F),
                       Ink{trace.colour * trace.colour * 1.3F, 0.95F} * early);
    list.behind.streak(GlowShape::flame, root, glm::mix(root, ground + reach, 0.65F),
                       0.2F * (1 - spread * 0.5F), {(trace.colour + 0.35F) * early});
  }
  list.in_front.billboard(GlowShape::star, trace.to, glm::vec2(1 + spread),
                          {trace.colour * 3.F * (early * early)}, dice.spread(3));
  list.lights.push_back(
      {trace.to + glm::vec3(0, 0.5F, 1), 2 + trace.size, trace.colour * 2.F * early});
}

/// A mote that is lobbed to whoever gains by it.
void draw_gift(render::DrawList& list, const Trace& trace) {
  constexpr int beads = 5;
  const Flight flight{trace.from, trace.to, 1.2F};
  const float along = render::smooth_ramp(0, 1, trace.progress);
  for (int bead = 0; bead < beads; ++bead) {
    const float left = 1 - static_cast<float>(bead) / beads;
    const glm::vec3 at = flight.at(along * (0.86F + 0.14F * left));
    list.in_front.billboard(bead == 0 ? GlowShape::star : GlowShape::shard, at,
                            glm::vec2(bead == 0 ? 0.55F : 0.12F * left),
                            {trace.colour * 3.F * left});
  }
}

void draw_trace(render::DrawList& list, const Trace& trace) {
  const float fade = 1 - trace.progress * trace.progress;
  const float flash = fade * list.flashing;
  const float spread = render::ease_out(trace.progress);
  switch (trace.shape) {
    case Shape::muzzle:
      draw_muzzle(list, trace, flash);
      break;
    case Shape::ray:
      draw_ray(list, trace, flash);
      break;
    case Shape::lightning:
      draw_lightning(list, trace, flash);
      break;
    case Shape::blast:
      draw_blast(list, trace, fade);
      break;
    case Shape::ripple:
      list.behind.billboard(GlowShape::ring, trace.to,
                            glm::vec2(trace.size * (0.3F + 0.7F * spread)),
                            {trace.colour * (1 - spread) * 1.5F * list.flashing});
      break;
    case Shape::gift:
      draw_gift(list, trace);
      break;
    case Shape::block:
      draw_hexagon(list.in_front, trace.to, glm::vec2(1.3F + 0.6F * spread),
                   {trace.colour * 3.F * flash});
      list.in_front.billboard(GlowShape::star, trace.to, glm::vec2(1.2F),
                              {trace.colour * 3.F * flash});
      break;
  }
}

/// For the effects whose lasting sign is on the raider or the sentry.
const render::ParticleStyle& particle_of(EffectKind kind) {
  switch (kind) {
    case EffectKind::poison:
      return styles::venom_puff;
    case EffectKind::slow:
      return styles::rime_spark;
    case EffectKind::knockback:
      return styles::dust_cloud;
    case EffectKind::split:
      return styles::split_pulse;
    case EffectKind::shards:
      return styles::shard_glint;
    case EffectKind::empower:
      return styles::healing_glint;
    default:
      return styles::gold_glint;
  }
}

}  // namespace

void Volleys::update(const view::GameView& view, float seconds, render::Particles& particles) {
  for (Trace& trace : traces_) {
    trace.progress += seconds / seconds_of(trace.shape);
  }
  std::erase_if(traces_, [](const Trace& trace) { return trace.progress >= 1; });
  for (const Event& event : view.events) {
    if (const auto* fired = std::get_if<SentryFired>(&event)) {
      show(*fired, view.game, particles);
    } else if (const auto* acted = std::get_if<EffectActed>(&event)) {
      show(*acted, view, particles);
    } else if (const auto* blocked = std::get_if<HitBlocked>(&event)) {
      add({.shape = Shape::block, .to = in_world(blocked->at), .colour = palette::witchfire});
    }
  }
}

void Volleys::add(Trace trace) {
  constexpr float same_place = 1.2F;
  constexpr float same_moment = 0.35F;
  // Several in one place and moment would add up to a glare, and say no more than one.
  const auto is_twin = [&](const Trace& other) {
    return other.shape == trace.shape && other.progress < same_moment &&
           glm::distance(other.from, trace.from) + glm::distance(other.to, trace.to) < same_place;
  };
  if (std::any_of(traces_.begin(), traces_.end(), is_twin)) {
    return;
  }
  if (traces_.size() == max_traces) {
    traces_.erase(traces_.begin());
  }
  trace.seed = ++made_;
  traces_.push_back(trace);
}

void Volleys::show(const SentryFired& fired, const Game& game, render::Particles& particles) {
  const std::optional<Stance> stance = stance_of(game, fired.plinth);
  if (!stance) {
    return;
  }
  const SentryModel& model = *stance->model;
  const Flight flight = stance->flight_to(in_world(fired.to));
  const glm::vec3 heading = flight.heading(0);
  if (stance->rules->pulses) {
    add({.shape = Shape::ripple, .to = stance->pivot(), .colour = model.glow, .size = 2.1F});
  } else if (stance->rules->shot_speed == Speed{}) {
    add({model.weapon == Weapon::spark ? Shape::lightning : Shape::ray, flight.from, flight.to,
         model.glow, fired.critical ? 1.7F : 1});
  } else if (model.weapon == Weapon::ball || model.weapon == Weapon::shell) {
    add({Shape::muzzle, flight.from, flight.from + heading, model.glow, 1.7F});
    particles.emit(styles::gun_smoke, flight.from + heading * 0.4F, 3, heading * 3.F);
    particles.emit(styles::fire_spark, flight.from, 3, heading * 8.F);
  }
}

void Volleys::show(const EffectActed& acted, const view::GameView& view,
                   render::Particles& particles) {
  const std::optional<Stance> stance =
      acted.plinth ? stance_of(view.game, *acted.plinth) : std::nullopt;
  const glm::vec3 tower = tower_foot(view.game.rules()) + glm::vec3(0, 3.9F, 2);
  const glm::vec3 source = stance ? stance->pivot() : tower;
  const glm::vec3 to = in_world(acted.to);
  const Colour colour = colour_of(acted.kind);
  const bool magical = stance && stance->model->weapon >= Weapon::ray;
  const Colour own = magical ? stance->model->glow : colour;
  switch (acted.kind) {
    case EffectKind::splash:
    case EffectKind::stun:
      add({.shape = Shape::blast, .to = to, .colour = own, .size = view::to_float(acted.radius)});
      particles.emit(styles::blast_smoke, to, magical ? 0 : 1, {0, 2, 0});
      particles.emit(magical ? styles::rime_spark : styles::stone_chip, {to.x, 0.3F, 0}, 4,
                     {0, 5, 0});
      break;
    case EffectKind::lightning:
      add({Shape::lightning, in_world(acted.from), to, own});
      break;
    case EffectKind::harm:
      add({Shape::ray, source, to, colour, 0.6F});
      break;
    case EffectKind::ward:
    case EffectKind::repair:
      add({Shape::gift, source, tower, colour});
      break;
    case EffectKind::mana:
    case EffectKind::heal:
      add({Shape::gift, source, glm::vec3(view.wizard_feet(), 0) + glm::vec3(0, 1.2F, 0), colour});
      break;
    default:
      particles.emit(particle_of(acted.kind),
                     acts_on_raiders(acted.kind) || is_raiders_own(acted.kind) ? to : source, 2);
  }
}

void Volleys::draw(render::DrawList& list) const {
  for (const Trace& trace : traces_) {
    draw_trace(list, trace);
  }
}

}  // namespace cataclysm::scene
