#include "scene/siege/sentries.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include <glm/common.hpp>

#include "render/motion.hpp"
#include "scene/siege/plinth_models.hpp"
#include "scene/siege/stance.hpp"
#include "scene/siege/strokes.hpp"

namespace cataclysm::scene {
namespace {

using render::Colour;
using render::full_turn;
using render::GlowShape;
using render::Pose;
using view::to_float;
using Post = Sentries::Post;

constexpr float rising_seconds = 0.55F;
constexpr float recoil_seconds = 0.4F;
constexpr float blessing_seconds = 1;
constexpr float turning_rate = 14;
constexpr float lowest_pitch = -0.4F;
constexpr float highest_pitch = 1.2F;
/// Side on, it is still turned this far toward the viewer, to show its depth.
constexpr float three_quarter = 0.26F;
constexpr Colour fill(0.6F);

float resting_pitch(Weapon weapon) {
  return weapon == Weapon::shell ? 1 : 0.14F;
}

/// Its last target while that is in range, or else the nearest that soon will be.
std::optional<std::size_t> watched_row(const Game& game, const Post& post, const Stance& stance) {
  constexpr Length foresight = Length::whole(3);
  const Raiders& raiders = game.state().raiders;
  Length nearest = stance.sentry->figures.range + foresight;
  std::optional<std::size_t> watched;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    const Length distance = abs(raiders.x[row] - post.x);
    if (raiders.id[row] == post.target && distance <= stance.sentry->figures.range) {
      return row;
    }
    if (distance < nearest) {
      nearest = distance;
      watched = row;
    }
  }
  return watched;
}

void aim(Post& post, const view::GameView& view, const Stance& stance, float share) {
  float facing = std::copysign(1.F, stance.seat.x);
  float pitch = resting_pitch(stance.model->weapon);
  if (const std::optional<std::size_t> row = watched_row(view.game, post, stance)) {
    const glm::vec3 heading = stance.flight_to({view.raider_centre(*row), 0}).heading(0);
    facing = std::copysign(1.F, heading.x);
    pitch = std::clamp(std::asin(std::clamp(heading.y, -1.F, 1.F)), lowest_pitch, highest_pitch);
  }
  const bool stunned = stance.sentry->stunned > Duration{};
  post.daze += ((stunned ? 1.F : 0.F) - post.daze) * share;
  post.facing += (facing - post.facing) * (stunned && share < 1 ? 0 : share);
  post.pitch += ((stunned ? lowest_pitch : pitch) - post.pitch) * share;
}

/// In a wave, a sentry behind the hero darkens, or he would be lost among its colours.
float shade_wanted(const State& state, const Post& post) {
  constexpr float hidden_within = 1.3F;
  constexpr float clear_beyond = 2.4F;
  const float distance = to_float(abs(state.wizard.position.x - post.x));
  return state.phase == Phase::raid ? render::ramp(clear_beyond, hidden_within, distance) : 0;
}

/// The share of its colour and glow that the shade leaves.
float brightness_of(const Post& post) {
  constexpr float in_full_shade = 0.16F;
  return glm::mix(1.F, in_full_shade, post.shade);
}

/// From 1 as it fires, back to 0.
float kick_of(const Post& post) {
  const float left = render::ramp(recoil_seconds, 0, post.since_fired);
  return left * left;
}

bool is_loaded(const Game& game, const Sentry& sentry) {
  constexpr float reloaded_with = 0.6F;
  return game.state().phase != Phase::raid ||
         to_float(sentry.reload) < to_float(sentry.figures.interval) * reloaded_with;
}

/// It springs a little past its size as it rises, and again at a blessing.
float swell_of(const Post& post) {
  const float risen = render::ramp(0, rising_seconds, post.since_raised);
  const float blessed = render::ramp(0, blessing_seconds / 2, post.since_blessed);
  return render::ease_out(risen) + 0.16F * std::sin(risen * full_turn / 2) +
         0.12F * std::sin(blessed * full_turn / 2);
}

void draw_body(render::DrawList& list, const Post& post, const Stance& stance, bool loaded,
               float time) {
  const SentryModel& model = *stance.model;
  const float kick = kick_of(post);
  const float gleam =
      render::ramp(blessing_seconds, 0, std::min(post.since_raised, post.since_blessed));
  const Colour tint = glm::mix(Colour(1), Colour(0.4F, 0.42F, 0.55F), post.daze);
  const render::Finish finish{
      .tint = tint * brightness_of(post),
      .shine = (1 + kick * list.flashing) * (1 - 0.85F * post.daze) * brightness_of(post),
      .fill = fill + palette::gold * gleam * gleam * 2.5F * list.flashing};
  // It turns with the line of sight, or one at the screen's edge would be seen from behind.
  const glm::vec3 to_eye = list.camera.eye - stance.seat;
  const glm::mat4 seat = Pose{stance.seat,
                              glm::vec3(stance.scale * swell_of(post)),
                              {0, std::atan2(to_eye.x, to_eye.z), 0}}
                             .matrix();
  const float yaw = -full_turn / 4 + post.facing * (full_turn / 4 - three_quarter);
  const float recoil = kick * (model.weapon == Weapon::arrow ? 0.08F : 0.34F);
  const glm::mat4 turret = seat * Pose{.angles = {0, yaw, recoil * 0.2F}}.matrix();
  const float sway = 0.025F * std::sin(time * 1.7F + stance.seat.x);
  const glm::mat4 arm =
      turret * Pose{.position = {model.pivot, 0}, .angles = {0, 0, post.pitch + sway}}.matrix() *
      Pose{{-recoil, 0, 0}}.matrix();
  list.pose(model.base.model, seat, finish);
  list.pose(model.turret.model, turret, finish);
  list.pose(model.arm.model, arm, finish);
  list.pose((loaded ? model.cocked : model.loosed).model, arm, finish);

  Pose afloat{.position = {0, model.pivot.y + sway * 2.5F - 0.15F * post.daze, 0},
              .scale = glm::vec3(1 + 0.14F * kick),
              .angles = {0, post.facing * 0.3F, post.daze * 0.25F}};
  list.pose(model.heart.model, seat * afloat.matrix(), finish);
  afloat.angles.y = post.spin;
  list.pose(model.orbit.model, seat * afloat.matrix(), finish);
}

void draw_glow(render::DrawList& list, const Post& post, const Stance& stance, const Rules& rules) {
  const SentryModel& model = *stance.model;
  const float awake = (1 - post.daze) * std::min(swell_of(post), 1.F) * brightness_of(post);
  if (model.weapon >= Weapon::ray) {
    list.behind.billboard(GlowShape::halo, stance.pivot(), glm::vec2(1.7F),
                          {model.glow * (0.16F + 0.5F * kick_of(post) * list.flashing) * awake});
  }
  if (stance.sentry->figures.patience > Amount{}) {
    const float charge = to_float(stance.sentry->held) /
                         std::max(to_float(rules.campaign->combat.longest_hold), 1.F);
    const glm::vec3 tip =
        spoke(post.pitch, model.reach * stance.scale) * glm::vec3(post.facing, 1, 0);
    list.in_front.billboard(GlowShape::star, stance.pivot() + tip,
                            glm::vec2(1.3F * std::sqrt(charge)), {model.glow * 4.F * awake},
                            post.spin);
  }
}

/// Each is a gem that hangs at one shoulder of the plinth.
void draw_mutations(render::DrawList& list, const Stance& stance, const Rules& rules, float time) {
  float side = -1;
  for (const CardKind mutation : stance.card->mutations) {
    const Colour colour = colour_of(rules.of(mutation).power);
    const glm::vec3 at =
        stance.seat + glm::vec3(side * 0.78F, 0.38F + 0.07F * std::sin(time * 2 + side), 0.9F);
    list.pose(gem_model(), Pose{at, glm::vec3(0.56F), {0, time * 1.5F, 0}}.matrix(),
              {.tint = colour, .fill = Colour(2)});
    list.behind.billboard(GlowShape::halo, at, glm::vec2(0.65F), {colour * 0.5F});
    side = -side;
  }
}

void draw_haste(render::DrawList& list, const Stance& stance, float time) {
  for (const float phase : {0.F, 0.5F}) {
    const float age = glm::fract(time * 1.8F + phase);
    const render::Ink ink =
        render::Ink{colour_of(EffectKind::haste) * 2.F, 1} * std::sin(age * full_turn / 2);
    for (const float side : both_sides) {
      draw_chevron(list.behind, stance.seat + glm::vec3(side, 0.6F + age * 1.8F, 0.6F),
                   {0, 0.12F, 0}, ink);
    }
  }
}

void draw_stun(render::DrawList& list, const Stance& stance, float daze, float time) {
  constexpr int stars = 3;
  const Colour colour = colour_of(EffectKind::stun) * daze;
  const glm::vec3 centre = stance.seat + glm::vec3(0, 2.5F * stance.scale, 0);
  const glm::vec3 across(0.8F, 0.08F, 0);
  const glm::vec3 toward(0, -0.22F, 0.6F);
  list.in_front.arc(centre, across, toward, full_turn, 0.04F, {colour * 0.8F});
  for (int star = 0; star < stars; ++star) {
    const float angle = time * 4 + full_turn * static_cast<float>(star) / stars;
    list.in_front.billboard(GlowShape::star,
                            centre + across * std::cos(angle) + toward * std::sin(angle),
                            glm::vec2(0.55F), {colour * 5.F}, angle);
  }
}

/// A shaft of light stands on one that has just risen or gained, or whose boon is being chosen.
void draw_honour(render::DrawList& list, const Post& post, const Stance& stance, bool chosen) {
  const float fresh =
      render::ramp(blessing_seconds, 0, std::min(post.since_raised, post.since_blessed));
  const float strength = fresh * fresh * list.flashing + (chosen ? 0.3F : 0);
  if (strength > 0) {
    draw_shaft(list.behind, stance.seat, {1.5F, 7}, {palette::gold * strength});
    list.lights.push_back(
        {stance.pivot() + glm::vec3(0, 0, 1.5F), 5, palette::gold * 2.F * strength});
  }
  if (fresh > 0) {
    draw_ground_ring(list.behind, stance.seat + glm::vec3(0, 3 * render::ease_out(1 - fresh), 0),
                     1.15F, 0.08F, {palette::gold * 3.F * fresh});
  }
}

}  // namespace

Sentries::Sentries(const Game& game) {
  muster(game);
  for (Post& post : posts_) {
    post.since_raised = Post::long_ago;
  }
  move({game, game}, 0, true);
}

void Sentries::update(const view::GameView& view, float seconds) {
  muster(view.game);
  move(view, seconds, false);
  for (const Event& event : view.events) {
    hear(event);
  }
}

// A plinth's number changes when an earlier one fades, so it is known by its place.
void Sentries::muster(const Game& game) {
  const auto& plinths = game.state().campaign.plinths;
  for (std::size_t index = 0; index < plinths.size(); ++index) {
    const Plinth& plinth = plinths[index];
    const auto slot = posts_.begin() + static_cast<std::ptrdiff_t>(index);
    const auto known =
        std::find_if(slot, posts_.end(), [&](const Post& post) { return post.x == plinth.x; });
    if (known == posts_.end()) {
      posts_.insert(slot, {.x = plinth.x});
    } else {
      std::iter_swap(slot, known);
    }
    Post& post = posts_[index];
    if (plinth.sentry && !post.card) {
      post = {.x = plinth.x, .facing = 0, .since_raised = 0};
    }
    post.card = plinth.sentry ? std::optional(plinth.sentry->card) : std::nullopt;
  }
  posts_.resize(plinths.size());
}

void Sentries::hear(const Event& event) {
  Post faded;
  const auto post_of = [&](PlinthId plinth) -> Post& {
    return index_of(plinth) < posts_.size() ? posts_[index_of(plinth)] : faded;
  };
  if (const auto* fired = std::get_if<SentryFired>(&event)) {
    Post& post = post_of(fired->plinth);
    post.since_fired = 0;
    post.target = fired->target;
  } else if (const auto* levelled = std::get_if<SentryLevelled>(&event)) {
    post_of(levelled->plinth).since_blessed = 0;
  } else if (const auto* chosen = std::get_if<BoonChosen>(&event)) {
    post_of(chosen->plinth).since_blessed = 0;
  } else if (const auto* played = std::get_if<CardPlayed>(&event)) {
    post_of(played->plinth).since_blessed = 0;
  }
}

void Sentries::move(const view::GameView& view, float seconds, bool snap) {
  for (std::size_t index = 0; index < posts_.size(); ++index) {
    Post& post = posts_[index];
    if (const std::optional<Stance> stance = stance_of(view.game, static_cast<PlinthId>(index))) {
      const float share = snap ? 1 : render::catch_up(turning_rate, seconds);
      aim(post, view, *stance, share);
      post.shade += (shade_wanted(view.game.state(), post) - post.shade) * share;
      const float pace = (stance->sentry->hasted > Duration{} ? 4.F : 1.F) + 6 * kick_of(post);
      post.spin = std::fmod(post.spin + seconds * pace * (1 - post.daze), full_turn);
    }
    for (float* timer : {&post.since_raised, &post.since_fired, &post.since_blessed}) {
      *timer += seconds;
    }
  }
}

void Sentries::draw(render::DrawList& list, const Game& game, float time) const {
  const Offer& offer = game.state().campaign.offer;
  for (std::size_t index = 0; index < posts_.size(); ++index) {
    const auto plinth = static_cast<PlinthId>(index);
    const std::optional<Stance> stance = stance_of(game, plinth);
    if (!stance || !list.camera.sees(stance->seat, 4)) {
      continue;
    }
    const Post& post = posts_[index];
    draw_body(list, post, *stance, is_loaded(game, *stance->sentry), time);
    draw_glow(list, post, *stance, game.rules());
    draw_mutations(list, *stance, game.rules(), time);
    draw_honour(list, post, *stance, !offer.boons.empty() && offer.plinth == plinth);
    if (stance->sentry->hasted > Duration{}) {
      draw_haste(list, *stance, time);
    }
    if (post.daze > 0.01F) {
      draw_stun(list, *stance, post.daze, time);
    }
  }
}

}  // namespace cataclysm::scene
