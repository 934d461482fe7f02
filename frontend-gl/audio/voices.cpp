#include "audio/voices.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "audio/mastering.hpp"

namespace cataclysm::audio {
namespace {

constexpr std::size_t outline_step = samples_in(0.02F);

float step_peak(std::span<const float> samples, std::size_t start) {
  const std::span<const float> rest = samples.subspan(std::min(start, samples.size()));
  return peak_of(rest.first(std::min(outline_step, rest.size())));
}

/// How strong a sound's hold on a voice is.
float claim(Rank rank, float peak) {
  return rank == Rank::urgent && peak > 0 ? 1 + peak : std::min(peak, 1.0F);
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
    if (is_classics(cue)) {
      clip_of(cue);
    }
  }
}

void Voices::prepare_another(Cue first) {
  for (const Cue cue : all_of<Cue>()) {
    if (cue >= first && !clips_[cue]) {
      clip_of(cue);
      return;
    }
  }
}

void Voices::play(const Shot& shot) {
  const auto claim_of = [](const Voice& voice) {
    return claim(voice.rank, voice.remaining_peak());
  };
  Voice& faintest =
      *std::min_element(voices_.begin(), voices_.end(),
                        [&](const Voice& a, const Voice& b) { return claim_of(a) < claim_of(b); });
  const Clip& clip = clip_of(shot.cue);
  if (claim_of(faintest) >= claim(shot.rank, shot.gain * clip.peak_from(0))) {
    return;
  }
  faintest.clip = &clip;
  faintest.gain = shot.gain;
  faintest.rank = shot.rank;
  const float gain = shot.gain * gains_[index_of(shot.rank)];
  faintest.direct.play(clip.direct(), shot.pitch, shot.pan, gain);
  faintest.echoes.play(clip.echoes(), shot.pitch, 0, gain);
}

void Voices::set_gain(Rank rank, float gain) {
  if (std::exchange(gains_[index_of(rank)], gain) == gain) {
    return;
  }
  for (Voice& voice : voices_) {
    if (voice.rank == rank) {
      voice.scale(gain);
    }
  }
}

// The mixer smooths a change of gain, whereas stopping a source would click.
void Voices::silence() {
  for (Voice& voice : voices_) {
    voice.gain = 0;
    voice.scale(0);
  }
}

float Voices::worst_peak(Rank rank) const {
  float sum = 0;
  for (const Voice& voice : voices_) {
    sum += voice.rank == rank ? voice.remaining_peak() : 0;
  }
  return sum;
}

const Clip& Voices::clip_of(Cue cue) {
  if (!clips_[cue]) {
    clips_[cue] = std::make_unique<Clip>(synthesise(cue));
  }
  return *clips_[cue];
}

}  // namespace cataclysm::audio
