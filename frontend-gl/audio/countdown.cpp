#include "audio/countdown.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "audio/campaign_cues.hpp"
#include "view/game_view.hpp"

namespace cataclysm::audio {
namespace {

using view::to_float;

struct Beat {
  /// The share of the count that has passed.
  float at = 0;
  float semitones = 0;
};

/// An even count, whose last beat leaps as the wizard should.
constexpr auto quake_beats = std::to_array<Beat>({{1.0F / 3, 0}, {2.0F / 3, 0}, {1, 12}});
/// The others quicken as time runs out. A meteor falls, and a gaze and an eclipse mount.
constexpr auto meteor_beats =
    std::to_array<Beat>({{0.22F, -2}, {0.42F, -4}, {0.6F, -5}, {0.75F, -7}, {0.88F, -9}});
constexpr auto gaze_beats = std::to_array<Beat>(
    {{0.2F, 0}, {0.37F, 2}, {0.52F, 3}, {0.65F, 5}, {0.76F, 7}, {0.85F, 10}, {0.93F, 12}});
constexpr auto eclipse_beats =
    std::to_array<Beat>({{0.16F, 0}, {0.36F, 0}, {0.53F, 3}, {0.68F, 5}, {0.8F, 7}, {0.9F, 12}});

struct Count {
  Cue cue{};
  std::span<const Beat> beats;
};

constexpr EnumArray<Mechanic, Count> counts{{{
    {Cue::quake_beat, quake_beats},
    {Cue::meteor_beat, meteor_beats},
    {Cue::gaze_beat, gaze_beats},
    {Cue::eclipse_beat, eclipse_beats},
}}};

/// Over the hits that break a gaze, its cracks rise by this much.
constexpr float crack_semitones = 7;

/// A quake's count ends early, so that a jump on its last beat is at its height for the shock.
float seconds_counted(const CampaignRules::Boss& boss, const Rules& rules) {
  const float warning = to_float(boss.warning);
  if (boss.mechanic != Mechanic::quake) {
    return warning;
  }
  const float rise = to_float(rules.wizard.jump_speed) / to_float(rules.wizard.gravity);
  return std::max(warning - rise, warning / 2);
}

}  // namespace

std::vector<PlacedCue> Countdown::follow(const Game& game) {
  const std::optional<CampaignView> campaign = game.campaign();
  const BossFight& fight = game.state().campaign.boss;
  if (!campaign || fight.warning == Duration{} || game.state().phase != Phase::raid) {
    *this = {};
    return {};
  }
  const CampaignRules::Boss& boss = campaign->boss();
  const Count& count = counts[boss.mechanic];
  const float passed = to_float(boss.warning - fight.warning) / seconds_counted(boss, game.rules());
  const auto beats_due = static_cast<std::size_t>(std::count_if(
      count.beats.begin(), count.beats.end(), [passed](Beat beat) { return beat.at <= passed; }));
  const float x = warning_x(game, boss.mechanic, fight.mark);

  std::vector<PlacedCue> cues;
  if (beats_due > std::exchange(beats_heard_, beats_due)) {
    cues.push_back({count.cue, x, count.beats[beats_due - 1].semitones});
  }
  if (fight.hits > std::exchange(hits_heard_, fight.hits) && boss.mechanic == Mechanic::gaze) {
    const float broken = static_cast<float>(fight.hits) / static_cast<float>(boss.hits);
    cues.push_back({Cue::gaze_cracks, x, crack_semitones * broken});
  }
  return cues;
}

}  // namespace cataclysm::audio
