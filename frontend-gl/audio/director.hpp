#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cataclysm/commands.hpp"
#include "cataclysm/events.hpp"
#include "cataclysm/game.hpp"

#include "audio/ascent_cues.hpp"
#include "audio/countdown.hpp"
#include "audio/cue.hpp"
#include "audio/event_cues.hpp"
#include "audio/throttle.hpp"

namespace cataclysm::audio {

/// When there is too much to hear, the later ranks are turned down first.
enum class Rank : std::uint8_t { urgent, normal, background };
inline constexpr std::array ranks{Rank::urgent, Rank::normal, Rank::background};

/// One playing of a cue.
struct Shot {
  Cue cue{};
  /// From -1 at the left edge of the screen to 1 at the right.
  float pan = 0;
  float gain = 1;
  /// A multiple of the cue's own.
  float pitch = 1;
  Rank rank = Rank::normal;
};

/// Decides what is heard of a game's events, and where. It knows nothing of the device.
class Director {
 public:
  /// The shots for a frame that lasted `seconds`. `bout` is the fight on screen, if any.
  std::vector<Shot> direct(const Game& game, std::span<const Event> events, float listener_x,
                           float seconds, const view::Bout* bout = nullptr);

  /// The cue in the centre, at a pitch other than its last.
  Shot next_shot(Cue cue);

 private:
  std::vector<PlacedCue> new_windups(const Game& game);
  bool repeats_refusal(const Event& event);
  void enqueue(PlacedCue placed);
  std::vector<PlacedCue> take_due();
  std::optional<Shot> admit(const PlacedCue& placed, const Game& game, float listener_x);

  Throttle throttle_;
  Countdown countdown_;
  ClimbFollower climb_;
  /// Cues whose delay has yet to run out.
  std::vector<PlacedCue> waiting_;
  /// The raiders who were winding up against the wizard in the last frame.
  std::vector<RaiderId> winding_up_;
  EnumArray<Cue, std::uint16_t> times_played_;
  /// What has been refused since the player last let go.
  std::vector<Refusal> refusals_heard_;
  float seconds_since_attempt_ = 0;
};

}  // namespace cataclysm::audio
