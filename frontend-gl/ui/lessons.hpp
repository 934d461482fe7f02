#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "cataclysm/events.hpp"
#include "cataclysm/game.hpp"

namespace cataclysm::ui {

/// The most urgent first.
enum class Lesson : std::uint8_t {
  pick_card,
  place_card,
  call_wave,
  lull,
  potion,
  cast,
  dodge,
  spells,
  work,
  end_day,
  move,
  mind
};

constexpr bool is_of_turn(Lesson lesson) {
  return lesson <= Lesson::lull;
}

/// Chooses the one hint that the moment calls for. A hint goes for good once the player has done
/// what it says, or has had time to read it.
class Lessons {
 public:
  void update(const Game& game, std::span<const Event> events, float seconds,
              bool holds_card = false);

  void learn(Lesson lesson) { learnt_.at(index_of(lesson)) = true; }

  std::optional<Lesson> current() const { return current_; }
  /// From 0 to 1 as the current one appears.
  float opacity() const;

 private:
  static constexpr std::size_t lesson_count = static_cast<std::size_t>(Lesson::mind) + 1;

  void learn_from(const Game& game, std::span<const Event> events);
  bool is_due(Lesson lesson, const Game& game) const;

  std::array<bool, lesson_count> learnt_{};
  bool was_struck_ = false;
  bool was_crowded_ = false;
  bool holds_card_ = false;
  std::optional<Lesson> current_;
  float shown_for_ = 0;
};

}  // namespace cataclysm::ui
