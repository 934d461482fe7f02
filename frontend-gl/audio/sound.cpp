#include "audio/sound.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "audio/bed.hpp"
#include "audio/device.hpp"
#include "audio/director.hpp"
#include "audio/voices.hpp"

namespace cataclysm::audio {
namespace {

/// The share of full scale that the cues may fill. The rest is for the bed.
constexpr float cue_headroom = 0.7F;
/// How much gain returns to the cues each second after a crowd.
constexpr float recovery_rate = 1.2F;

/// Half the loudness is 10 dB less, which is this power of a half.
float gain_of(float volume) {
  constexpr float loudness_exponent = 1.66F;
  return volume > 0 ? std::pow(std::min(volume, 1.0F), loudness_exponent) : 0;
}

}  // namespace

struct Sound::Parts {
  /// First, as the others need it for as long as they live.
  std::unique_ptr<Device> device;
  Voices voices;
  Bed bed;
  Director director;
  float effects_gain = 1;
  float limiter_gain = 1;

  explicit Parts(std::unique_ptr<Device> opened) : device(std::move(opened)) {}

  void play(const Shot& shot) {
    voices.play(shot);
    limit(0);
  }

  // Not every OpenAL has a limiter, so turn down as far as the loudest possible moment needs.
  void limit(float seconds) {
    const float safe_gain = cue_headroom / std::max(voices.worst_peak(), cue_headroom);
    limiter_gain = std::min(limiter_gain + recovery_rate * seconds, safe_gain);
    voices.set_gain(effects_gain * limiter_gain);
  }
};

Sound::Sound() : Sound(Device::open_default()) {}

Sound::Sound(std::unique_ptr<Device> device)
    : parts_(device ? std::make_unique<Parts>(std::move(device)) : nullptr) {}

Sound::~Sound() = default;

bool Sound::has_device() const {
  return parts_ != nullptr;
}

void Sound::update(const view::GameView& view, float listener_x, float seconds) {
  if (!parts_) {
    return;
  }
  for (const Shot& shot : parts_->director.direct(view.game, view.events, listener_x, seconds)) {
    parts_->play(shot);
  }
  parts_->limit(seconds);
  parts_->bed.steer(mood_of(view.game.state()), seconds);
}

void Sound::click() {
  if (!parts_) {
    return;
  }
  parts_->play(parts_->director.next_shot(Cue::click));
}

void Sound::hover() {
  if (!parts_) {
    return;
  }
  parts_->play(parts_->director.next_shot(Cue::hover));
}

void Sound::set_volumes(Volumes volumes) {
  if (!parts_) {
    return;
  }
  set_master_gain(gain_of(volumes.master));
  parts_->effects_gain = gain_of(volumes.effects);
  parts_->bed.set_gain(gain_of(volumes.ambience));
  parts_->limit(0);
}

void Sound::reset() {
  if (!parts_) {
    return;
  }
  parts_->voices.silence();
  parts_->director = {};
}

}  // namespace cataclysm::audio
