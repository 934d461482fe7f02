#include "audio/voices.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "audio/mastering.hpp"
#include "audio/recipes.hpp"

namespace cataclysm::audio {
namespace {

constexpr std::size_t outline_step = samples_in(0.02F);

}  // namespace

Clip::Clip(const Samples& samples) : buffer_(samples) {
  for (std::span<const float> rest(samples); !rest.empty();) {
    const std::size_t step = std::min(outline_step, rest.size());
    remaining_peaks_.push_back(peak_of(rest.first(step)));
    rest = rest.subspan(step);
  }
  std::partial_sum(remaining_peaks_.rbegin(), remaining_peaks_.rend(), remaining_peaks_.rbegin(),
                   [](float later, float peak) { return std::max(later, peak); });
}

float Clip::peak_from(std::size_t position) const {
  const std::size_t index = position / outline_step;
  return index < remaining_peaks_.size() ? remaining_peaks_[index] : 0;
}

float Voices::Voice::remaining_peak() const {
  return source.playing() ? gain * clip->peak_from(source.position()) : 0;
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
  faintest.source.play(clip.buffer(), shot.pitch, shot.pan, shot.gain * gain_);
}

void Voices::set_gain(float gain) {
  if (gain == gain_) {
    return;
  }
  gain_ = gain;
  for (Voice& voice : voices_) {
    voice.source.set_gain(voice.gain * gain_);
  }
}

// The mixer smooths a change of gain, whereas stopping a source would click.
void Voices::silence() {
  for (Voice& voice : voices_) {
    voice.gain = 0;
    voice.source.set_gain(0);
  }
}

float Voices::worst_peak() const {
  float sum = 0;
  for (const Voice& voice : voices_) {
    sum += voice.remaining_peak();
  }
  return sum * gain_;
}

}  // namespace cataclysm::audio
