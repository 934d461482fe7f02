#include "audio/director.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>
#include <variant>

#include "audio/recipes.hpp"

namespace cataclysm::audio {
namespace {

/// In world units.
constexpr float half_screen = 15;
/// A blow on a tower that is far out of view must still be heard.
constexpr float farthest_gain = 0.4F;
/// A held cast is tried in every tick, so a pause this long means that the player let go.
constexpr float release_seconds = 0.12F;
/// With this many raiders on the field, the bed is at its height.
constexpr float full_crowd = 8;

float gain_at(float distance) {
  const float screens = distance / half_screen;
  return std::max(1 / (1 + 0.35F * screens * screens), farthest_gain);
}

float semitones_for(Variation variation, std::size_t turn) {
  // Neighbours lie far apart in these lists, so each repeat differs clearly from the last.
  constexpr std::array spread{0.0F, 0.7F, -0.5F, 0.3F, -1.0F, 1.0F, -0.2F, 0.5F, -0.8F};
  constexpr std::array melody{0.0F, 3.0F, 7.0F, 5.0F, -2.0F, 3.0F, 0.0F, -5.0F};
  if (variation == Variation::melodic) {
    return melody[turn % melody.size()];
  }
  const float width = variation == Variation::wide ? 2.0F : 0.12F;
  return width * spread[turn % spread.size()];
}

}  // namespace

Mood mood_of(const State& state) {
  if (state.phase == Phase::raid) {
    const float crowd = std::min(static_cast<float>(state.raiders.size()) / full_crowd, 1.0F);
    return {.calm = 1, .raid = 0.7F + 0.3F * crowd};
  }
  return {.calm = state.phase == Phase::over ? 0.5F : 1.0F};
}

std::vector<Shot> Director::direct(const Game& game, std::span<const Event> events,
                                   float listener_x, float seconds) {
  throttle_.advance(seconds, game.state().tick);
  seconds_since_attempt_ += seconds;
  std::vector<PlacedCue> cues = new_windups(game);
  for (const Event& event : events) {
    const std::optional<PlacedCue> placed = cue_for(event, game);
    if (!repeats_refusal(event) && placed) {
      cues.push_back(*placed);
    }
  }
  if (seconds_since_attempt_ > release_seconds) {
    refusals_heard_.clear();
  }

  std::vector<Shot> shots;
  for (const PlacedCue& placed : cues) {
    const float offset = placed.x.value_or(listener_x) - listener_x;
    const float pan = std::clamp(offset / half_screen, -1.0F, 1.0F);
    if (throttle_.admit(placed.cue, pan)) {
      Shot& shot = shots.emplace_back(next_shot(placed.cue));
      shot.pan = pan;
      shot.gain = gain_at(offset) * throttle_.gain();
    }
  }
  return shots;
}

Shot Director::next_shot(Cue cue) {
  const float semitones = semitones_for(variation_of(cue), times_played_[cue]++);
  return {.cue = cue, .pitch = std::exp2(semitones / 12)};
}

// Wind-ups against the tower are silent: they come all night, and would bury the one to dodge.
std::vector<PlacedCue> Director::new_windups(const Game& game) {
  const std::vector<RaiderId> before = std::exchange(winding_up_, {});
  const Raiders& raiders = game.state().raiders;
  std::vector<PlacedCue> cues;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    if (raiders.windup[row] == Duration{} || raiders.target[row] != StrikeTarget::wizard) {
      continue;
    }
    winding_up_.push_back(raiders.id[row]);
    if (std::count(before.begin(), before.end(), raiders.id[row]) == 0) {
      cues.push_back(windup_cue(game.raider(row), game.rules()));
    }
  }
  return cues;
}

// Casts that succeed count as attempts too: a cast held on low mana succeeds now and then.
bool Director::repeats_refusal(const Event& event) {
  const auto* refused = std::get_if<Refused>(&event);
  if (refused != nullptr || std::holds_alternative<SpellCast>(event)) {
    seconds_since_attempt_ = 0;
  }
  if (refused == nullptr) {
    return false;
  }
  if (std::count(refusals_heard_.begin(), refusals_heard_.end(), refused->reason) > 0) {
    return true;
  }
  refusals_heard_.push_back(refused->reason);
  return false;
}

}  // namespace cataclysm::audio
