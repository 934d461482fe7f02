#include "ui/lessons.hpp"

#include <algorithm>
#include <variant>

#include "cataclysm/overloaded.hpp"

namespace cataclysm::ui {
namespace {

constexpr float reading_seconds = 9;
constexpr float fade_seconds = 0.25F;

/// These are what the game waits for, so they stay.
bool waits_for_player(Lesson lesson) {
  return lesson == Lesson::work || lesson == Lesson::end_day || lesson == Lesson::cast;
}

}  // namespace

void Lessons::update(const Game& game, std::span<const Event> events, float seconds) {
  shown_for_ += seconds;
  if (current_ && !waits_for_player(*current_) && shown_for_ > reading_seconds) {
    learnt_.at(index_of(*current_)) = true;
  }
  learn_from(game, events);

  std::optional<Lesson> due;
  for (std::size_t index = 0; index < lesson_count && !due; ++index) {
    if (!learnt_[index] && is_due(static_cast<Lesson>(index), game)) {
      due = static_cast<Lesson>(index);
    }
  }
  if (due != current_) {
    current_ = due;
    shown_for_ = 0;
  }
}

float Lessons::opacity() const {
  return std::min(shown_for_ / fade_seconds, 1.F);
}

void Lessons::learn_from(const Game& game, std::span<const Event> events) {
  const auto learn = [this](Lesson lesson, bool shown = true) {
    learnt_.at(index_of(lesson)) = learnt_.at(index_of(lesson)) || shown;
  };
  const Overloaded hear{
      [&](const WorkDone& done) {
        learn(Lesson::work);
        learn(Lesson::mind, done.work == Work::anchor);
      },
      [&](const PotionDrunk&) { learn(Lesson::potion); },
      [&](const SpellCast& cast) { learn(Lesson::spells, cast.spell != Spell::ember_bolt); },
      [&](const StrikeLanded& strike) {
        was_struck_ = was_struck_ || strike.target == StrikeTarget::wizard;
      },
      [](const auto&) {},
  };
  for (const Event& event : events) {
    std::visit(hear, event);
  }
  learn(Lesson::cast, game.state().banished > 0);
  learn(Lesson::move, game.state().wizard.position.x != game.rules().wizard.start_x);
}

bool Lessons::is_due(Lesson lesson, const Game& game) const {
  const State& state = game.state();
  const bool in_raid = state.phase == Phase::raid;
  const bool at_work = game.awaits() == Awaits::decision;
  switch (lesson) {
    case Lesson::potion:
      return state.wizard.life * 2 < game.rules().max.life && !game.drink_refusal();
    case Lesson::cast:
    case Lesson::spells:
      return in_raid;
    case Lesson::dodge:
      return in_raid && was_struck_;
    case Lesson::work:
      return at_work && state.day == 1 && state.actions > 0;
    case Lesson::move:
      return at_work;
    case Lesson::end_day:
      return at_work && state.day == 1 && state.actions == 0;
    case Lesson::mind:
      return at_work && state.actions > 0 && state.banished > 0;
  }
  return false;
}

}  // namespace cataclysm::ui
