#pragma once

#include <cstdint>

#include "audio/cue.hpp"
#include "audio/synth.hpp"

namespace cataclysm::audio {

/// How a cue's pitch differs from one playing to the next.
enum class Variation : std::uint8_t {
  /// By a few cents, so that a tune stays in key.
  slight,
  /// By a semitone or two, for sounds with no clear pitch.
  wide,
  /// By steps of the key's pentatonic scale, for sounds on the note D.
  melodic,
};

/// What a cue tells the player, which decides how often it may sound.
enum class Role : std::uint8_t {
  /// A turn in the run.
  news,
  /// Who is coming. One raider speaks for those close behind.
  call,
  action,
  /// What only someone playing needs.
  detail,
  /// A boss's attack, which the player must answer.
  alarm,
  /// The rest are the work of sentries, which goes on without the player: their shots,
  volley,
  /// where those land,
  impact,
  /// and what lingers or is gained.
  status,
};

constexpr bool is_sentries_work(Role role) {
  return role >= Role::volley;
}

struct Take {
  /// Placed where the cause is.
  Samples direct;
  /// Heard from all around.
  Stereo echoes;
};

/// The cue at its level in the mix. It is the same each time.
Take synthesise(Cue cue);

Variation variation_of(Cue cue);
Role role_of(Cue cue);

}  // namespace cataclysm::audio
