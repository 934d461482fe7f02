#include "audio/map_loops.hpp"

#include <cstddef>
#include <initializer_list>
#include <string_view>

#include "audio/instruments.hpp"
#include "audio/mastering.hpp"

namespace cataclysm::audio {
namespace {

using namespace note;

constexpr float calm_seconds = 13;
constexpr std::size_t bars = 4;

/// Overlapping gusts that fill the calm loop.
void gusts(Track& track, std::initializer_list<Noise> bands, float gain) {
  const float gap = calm_seconds / static_cast<float>(bands.size());
  Envelope gust{.attack = 0.8F * gap, .decay = gap, .fade = Fade::swell};
  for (const Noise& band : bands) {
    track.add(band, gust, gain);
    gust.at += gap;
  }
}

/// Strews small sounds over the calm loop. Steps of the golden ratio never fall into a rhythm.
void strew(Track& track, Instrument instrument, std::initializer_list<float> pitches, Note note) {
  constexpr float golden_step = 0.618034F * calm_seconds;
  const float loudest = note.gain;
  for (const float pitch : pitches) {
    note.hertz = pitch;
    note.at += note.at + golden_step < calm_seconds ? golden_step : golden_step - calm_seconds;
    instrument(track, note);
    note.gain = note.gain < loudest / 2 ? loudest : 0.75F * note.gain;
  }
}

// A hot wind, and embers that settle.
void ashen_gate(Track& track) {
  phrase(track, choir, {d2, a2, d3}, calm_seconds / 3, {.seconds = 7});
  gusts(track, {{200, 560, 1.3F}, {620, 260, 1.6F}, {240, 420, 1.2F}}, 0.75F);
  strew(track, pebble,
        {1900, 2600, 1400, 3100, 2200, 1700, 2900, 1500, 2400, 2000, 3300, 1600, 2700},
        {.seconds = 0.03F, .gain = 1.1F});
}

// Water laps, and drips from the leaves.
void drowned_garden(Track& track) {
  phrase(track, choir, {g2, b_flat2, f3}, calm_seconds / 3, {.seconds = 7, .gain = 0.8F});
  phrase(track, choir, {d4, a3}, calm_seconds / 2, {.at = 2, .seconds = 6, .gain = 0.35F});
  gusts(track, {{300, 750}, {650, 280}, {350, 900}, {700, 320}, {280, 600}}, 0.3F);
  strew(track, bubble, {d6, a5, f5, c6, g5, d5, a5, d6, g5}, {.seconds = 0.18F, .gain = 2});
}

// Thin air through the rings, and a clockwork that still runs.
void shattered_orrery(Track& track) {
  phrase(track, choir, {a3, e4, d4}, calm_seconds / 3, {.seconds = 7, .gain = 0.6F});
  gusts(track, {{700, 1300, 7}, {1500, 800, 8}}, 0.25F);
  strew(track, chime, {a5, 2 * e5, d6, e5, c6}, {.seconds = 2.2F, .gain = 0.55F});
  phrase(track, pebble, {2100, 1500, 2100, 1500, 2100, 1500, 2100, 1500, 2100, 1500},
         calm_seconds / 10, {.seconds = 0.025F, .gain = 0.5F});
}

// The rift breathes, in voices that never quite agree.
void rift_crown(Track& track) {
  phrase(track, choir, {d2, e2, d2}, calm_seconds / 3, {.seconds = 8});
  phrase(track, horn, {b_flat2, e3}, calm_seconds / 2, {.at = 1, .seconds = 6, .gain = 0.4F});
  gusts(track, {{120, 330, 2}, {1900, 500, 9}, {380, 130, 2}}, 0.4F);
  strew(track, bell, {b_flat3, e4}, {.seconds = 3, .gain = 0.4F});
}

// A draught in the stairwell, a slow leak, and timbers taking the weight of the floors above.
void interior(Track& track) {
  phrase(track, choir, {d2, a2, d2, b_flat2}, calm_seconds / 4, {.seconds = 7});
  gusts(track, {{110, 190, 2}, {300, 270, 9}, {210, 120, 2}, {410, 450, 12}}, 0.3F);
  strew(track, bubble, {a5, d6, a5, g5}, {.seconds = 0.09F, .gain = 1.3F});
  rattle(track, mallet, {.strokes = 14, .gap = 0.04F, .scatter = 0.1F, .slowing = 1.09F},
         {.hertz = g3, .at = 5.5F, .seconds = 0.04F, .gain = 0.6F});
}

/// A wave's music. Each rhythm is a bar, with a character for each step: 'X' is a full stroke, 'x'
/// a light one and '.' a rest.
struct March {
  float step_seconds = 0;
  std::string_view drums;
  std::string_view taps;
  Instrument tap = nullptr;
  /// Of the tap, as a multiple of the bar's root.
  float tap_pitch = 1;
  Instrument lead = nullptr;
  std::array<float, bars> roots{};
  std::array<float, bars> tune{};

  float bar_seconds() const { return step_seconds * static_cast<float>(drums.size()); }
};

struct Setting {
  void (*place)(Track&) = nullptr;
  March march;
};

constexpr EnumArray<Theme, Setting> settings{{{
    {ashen_gate,
     {0.3F, "X..xX.x.", "..X...Xx", iron, 3, horn, {d3, d3, b_flat2, c3}, {a4, f4, f4, g4}}},
    {drowned_garden,
     {0.25F, "X..x..X..", ".xX.xX.Xx", mallet, 4, choir, {g2, b_flat2, d3, a2}, {d5, f4, a4, e4}}},
    {shattered_orrery,
     {0.21F, "X...x.X...", "XxxXxXxxXx", harp, 6, chime, {d3, a2, b_flat2, g2}, {a5, e5, f5, d5}}},
    {rift_crown,
     {0.27F, "Xx..Xx.x", "...X..X.", bell, 2, horn, {d3, b_flat2, g2, a2}, {f4, e4, b_flat4, a4}}},
    {interior,
     {0.19F, "Xx..Xx..", "..xX..xx", harp, 2, choir, {d3, d3, e3, d3}, {a3, b_flat3, b_flat3, a3}}},
}}};

void beat_out(Track& track, const March& march, std::string_view rhythm, Instrument instrument,
              Note note) {
  const float full = note.gain;
  for (const char stroke : rhythm) {
    if (stroke != '.') {
      note.gain = stroke == 'X' ? full : 0.5F * full;
      instrument(track, note);
    }
    note.at += march.step_seconds;
  }
}

void raid_bar(Track& track, const March& march, std::size_t bar) {
  const float seconds = march.bar_seconds();
  const float at = static_cast<float>(bar) * seconds;
  const float root = march.roots[bar];
  beat_out(track, march, march.drums, drum, {d2, at, 0.5F, 1});
  beat_out(track, march, march.drums, pebble, {600, at, 0.12F, 0.5F});
  beat_out(track, march, march.taps, march.tap, {root * march.tap_pitch, at, 0.35F, 0.22F});
  horn(track, {root, at, 1.4F * seconds, 0.2F});
  march.lead(track, {march.tune[bar], at, 1.2F * seconds, 0.16F});
}

// Drums on every step, and voices in bare fifths.
void boss_bar(Track& track, const March& march, std::size_t bar) {
  const float seconds = march.bar_seconds();
  const float at = static_cast<float>(bar) * seconds;
  const float root = march.roots[bar];
  constexpr std::string_view roll = "xxXxxxXxXX";
  beat_out(track, march, roll.substr(roll.size() - march.drums.size()), drum, {a2, at, 0.2F, 0.7F});
  phrase(track, horn, {root / 2, 2 * root, 3 * root}, 0,
         {.at = at, .seconds = 1.3F * seconds, .gain = 0.4F});
}

}  // namespace

Stereo map_loop(Theme theme, Layer layer) {
  const Setting& setting = settings[theme];
  Track track;
  if (layer == Layer::calm) {
    setting.place(track);
    return loop_in_room(track, calm_seconds, {.seconds = 2.4F, .wet = 0.7F}, -26);
  }
  const bool boss = layer == Layer::boss;
  for (std::size_t bar = 0; bar < bars; ++bar) {
    (boss ? boss_bar : raid_bar)(track, setting.march, bar);
  }
  const float seconds = static_cast<float>(bars) * setting.march.bar_seconds();
  return loop_in_room(track, seconds, {.seconds = 1.6F, .wet = 0.5F}, boss ? -21 : -16);
}

}  // namespace cataclysm::audio
