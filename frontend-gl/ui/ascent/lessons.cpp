#include "ui/ascent/lessons.hpp"

#include <algorithm>
#include <variant>

namespace cataclysm::ui {
namespace {

constexpr float reading_seconds = 9;
constexpr float fade_seconds = 0.25F;
/// A run that is resumed higher up has had its hints.
constexpr std::int32_t floors_with_hints = 3;

bool waits_for_player(ClimbLesson lesson) {
  return lesson <= ClimbLesson::walk;
}

bool is_due(ClimbLesson lesson, const view::GameView& view) {
  const Ascent& ascent = view.game.state().ascent;
  const std::int32_t floors_passed = ascent.floor.number - view.game.rules().ascent->first_floor;
  const bool fights = view.game.state().phase == Phase::fight;
  const bool walks = view.game.state().phase == Phase::floor && view.bout == nullptr;
  switch (lesson) {
    case ClimbLesson::opening:
      return fights && ascent.fight.opening && ascent.slain > 0 &&
             floors_passed < floors_with_hints;
    case ClimbLesson::fight:
      return fights && ascent.slain == 0;
    case ClimbLesson::pack:
      return walks && !ascent.climber.pack.empty() && floors_passed < floors_with_hints;
    default:
      return walks && floors_passed == 0;
  }
}

}  // namespace

void ClimbLessons::update(const view::GameView& view, float seconds) {
  shown_for_ += seconds;
  if (current_ && !waits_for_player(*current_) && shown_for_ > reading_seconds) {
    learn(*current_);
  }
  learn_from(view);

  std::optional<ClimbLesson> due;
  for (std::size_t index = 0; index < lesson_count && !due; ++index) {
    if (!learnt_[index] && is_due(static_cast<ClimbLesson>(index), view)) {
      due = static_cast<ClimbLesson>(index);
    }
  }
  if (due != current_) {
    current_ = due;
    shown_for_ = 0;
  }
}

float ClimbLessons::opacity() const {
  return std::min(shown_for_ / fade_seconds, 1.F);
}

void ClimbLessons::learn_from(const view::GameView& view) {
  const auto learn_if = [this](ClimbLesson lesson, bool shown) {
    if (shown) {
      learn(lesson);
    }
  };
  const Ascent& ascent = view.game.state().ascent;
  learn_if(ClimbLesson::walk, tiles_apart(ascent.climber.walker.tile(), ascent.floor.arrival) > 1);
  learn_if(ClimbLesson::opening, current_ == ClimbLesson::opening && !ascent.fight.opening);
  for (const Event& event : view.events) {
    learn_if(ClimbLesson::fight, std::holds_alternative<FlightTried>(event));
    learn_if(ClimbLesson::pack,
             std::holds_alternative<ItemUsed>(event) || std::holds_alternative<ItemDropped>(event));
  }
}

}  // namespace cataclysm::ui
