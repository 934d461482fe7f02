#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "audio/device.hpp"
#include "audio/map_loops.hpp"
#include "audio/mood.hpp"

namespace cataclysm::audio {

/// The ambience of one of Campaign's maps, or of the tower's inside. It makes a layer in each of
/// its first frames, so that no frame waits for them all, and then starts them together, in step.
class MapBed {
 public:
  explicit MapBed(Theme theme) : theme_(theme) {}

  Theme theme() const { return theme_; }
  /// Moves a frame's worth toward `wanted`, or toward silence if that has another theme.
  void steer(const Mood& wanted, float gain, float seconds);
  bool is_silent() const;

 private:
  struct Channel {
    std::optional<Buffer> loop;
    Source source;
    float level = 0;
  };

  /// Whether all layers play.
  bool prepare();

  Theme theme_;
  std::array<Channel, layers.size()> channels_;
};

/// The ambience under the cues. It starts silent and always plays.
class Bed {
 public:
  Bed();

  /// Moves a frame's worth toward `wanted`.
  void steer(const Mood& wanted, float seconds);
  /// Scales the whole bed, from the next `steer` on.
  void set_gain(float gain) { gain_ = gain; }

 private:
  void steer_maps(const Mood& wanted, float seconds);

  Buffer drone_loop_;
  Buffer wind_loop_;
  Buffer raid_loop_;
  Source drone_;
  Source left_wind_;
  Source right_wind_;
  Source raid_;
  Mood mood_;
  /// The map in play, and any that are still fading out.
  std::vector<std::unique_ptr<MapBed>> maps_;
  float gain_ = 1;
};

}  // namespace cataclysm::audio
