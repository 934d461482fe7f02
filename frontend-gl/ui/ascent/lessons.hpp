#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "view/game_view.hpp"

namespace cataclysm::ui {

/// The most urgent first.
enum class ClimbLesson : std::uint8_t { opening, fight, walk, pack, ladder };

/// Chooses the one hint that the moment calls for on the first floors, as `Lessons` does outside.
class ClimbLessons {
 public:
  void update(const view::GameView& view, float seconds);
  void learn(ClimbLesson lesson) { learnt_.at(index_of(lesson)) = true; }

  std::optional<ClimbLesson> current() const { return current_; }
  /// From 0 to 1 as the current one appears.
  float opacity() const;

 private:
  static constexpr std::size_t lesson_count = static_cast<std::size_t>(ClimbLesson::ladder) + 1;

  void learn_from(const view::GameView& view);

  std::array<bool, lesson_count> learnt_{};
  std::optional<ClimbLesson> current_;
  float shown_for_ = 0;
};

}  // namespace cataclysm::ui
