#include "audio/bed.hpp"

#include <algorithm>

#include "audio/loops.hpp"

namespace cataclysm::audio {
namespace {

/// From silence to full, or back.
constexpr float fade_seconds = 2.5F;
/// A fight inside the tower may be over in that time.
constexpr float interior_haste = 3;
/// Each ear hears a different stretch of the same wind, which makes it wide.
constexpr float wind_lag_seconds = 5;

float approach(float level, float wanted, float seconds) {
  const float step = std::max(seconds, 0.0F) / fade_seconds;
  return level + std::clamp(wanted - level, -step, step);
}

}  // namespace

void MapBed::steer(const Mood& wanted, float gain, float seconds) {
  if (!prepare()) {
    return;
  }
  const Mood mood = wanted.theme == theme_ ? wanted : Mood{};
  const std::array<float, layers.size()> levels{mood.calm, mood.raid, mood.boss};
  const float haste = theme_ == Theme::interior ? interior_haste : 1;
  for (const Layer layer : layers) {
    Channel& channel = channels_[index_of(layer)];
    channel.level = approach(channel.level, levels[index_of(layer)], haste * seconds);
    channel.source.set_gain(gain * channel.level);
  }
}

bool MapBed::is_silent() const {
  return std::all_of(channels_.begin(), channels_.end(),
                     [](const Channel& channel) { return channel.level <= 0; });
}

bool MapBed::prepare() {
  for (const Layer layer : layers) {
    std::optional<Buffer>& loop = channels_[index_of(layer)].loop;
    if (!loop) {
      loop.emplace(map_loop(theme_, layer));
      return false;
    }
  }
  for (Channel& channel : channels_) {
    if (channel.loop && !channel.source.playing()) {
      channel.source.loop(*channel.loop, 0, 0);
    }
  }
  return true;
}

Bed::Bed() : drone_loop_(drone_loop()), wind_loop_(wind_loop()), raid_loop_(raid_loop()) {
  drone_.loop(drone_loop_, 0, 0);
  left_wind_.loop(wind_loop_, -1, 0);
  right_wind_.loop(wind_loop_, 1, wind_lag_seconds);
  raid_.loop(raid_loop_, 0, 0);
}

void Bed::steer(const Mood& wanted, float seconds) {
  steer_maps(wanted, seconds);
  const Mood classic = wanted.theme ? Mood{} : wanted;
  mood_.calm = approach(mood_.calm, classic.calm, seconds);
  mood_.raid = approach(mood_.raid, classic.raid, seconds);
  drone_.set_gain(gain_ * mood_.calm);
  left_wind_.set_gain(gain_ * mood_.calm);
  right_wind_.set_gain(gain_ * mood_.calm);
  raid_.set_gain(gain_ * mood_.raid);
}

void Bed::steer_maps(const Mood& wanted, float seconds) {
  const auto is_wanted = [&wanted](const auto& map) { return map->theme() == wanted.theme; };
  std::erase_if(maps_, [&](const auto& map) { return !is_wanted(map) && map->is_silent(); });
  if (wanted.theme && std::none_of(maps_.begin(), maps_.end(), is_wanted)) {
    maps_.push_back(std::make_unique<MapBed>(*wanted.theme));
  }
  for (const auto& map : maps_) {
    map->steer(wanted, gain_, seconds);
  }
}

}  // namespace cataclysm::audio
