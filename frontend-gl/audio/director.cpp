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
/// From one card of a hand to the next.
constexpr float deal_seconds = 0.12F;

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

// In Classic there are no sentries to be heard over, so all of its cues rank alike.
Rank rank_of(Cue cue, const Game& game) {
  const Role role = role_of(cue);
  if (role == Role::alarm || (cue == Cue::strike_wizard && game.campaign())) {
    return Rank::urgent;
  }
  return is_sentries_work(role) ? Rank::background : Rank::normal;
}

float ratio_of(float semitones) {
  return std::exp2(semitones / 12);
}

}  // namespace

std::vector<Shot> Director::direct(const Game& game, std::span<const Event> events,
                                   float listener_x, float seconds, const view::Bout* bout) {
  throttle_.advance(seconds, game.state().tick);
  seconds_since_attempt_ += seconds;
  for (PlacedCue& placed : waiting_) {
    placed.delay -= seconds;
  }
  for (const PlacedCue& placed : new_windups(game)) {
    enqueue(placed);
  }
  for (const PlacedCue& placed : countdown_.follow(game)) {
    enqueue(placed);
  }
  for (const PlacedCue& placed : climb_.follow(game, bout)) {
    enqueue(placed);
  }
  for (const Event& event : events) {
    for (const PlacedCue& placed : ascent_cues_for(event, game)) {
      enqueue(placed);
    }
    const std::optional<PlacedCue> placed = cue_for(event, game);
    if (!repeats_refusal(event) && placed) {
      enqueue(*placed);
    }
  }
  if (seconds_since_attempt_ > release_seconds) {
    refusals_heard_.clear();
  }

  std::vector<Shot> shots;
  for (const PlacedCue& placed : take_due()) {
    if (const std::optional<Shot> shot = admit(placed, game, listener_x)) {
      shots.push_back(*shot);
    }
  }
  return shots;
}

Shot Director::next_shot(Cue cue) {
  return {.cue = cue, .pitch = ratio_of(semitones_for(variation_of(cue), times_played_[cue]++))};
}

// A hand is drawn all at once, but is heard card by card.
void Director::enqueue(PlacedCue placed) {
  if (placed.cue == Cue::card_drawn) {
    const auto ahead = std::count_if(waiting_.begin(), waiting_.end(), [](const PlacedCue& other) {
      return other.cue == Cue::card_drawn;
    });
    placed.delay += deal_seconds * static_cast<float>(ahead);
  }
  waiting_.push_back(placed);
}

std::vector<PlacedCue> Director::take_due() {
  std::vector<PlacedCue> due;
  for (const PlacedCue& placed : std::exchange(waiting_, {})) {
    (placed.delay > 0 ? waiting_ : due).push_back(placed);
  }
  return due;
}

std::optional<Shot> Director::admit(const PlacedCue& placed, const Game& game, float listener_x) {
  const float offset = placed.x.value_or(listener_x) - listener_x;
  const float pan = std::clamp(offset / half_screen, -1.0F, 1.0F);
  if (!throttle_.admit(placed.cue, pan)) {
    return std::nullopt;
  }
  Shot shot = next_shot(placed.cue);
  shot.rank = rank_of(placed.cue, game);
  shot.pan = pan;
  shot.pitch *= ratio_of(placed.semitones);
  shot.gain = placed.gain * (shot.rank == Rank::urgent ? 1 : gain_at(offset)) * throttle_.gain();
  return shot;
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
