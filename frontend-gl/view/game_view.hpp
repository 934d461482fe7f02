#pragma once

#include <cstddef>
#include <span>

#include <glm/vec2.hpp>

#include "cataclysm/events.hpp"
#include "cataclysm/game.hpp"

#include "view/bout.hpp"

namespace cataclysm::view {

template <class Unit>
float to_float(Fixed<Unit> value) {
  return static_cast<float>(to_double(value));
}

inline glm::vec2 to_vec(Point point) {
  return {to_float(point.x), to_float(point.y)};
}

inline glm::vec2 to_vec(Direction direction) {
  return {to_float(direction.x), to_float(direction.y)};
}

/// What the scene, the interface and the sound are given in each frame.
struct GameView {
  const Game& game;
  /// The game as it was before its latest tick.
  const Game& previous;
  /// How far the frame lies from `previous` to `game`, from 0 to 1.
  float blend = 1;
  /// What has happened since the last frame.
  std::span<const Event> events;
  /// The fight on screen, which may be some blows behind `game`. Null if there is none.
  const Bout* bout = nullptr;

  /// Whether the inside of the tower is on screen.
  bool is_inside() const;

  /// These are interpolated, so that motion is smooth at any frame rate.
  glm::vec2 wizard_feet() const;
  glm::vec2 raider_centre(std::size_t row) const;
  glm::vec2 bolt_position(std::size_t index) const;
  /// These two are in tiles.
  glm::vec2 climber_position() const;
  glm::vec2 monster_position(const Monster& monster) const;
};

}  // namespace cataclysm::view
