#include "ui/motion.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

#include "render/motion.hpp"

namespace cataclysm::ui {
namespace {

constexpr float hover_seconds = 0.1F;
constexpr float flash_seconds = 0.5F;
constexpr float trail_seconds = 0.3F;
constexpr float pause_entrance_seconds = 0.12F;
constexpr float slow_entrance_seconds = 0.6F;

using render::approach;

}  // namespace

void Gauge::follow(double goal, bool flashes, float seconds) {
  flash = approach(flash, 0, seconds / flash_seconds);
  if (flashes && goal != value) {
    flash = goal > value ? 1 : -1;
  }
  value = goal;
  trail = goal + std::max(trail - goal, 0.0) * std::exp(-seconds / trail_seconds);
}

void Motion::reset(const Game& game) {
  const Bundle holdings = holdings_of(game.state());
  for (std::size_t index = 0; index < resource_count; ++index) {
    const double value = value_of(static_cast<Resource>(index), holdings);
    gauges_[index] = {.value = value, .trail = value};
  }
  hover_ = {};
  screen_.reset();
  entrance_ = 1;
}

void Motion::update(const Game& game, Screen screen, std::string_view hovered, float seconds) {
  clock_ += seconds;

  // One page follows another at once, since the world would blink through between them.
  if (screen_ == Screen::playing && screen != Screen::playing) {
    entrance_ = 0;
  }
  screen_ = screen;
  const float span =
      is_result(screen) || is_choice(screen) ? slow_entrance_seconds : pause_entrance_seconds;
  entrance_ = approach(entrance_, 1, seconds / span);

  hover_.try_emplace(std::string(hovered));
  for (auto& [name, glow] : hover_) {
    glow = approach(glow, name == hovered ? 1 : 0, seconds / hover_seconds);
  }
  std::erase_if(hover_, [](const auto& entry) { return entry.second == 0; });

  const Bundle holdings = holdings_of(game.state());
  for (std::size_t index = 0; index < resource_count; ++index) {
    const auto resource = static_cast<Resource>(index);
    // Mana changes in every tick.
    const bool flashes = resource != Resource::mana && !calm_;
    gauges_[index].follow(value_of(resource, holdings), flashes, seconds);
  }
}

float Motion::hover(std::string_view name) const {
  const auto found = hover_.find(name);
  return found == hover_.end() ? 0 : found->second;
}

float Motion::cycle(float period) const {
  return static_cast<float>(std::fmod(clock_ / period, 1));
}

float Motion::pulse(float period) const {
  if (calm_) {
    return 0.5F;
  }
  return (1 - std::cos(2 * std::numbers::pi_v<float> * cycle(period))) / 2;
}

}  // namespace cataclysm::ui
