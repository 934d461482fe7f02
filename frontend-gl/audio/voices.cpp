#include "audio/voices.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "audio/mastering.hpp"

namespace cataclysm::audio {
namespace {

constexpr std::size_t outline_step = samples_in(0.02F);

float step_peak(std::span<const float> samples, std::size_t start) {
  const std::span<const float> rest = samples.subspan(std::min(start, samples.size()));
  return peak_of(rest.first(std::min(outline_step, rest.size())));
}

}  // namespace

Clip::Clip(const Take& take) : direct_(take.direct), echoes_(take.echoes) {
  for (std::size_t start = 0; start < take.echoes.left.size(); start += outline_step) {
    const float echo =
        std::max(step_peak(take.echoes.left, start), step_peak(take.echoes.right, start));
    remaining_peaks_.push_back(step_peak(take.direct, start) + echo);
  }
  std::partial_sum(remaining_peaks_.rbegin(), remaining_peaks_.rend(), remaining_peaks_.rbegin(),
                   [](float later, float peak) { return std::max(later, peak); });
}

float Clip::peak_from(std::size_t position) const {
  const std::size_t index = position / outline_step;
  return index < remaining_peaks_.size() ? remaining_peaks_[index] : 0;
}

float Voices::Voice::remaining_peak() const {
  return echoes.playing() ? gain * clip->peak_from(echoes.position()) : 0;
}

void Voices::Voice::scale(float factor) {
  direct.set_gain(gain * factor);
  echoes.set_gain(gain * factor);
}

Voices::Voices() {
  for (const Cue cue : all_of<Cue>()) {
    clips_[cue] = std::make_unique<Clip>(synthesise(cue));
  }
}

void Voices::play(const Shot& shot) {
  Voice& faintest = *std::min_element(
      voices_.begin(), voices_.end(),
      [](const Voice& a, const Voice& b) { return a.remaining_peak() < b.remaining_peak(); });
  const Clip& clip = *clips_[shot.cue];
  if (faintest.remaining_peak() >= shot.gain * clip.peak_from(0)) {
    return;
  }
  faintest.clip = &clip;
  faintest.gain = shot.gain;
  faintest.direct.play(clip.direct(), shot.pitch, shot.pan, shot.gain * gain_);
  faintest.echoes.play(clip.echoes(), shot.pitch, 0, shot.gain * gain_);
}

void Voices::set_gain(float gain) {
  if (gain == gain_) {
    return;
  }
  gain_ = gain;
  for (Voice& voice : voices_) {
    voice.scale(gain_);
  }
}

// The mixer smooths a change of gain, whereas stopping a source would click.
void Voices::silence() {
  for (Voice& voice : voices_) {
    voice.gain = 0;
    voice.scale(0);
  }
}

float Voices::worst_peak() const {
  float sum = 0;
  for (const Voice& voice : voices_) {
    sum += voice.remaining_peak();
  }
  return sum;
}

}  // namespace cataclysm::audio
