#include "scene/diorama/duel.hpp"

#include <cmath>
#include <variant>

#include <glm/common.hpp>

#include "cataclysm/overloaded.hpp"

#include "render/motion.hpp"
#include "scene/particle_styles.hpp"

namespace cataclysm::scene::diorama {
namespace {

using art::Clip;
using render::GlowShape;
using render::ramp;
using render::smooth_ramp;

constexpr float impact = view::Bout::impact;
/// How far through their beats a lunge begins, and a spell leaves the hand.
constexpr float lunge = 0.22F;
constexpr float release = 0.13F;
constexpr float arms_length = 1.45F;
constexpr glm::vec3 blow_height{0, 1.3F, 0};
/// A spell that fails gets this share of the way.
constexpr float fizzled_reach = 0.45F;

constexpr render::ParticleStyle punch_flash = styles::flash(palette::gold * 0.8F, 1.3F);
constexpr render::ParticleStyle fire_ring = styles::pulse(palette::ember * 0.8F, 1.5F, 0.3F);
constexpr render::ParticleStyle critical_ring = styles::pulse(palette::gold, 2.8F, 0.4F);
constexpr render::ParticleStyle critical_flash = styles::flash(palette::gold, 3.2F);
constexpr render::ParticleStyle fire_cloud =
    styles::cloud({palette::ember * 1.6F, 0.3F}, 0.9F, 0.4F);
constexpr render::ParticleStyle hex_cloud =
    styles::cloud({palette::arcane * 1.4F, 0.3F}, 0.9F, 0.4F);
constexpr render::ParticleStyle smoke =
    styles::cloud({palette::ash.albedo * 1.6F, 0.8F}, 0.5F, 0.9F);

/// Rises from 0 to 1 and falls back, between the two.
float bump(float from, float to, float value) {
  return std::sin(ramp(from, to, value) * render::full_turn / 2);
}

glm::vec3 mark_of(Fighter side, const Marks& marks) {
  return side == Fighter::climber ? marks.climber : marks.foe;
}

Fighter other(Fighter side) {
  return side == Fighter::climber ? Fighter::monster : Fighter::climber;
}

glm::vec3 forward_of(Fighter side) {
  return {side == Fighter::climber ? 1 : -1, 0, 0};
}

Acting punching(float progress, float gap) {
  constexpr float contact = impact - 0.05F;
  const float drawn_back = 0.35F * bump(0, lunge * 1.4F, progress);
  const float out = smooth_ramp(lunge, impact, progress) * smooth_ramp(1, 0.6F, progress);
  const bool winds_up = progress < contact;
  return {.clip = winds_up ? Clip::windup : Clip::strike,
          .progress = winds_up ? ramp(0, lunge, progress) : ramp(contact, 1, progress),
          .advance = (gap - arms_length) * out - drawn_back,
          .hop = 0.22F * (bump(lunge, impact, progress) + bump(0.65F, 1, progress)),
          .lean = 0.12F * out - 0.3F * drawn_back};
}

Acting casting(float progress) {
  if (progress < release) {
    return {.clip = Clip::windup, .progress = progress / release};
  }
  return {.clip = progress < 0.75F ? Clip::cast : Clip::idle,
          .progress = ramp(release, 0.75F, progress),
          .advance = -0.2F * bump(release, 0.7F, progress)};
}

Acting suffering(const BlowStruck& blow, float progress) {
  if (progress < impact || blow.damage == 0) {
    return {};
  }
  const float since = ramp(impact, 1, progress);
  const float reel = bump(0, 1, std::sqrt(since)) * (blow.critical ? 1.9F : 1);
  return {.clip = since < 0.85F ? Clip::hurt : Clip::idle,
          .progress = since,
          .advance = -0.45F * reel,
          .hop = blow.critical ? 0.4F * bump(0, 0.7F, since) : 0,
          .lean = -0.13F * reel,
          .flash = 1 - since};
}

/// One who fails trips, and is dragged back to his mark.
Acting fleeing(bool escaped, float progress) {
  constexpr float run = 2.6F;
  if (escaped || progress < impact) {
    return {.clip = Clip::walk,
            .progress = progress * 1.6F,
            .advance = -run * progress,
            .turns_tail = true};
  }
  return {.clip = Clip::hurt,
          .progress = ramp(impact, 1, progress),
          .advance = -run * impact * smooth_ramp(1, 0.55F, progress),
          .lean = -0.4F * bump(impact, 0.9F, progress),
          .turns_tail = progress < 0.8F};
}

Acting perishing(float progress) {
  if (progress < impact) {
    return {.clip = Clip::hurt,
            .progress = 1,
            .advance = 0.06F * std::sin(progress * 90),
            .flash = progress / impact};
  }
  return {.clip = Clip::banish, .progress = ramp(impact, 0.9F, progress)};
}

Acting leaping(float share, float height) {
  if (share <= 0 || share >= 1) {
    return {};
  }
  return {.clip = share < 0.5F ? Clip::jump : Clip::fall,
          .progress = glm::fract(share * 2),
          .hop = height * bump(0, 1, share)};
}

/// Where a spell is once `share` of its flight is over.
glm::vec3 flight_of(const BlowStruck& blow, const Marks& marks, float share) {
  const glm::vec3 hand = mark_of(blow.by, marks) + blow_height + forward_of(blow.by) * 0.8F;
  const glm::vec3 target = mark_of(other(blow.by), marks) + blow_height;
  if (blow.damage == 0) {
    return glm::mix(hand, target, fizzled_reach * render::ease_out(share)) -
           glm::vec3(0, 0.35F * share * share, 0);
  }
  return glm::mix(hand, target, share) + glm::vec3(0, 0.3F * bump(0, 1, share), 0);
}

void draw_spell(render::DrawList& list, const BlowStruck& blow, const Marks& marks, float progress,
                float time) {
  constexpr int tongues = 7;
  const bool is_fire = blow.by == Fighter::climber;
  const render::Colour hot = is_fire ? palette::ember : palette::magenta;
  const render::Colour cool = is_fire ? palette::cinder : palette::arcane;
  const float share = ramp(release, impact, progress);
  const float size = ramp(0, release, progress) * (blow.damage == 0 ? 0.8F - 0.6F * share : 1);
  const glm::vec3 ball = flight_of(blow, marks, share);
  for (int tongue = tongues; tongue > 0; --tongue) {
    const float age = static_cast<float>(tongue) / tongues;
    const glm::vec3 root = flight_of(blow, marks, share * (1 - 0.5F * age));
    const glm::vec3 lick =
        glm::vec3(0, 0.3F * std::sin(time * 30 + age * 23), 0) - forward_of(blow.by);
    list.in_front.streak(GlowShape::flame, root - lick * 0.3F * size, root + lick * 0.8F * size,
                         0.36F * size * (1.2F - age), {glm::mix(hot, cool, age) * 1.6F, 0.8F});
  }
  list.behind.billboard(GlowShape::halo, ball, glm::vec2(2.2F * size),
                        {hot * 0.7F * list.flashing});
  list.in_front.billboard(GlowShape::disc, ball, glm::vec2(0.42F * size), {hot * 2.5F, 1});
  list.in_front.billboard(GlowShape::disc, ball, glm::vec2(0.26F * size), {palette::cream * 3.F});
  list.lights.push_back({ball, 6, hot * 4.F * size * list.flashing});
}

void draw_rush(render::DrawList& list, Fighter by, const Marks& marks, float progress) {
  const float strength = bump(lunge, 0.6F, progress);
  const glm::vec3 from = mark_of(by, marks);
  for (const float height : {0.6F, 1.1F, 1.6F}) {
    const glm::vec3 tail = from + glm::vec3(0, height, 0) - forward_of(by) * (height - 0.6F) * 0.4F;
    list.behind.streak(GlowShape::shard, tail, tail + forward_of(by) * 1.8F, 0.04F,
                       {palette::cream * strength});
  }
}

float emit_blow(const BlowStruck& blow, const Marks& marks, render::Particles& particles) {
  const bool by_climber = blow.by == Fighter::climber;
  if (blow.damage == 0) {
    particles.emit(smoke, flight_of(blow, marks, 1), 6);
    particles.emit(styles::bolt_cinder, flight_of(blow, marks, 1), 5);
    return 0;
  }
  const glm::vec3 ahead = forward_of(blow.by);
  const glm::vec3 struck = mark_of(other(blow.by), marks) + blow_height - ahead * 0.35F;
  if (blow.attack == Attack::spell) {
    particles.emit(by_climber ? styles::fire_flash : styles::arcane_flash, struck);
    particles.emit(by_climber ? fire_cloud : hex_cloud, struck, 5);
    particles.emit(by_climber ? fire_ring : styles::banish_pulse, struck);
    particles.emit(by_climber ? styles::fire_spark : styles::arcane_spark, struck, 22, ahead * 2.F);
  } else {
    particles.emit(by_climber ? punch_flash : styles::wound_flash, struck);
    particles.emit(by_climber ? styles::fire_spark : styles::wound_spark, struck, 12, ahead * 5.F);
    particles.emit(styles::footfall, struck - blow_height, 4);
  }
  if (blow.critical) {
    particles.emit(critical_flash, struck);
    particles.emit(critical_ring, struck);
    particles.emit(styles::gold_glint, struck, 9);
    return 1;
  }
  return by_climber ? 0.3F : 0.5F;
}

}  // namespace

Acting acting_of(const view::Bout& bout, Fighter side, const Marks& marks) {
  if (!bout.beat) {
    return {};
  }
  const float progress = bout.progress;
  const bool is_climber = side == Fighter::climber;
  const Acting bristling{.clip = Clip::windup, .progress = progress};
  const Overloaded act{
      [&](const FightBegan& fight) {
        const Acting greeting = fight.opening ? Acting{} : bristling;
        return is_climber ? leaping(progress / 0.7F, 0.6F) : greeting;
      },
      [&](const BlowStruck& blow) {
        if (blow.by != side) {
          return suffering(blow, progress);
        }
        return blow.attack == Attack::spell ? casting(progress)
                                            : punching(progress, marks.foe.x - marks.climber.x);
      },
      [&](const FlightTried& flight) {
        return is_climber ? fleeing(flight.escaped, progress) : bristling;
      },
      [&](const ItemUsed&) { return is_climber ? Acting{Clip::cast, progress} : Acting{}; },
      [&](const MonsterSlain&) {
        return is_climber ? leaping(ramp(0.55F, 1, progress), 0.4F) : perishing(progress);
      },
      [](const auto&) { return Acting{}; },
  };
  return std::visit(act, *bout.beat);
}

void draw_beat(render::DrawList& list, const view::Bout& bout, const Marks& marks, float time) {
  const BlowStruck* blow = bout.beat ? std::get_if<BlowStruck>(&*bout.beat) : nullptr;
  if (blow == nullptr) {
    return;
  }
  if (blow->attack == Attack::punch) {
    draw_rush(list, blow->by, marks, bout.progress);
  } else if (bout.progress < impact) {
    draw_spell(list, *blow, marks, bout.progress, time);
  }
}

float emit_beat(const Event& event, const Marks& marks, render::Particles& particles) {
  if (const auto* blow = std::get_if<BlowStruck>(&event)) {
    return emit_blow(*blow, marks, particles);
  }
  if (std::holds_alternative<FlightTried>(event)) {
    particles.emit(styles::footfall, marks.climber - forward_of(Fighter::climber), 8);
  } else if (std::holds_alternative<MonsterSlain>(event)) {
    particles.emit(styles::arcane_flash, marks.foe + blow_height);
    particles.emit(styles::banish_pulse, marks.foe + blow_height);
    particles.emit(styles::void_smoke, marks.foe + blow_height, 5);
    particles.emit(styles::arcane_spark, marks.foe + blow_height, 18);
    particles.emit(styles::arcane_mote, marks.foe + blow_height, 12);
    return 0.4F;
  }
  return 0;
}

}  // namespace cataclysm::scene::diorama
