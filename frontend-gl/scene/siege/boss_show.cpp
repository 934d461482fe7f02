#include "scene/siege/boss_show.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include <glm/common.hpp>

#include "render/motion.hpp"
#include "scene/fire.hpp"
#include "scene/siege/boss_warnings.hpp"
#include "scene/siege/strokes.hpp"
#include "scene/siege/styles.hpp"

namespace cataclysm::scene {
namespace {

using render::Colour;
using render::Dice;
using render::full_turn;
using render::GlowShape;
using render::Ink;
using view::to_float;

constexpr float herald_seconds = 2;
constexpr float aftermath_seconds = 1.1F;
constexpr float darkening_rate = 6;
constexpr glm::vec3 overhead(0, 1, 0);

/// Calls `visit` with the x and the number of each place, `spacing` apart, that is in view.
template <class Visit>
void along_road(const render::Camera& camera, float spacing, Visit visit) {
  const float reach = camera.half_width_at(0) + spacing;
  const auto last = static_cast<int>((camera.eye.x + reach) / spacing);
  for (auto place = static_cast<int>((camera.eye.x - reach) / spacing); place <= last; ++place) {
    visit(static_cast<float>(place) * spacing, place);
  }
}

/// The whole road heaves, and most of all where sentries are stunned.
void draw_quake(render::DrawList& list, float mark, float radius, float progress) {
  along_road(list.camera, 1.1F, [&](float x, int place) {
    const float age = progress - std::abs(x - mark) * 0.003F;
    const float heave = render::ramp(-0.06F, 0.04F, age) * render::smooth_ramp(0.8F, 0.25F, age);
    const float height =
        (std::abs(x - mark) < radius ? 1.7F : 0.95F) * Dice(place, 1).between(0.6F, 1);
    draw_upthrust(list, x, height * heave, place);
  });
  const glm::vec3 middle(list.camera.eye.x, 0.1F, 1.8F);
  const glm::vec3 reach(list.camera.half_width_at(0) + 1, 0, 0);
  const float fade = render::ramp(0.7F, 0, progress) * list.flashing;
  draw_jag(list.behind, middle - reach, middle + reach, 0.22F, 0.16F, Dice(0),
           {palette::ember * 2.5F * fade});
}

void draw_crater(render::DrawList& list, float mark, float radius, float progress, float time) {
  constexpr int fires = 6;
  const glm::vec3 floor(mark, 0.06F, 0);
  const float fade = 1 - progress * progress;
  const float blaze = render::ramp(0.45F, 0, progress) * list.flashing;
  list.behind.decal(GlowShape::disc, floor, glm::vec2(radius * 1.3F),
                    Ink{palette::cinder * 0.3F, 0.9F} * fade);
  draw_shaft(list.behind, floor, {radius * 1.3F, 11}, Ink{palette::ember * 2.F, 0.6F} * blaze);
  draw_ground_ring(list.behind, floor, radius * (1 + render::ease_out(progress)), 0.16F,
                   {palette::ember * 3.F * blaze});
  for (int fire = 0; fire < fires; ++fire) {
    Dice dice(fire);
    const float across = (static_cast<float>(fire) + 0.5F) / fires * 2 - 1;
    draw_fire(list, floor + glm::vec3(across * radius, 0, dice.spread(1)),
              dice.between(1, 1.9F) * fade, time + dice.unit());
  }
  list.lights.push_back({floor + glm::vec3(0, 2, 2), 10, palette::ember * 5.F * blaze});
}

void draw_stare(render::DrawList& list, glm::vec3 eye, glm::vec3 tower, float progress) {
  const Colour stare = colour_of(Mechanic::gaze);
  const float left = render::ramp(0.7F, 0, progress);
  const float fade = std::sqrt(left) * list.flashing;
  list.behind.streak(GlowShape::band, eye, tower, 2 * left, Ink{stare * 1.5F, 1} * fade);
  list.in_front.streak(GlowShape::band, eye, tower, 0.5F * left, {(stare * 2.F + 1.F) * fade});
  for (const int strand : {0, 1}) {
    draw_jag(list.in_front, eye, tower, 0.8F, 0.06F, Dice(strand), {stare * 3.F * fade});
  }
  list.in_front.billboard(GlowShape::star, tower, glm::vec2(5 * left), {stare * 4.F * fade});
  list.lights.push_back({tower + glm::vec3(0, 0, 2), 9, stare * 5.F * fade});
}

/// The beam falls to pieces, like glass.
void draw_broken_stare(render::DrawList& list, glm::vec3 eye, glm::vec3 tower, float progress) {
  constexpr int splinters = 26;
  for (int splinter = 0; splinter < splinters; ++splinter) {
    Dice dice(splinter);
    const glm::vec3 at = glm::mix(eye, tower, dice.unit()) +
                         dice.spread({1.5F, 2, 0}) * render::ease_out(progress) -
                         overhead * 4.F * progress * progress;
    list.in_front.billboard(GlowShape::shard, at, glm::vec2(0.5F, 0.16F) * (1 - progress),
                            {colour_of(Mechanic::gaze) * 2.F + 0.2F, 1}, dice.spread(8) * progress);
  }
}

/// Spears of the void fall everywhere but in the shelter.
void draw_nightfall(render::DrawList& list, float mark, float radius, float progress) {
  along_road(list.camera, 1.2F, [&](float x, int place) {
    Dice dice(place);
    const float age = render::ramp(0, 0.55F, progress - dice.between(0, 0.08F));
    if (std::abs(x - mark) < radius + 0.3F || age >= 1) {
      return;
    }
    const glm::vec3 foot(x, 0, dice.spread(1));
    const glm::vec3 top = foot + overhead * dice.between(7, 15) * (1 - age * age);
    list.behind.streak(GlowShape::flame, top, foot, 0.24F * (1 - age),
                       {palette::arcane * 1.8F * list.flashing, 1});
    list.behind.streak(GlowShape::flame, top, foot, 0.12F * (1 - age), {.cover = 1});
    list.behind.billboard(GlowShape::star, foot, glm::vec2(1.3F * (1 - age)),
                          {palette::pale_arcane * 2.F * list.flashing});
  });
  draw_shaft(list.behind, {mark, 0, 0}, {radius * 1.6F, 14},
             {palette::gold * 0.6F * (1 - progress)});
}

void draw_aftermath(render::DrawList& list, const BossShow::Aftermath& aftermath,
                    const Rules& rules, float time) {
  const BossAttacked& attack = aftermath.attack;
  const CampaignRules::Boss& boss = rules.of(attack.boss);
  const float mark = to_float(attack.mark);
  const float radius = to_float(boss.radius);
  switch (boss.mechanic) {
    case Mechanic::quake:
      draw_quake(list, mark, attack.answered ? 0 : radius, aftermath.progress);
      break;
    case Mechanic::meteor:
      draw_crater(list, mark, radius, aftermath.progress, time);
      break;
    case Mechanic::gaze:
      (attack.answered ? draw_broken_stare : draw_stare)(list, {view::to_vec(attack.from), 0},
                                                         gaze_target(rules), aftermath.progress);
      break;
    case Mechanic::eclipse:
      draw_nightfall(list, mark, radius, aftermath.progress);
      break;
  }
}

void throw_debris(const BossAttacked& attack, const view::GameView& view,
                  render::Particles& particles) {
  const Mechanic mechanic = view.game.rules().of(attack.boss).mechanic;
  const glm::vec3 mark(to_float(attack.mark), 0.6F, 0);
  if (stuns_locally(mechanic)) {
    particles.emit(styles::blast_smoke, mark, 8, overhead * 3.F);
    particles.emit(styles::fireball, mark, mechanic == Mechanic::meteor ? 7 : 0, overhead * 4.F);
    particles.emit(styles::stone_chip, mark, 26, overhead * 8.F);
    particles.emit(styles::fire_spark, mark, 30, overhead * 8.F);
  } else if (mechanic == Mechanic::gaze && !attack.answered) {
    particles.emit(styles::stone_chip, gaze_target(view.game.rules()), 24, overhead * 3.F);
  }
  if (attack.answered) {
    const glm::vec3 chest = glm::vec3(view.wizard_feet(), 0) + overhead;
    particles.emit(styles::gold_pulse, chest);
    particles.emit(styles::gold_glint, chest, 14);
  }
}

/// A ring of its colour turns under it.
void draw_presence(render::DrawList& list, glm::vec3 foot, float radius, Colour colour,
                   float time) {
  list.behind.decal(GlowShape::halo, foot + overhead * 0.05F, glm::vec2(radius * 2),
                    {colour * 0.5F});
  for (const float third : {0.F, 1.F, 2.F}) {
    const float angle = time * 0.8F + third * full_turn / 3;
    const glm::vec3 axis(std::cos(angle), 0, std::sin(angle));
    list.behind.arc(foot + overhead * 0.08F, axis * radius, glm::vec3(-axis.z, 0, axis.x) * radius,
                    full_turn / 4, 0.08F, {colour * 2.F});
  }
}

/// They cross the whole field, so an entry far out of view is seen, and its side is plain.
void draw_herald(render::DrawList& list, const BossShow::Herald& herald) {
  constexpr float reach = 46;
  const float fade = 1 - herald.progress;
  for (const float delay : {0.F, 0.12F, 0.24F}) {
    const float radius = reach * render::ramp(delay, 1, herald.progress);
    const Colour light = herald.colour * fade * (1 - delay * 3) * list.flashing;
    list.behind.arc(herald.at, {radius, 0, 0}, overhead * radius, full_turn, 0.14F, {light * 3.F});
    list.behind.arc(herald.at, {radius, 0, 0}, overhead * radius, full_turn, std::min(radius, 1.1F),
                    {light * 0.45F});
  }
  draw_shaft(list.behind, {herald.at.x, 0, 0}, {3.5F * fade, 22},
             {herald.colour * 2.F * fade * list.flashing});
}

float darkness_of(const std::optional<Warning>& warning) {
  return warning && warning->mechanic == Mechanic::eclipse ? 0.75F + 0.25F * warning->progress : 0;
}

}  // namespace

BossShow::BossShow(const Game& game)
    : darkness_(darkness_of(warning_in({game, game}))),
      shelter_(to_float(game.state().campaign.boss.mark)),
      hits_(game.state().campaign.boss.hits) {}

void BossShow::update(const view::GameView& view, float seconds, render::Particles& particles) {
  const auto play_on = [seconds](auto& moment, float length) {
    if (moment) {
      moment->progress += seconds / length;
      if (moment->progress >= 1) {
        moment.reset();
      }
    }
  };
  play_on(herald_, herald_seconds);
  play_on(aftermath_, aftermath_seconds);
  for (const Event& event : view.events) {
    hear(event, view, particles);
  }
  const std::optional<Warning> warning = warning_in(view);
  darkness_ += (darkness_of(warning) - darkness_) * render::catch_up(darkening_rate, seconds);
  if (warning) {
    shelter_ = warning->mark.x;
    if (warning->mechanic == Mechanic::gaze && warning->hits > hits_) {
      particles.emit(styles::gold_pulse, warning->boss);
      particles.emit(styles::pale_spark, warning->boss, 16);
    }
  }
  hits_ = view.game.state().campaign.boss.hits;
}

void BossShow::hear(const Event& event, const view::GameView& view, render::Particles& particles) {
  const CampaignRules::Boss& boss = view.game.campaign()->boss();
  if (const auto* entered = std::get_if<BossEntered>(&event)) {
    if (const std::optional<std::size_t> row = view.game.state().raiders.row_of(entered->id)) {
      herald_ = Herald{{view.raider_centre(*row), 0}, colour_of(boss.mechanic)};
    }
  } else if (const auto* attack = std::get_if<BossAttacked>(&event)) {
    aftermath_ = Aftermath{*attack};
    throw_debris(*attack, view, particles);
  } else if (const auto* banished = std::get_if<RaiderBanished>(&event)) {
    if (banished->kind == boss.raider) {
      herald_ = Herald{{view::to_vec(banished->at), 0}, palette::gold};
      particles.emit(styles::gold_glint, herald_->at, 40, overhead);
      particles.emit(styles::arcane_mote, herald_->at, 30);
    }
  }
}

void BossShow::draw(render::DrawList& list, const view::GameView& view, float time) const {
  const Game& game = view.game;
  const CampaignRules::Boss& boss = game.campaign()->boss();
  if (darkness_ > 0.01F) {
    draw_darkness(list, shelter_, to_float(boss.radius), darkness_);
  }
  if (const std::optional<std::size_t> row =
          game.state().raiders.row_of(game.state().campaign.boss.id)) {
    draw_presence(list, {view.raider_centre(*row).x, 0, 0},
                  to_float(game.raider(*row).radius) + 0.9F, colour_of(boss.mechanic), time);
  }
  if (herald_) {
    draw_herald(list, *herald_);
  }
  if (aftermath_) {
    draw_aftermath(list, *aftermath_, game.rules(), time);
  }
  if (const std::optional<Warning> warning = warning_in(view)) {
    draw_warning(list, *warning, time);
  }
}

}  // namespace cataclysm::scene
