#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "audio/cue.hpp"
#include "audio/device.hpp"
#include "audio/director.hpp"
#include "audio/recipes.hpp"

namespace cataclysm::audio {

/// A sound on the device, with an outline of how loud it is.
class Clip {
 public:
  explicit Clip(const Take& take);

  const Buffer& direct() const { return direct_; }
  const Buffer& echoes() const { return echoes_; }
  /// No sample from `position` on is louder than this.
  float peak_from(std::size_t position) const;

 private:
  Buffer direct_;
  Buffer echoes_;
  std::vector<float> remaining_peaks_;
};

/// Every cue, and a fixed number of voices to play them.
class Voices {
 public:
  static constexpr std::size_t capacity = 24;

  /// Makes Classic's cues. Each of the others is made when it is first played or prepared.
  Voices();

  /// Makes one of the cues from `first` on that are still missing, if any is.
  void prepare_another(Cue first);

  /// When all voices are busy, the faintest gives way, unless the shot would be fainter still. An
  /// urgent shot always finds a voice, and keeps it.
  void play(const Shot& shot);

  /// Scales every voice of a rank, those now playing included.
  void set_gain(Rank rank, float gain);
  void silence();

  /// The most that a rank's voices can add up to before they end, at a gain of 1.
  float worst_peak(Rank rank) const;

 private:
  struct Voice {
    Source direct;
    /// It outlasts the direct sound.
    Source echoes;
    const Clip* clip = nullptr;
    float gain = 0;
    Rank rank = Rank::normal;

    float remaining_peak() const;
    void scale(float factor);
  };

  const Clip& clip_of(Cue cue);

  EnumArray<Cue, std::unique_ptr<Clip>> clips_;
  std::array<Voice, capacity> voices_;
  std::array<float, ranks.size()> gains_{1, 1, 1};
};

}  // namespace cataclysm::audio
