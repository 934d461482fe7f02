#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>

#include <glm/vec2.hpp>

#include "view/game_view.hpp"

namespace cataclysm::ui {

/// Who or what took the damage.
enum class Victim : std::uint8_t { raider, wizard, tower, ward };

struct DamageNumber {
  Victim victim{};
  std::string text;
  /// On the play plane.
  glm::vec2 origin{};
  /// Which way it drifts, from -1 to 1, so that quick hits fan out.
  float lean = 0;
  /// From 0 to 1 through its life.
  float progress = 0;

  /// Where in the world it has risen to.
  glm::vec2 place() const;
};

/// The figures that float up from each blow.
class DamageNumbers {
 public:
  static constexpr std::size_t capacity = 48;

  void update(const view::GameView& view, float seconds);

  /// The oldest first.
  const std::deque<DamageNumber>& all() const { return numbers_; }

 private:
  void add_strike(const StrikeLanded& strike, const view::GameView& view);
  void add(Victim victim, Points damage, const glm::vec2& origin);
  glm::vec2 free_place_above(glm::vec2 place) const;

  std::deque<DamageNumber> numbers_;
  std::size_t added_ = 0;
};

}  // namespace cataclysm::ui
