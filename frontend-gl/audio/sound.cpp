#include "audio/sound.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "audio/bed.hpp"
#include "audio/device.hpp"
#include "audio/director.hpp"
#include "audio/mood.hpp"
#include "audio/voices.hpp"

namespace cataclysm::audio {
namespace {

/// The share of full scale that the cues may fill. The rest is for the bed.
constexpr float cue_headroom = 0.7F;
/// The most of its room that a rank gives up to those below it.
constexpr float share_for_lower_ranks = 0.25F;
/// The sentries never fill more of full scale than this, however many fire.
constexpr float background_headroom = 0.4F;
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
  std::array<float, ranks.size()> limiter_gains{1, 1, 1};

  explicit Parts(std::unique_ptr<Device> opened) : device(std::move(opened)) {}

  void play(const Shot& shot) {
    voices.play(shot);
    limit(0);
  }

  // Not every OpenAL has a limiter, so turn down as far as the loudest possible moment needs.
  // Each rank takes what it needs of the room that those above it have left.
  void limit(float seconds) {
    std::array<float, ranks.size()> peaks{};
    std::transform(ranks.begin(), ranks.end(), peaks.begin(),
                   [this](Rank rank) { return voices.worst_peak(rank); });
    float room = cue_headroom;
    for (const Rank rank : ranks) {
      const float peak = std::exchange(peaks[index_of(rank)], 0.0F);
      const float lower_peaks = std::accumulate(peaks.begin(), peaks.end(), 0.0F);
      const float allowed = rank == Rank::background
                                ? std::min(room, background_headroom)
                                : room - std::min(lower_peaks, room * share_for_lower_ranks);
      float& gain = limiter_gains[index_of(rank)];
      gain = std::min(gain + recovery_rate * seconds, peak > allowed ? allowed / peak : 1);
      voices.set_gain(rank, effects_gain * gain);
      room = std::max(room - gain * peak, 0.0F);
    }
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
  for (const Shot& shot :
       parts_->director.direct(view.game, view.events, listener_x, seconds, view.bout)) {
    parts_->play(shot);
  }
  parts_->limit(seconds);
  parts_->bed.steer(view.is_inside() ? mood_inside(view.game, view.bout) : mood_of(view.game),
                    seconds);
  if (view.is_inside()) {
    parts_->voices.prepare_another(first_ascent_cue);
  } else if (view.game.campaign()) {
    parts_->voices.prepare_another(first_campaign_cue);
  }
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
