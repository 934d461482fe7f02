#include "ui/lessons.hpp"

#include <algorithm>
#include <variant>

#include "cataclysm/overloaded.hpp"

#include "ui/field/turn.hpp"

namespace cataclysm::ui {
namespace {

constexpr float reading_seconds = 9;
constexpr float fade_seconds = 0.25F;

/// These are what the game waits for, so they stay.
bool waits_for_player(Lesson lesson) {
  return is_of_turn(lesson) || lesson == Lesson::work || lesson == Lesson::end_day ||
         lesson == Lesson::cast;
}

/// Whether Moon Ward would strike enough raiders to be worth teaching.
bool is_crowded(const Game& game) {
  constexpr std::size_t crowd = 2;
  const Length ring = game.rules().spells.moon_ward.range;
  std::size_t within = 0;
  for (std::size_t row = 0; row < game.state().raiders.size(); ++row) {
    if (abs(game.raider(row).centre.x) <= ring) {
      ++within;
    }
  }
  return within >= crowd && !game.terms(Spell::moon_ward).locked;
}

}  // namespace

void Lessons::update(const Game& game, std::span<const Event> events, float seconds,
                     bool holds_card) {
  holds_card_ = holds_card;
  shown_for_ += seconds;
  if (current_ && !waits_for_player(*current_) && shown_for_ > reading_seconds) {
    learn(*current_);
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
  const auto learn_if = [this](Lesson lesson, bool shown) {
    if (shown) {
      learn(lesson);
    }
  };
  const Overloaded hear{
      [&](const WorkDone& done) {
        learn(Lesson::work);
        learn_if(Lesson::mind, done.work == Work::anchor);
      },
      [&](const CardPlayed&) {
        learn(Lesson::pick_card);
        learn(Lesson::place_card);
      },
      [&](const WaveBegan& began) {
        learn(Lesson::call_wave);
        learn_if(Lesson::lull, began.wave > 1);
      },
      [&](const PotionDrunk&) { learn(Lesson::potion); },
      [&](const SpellCast& cast) { learn_if(Lesson::spells, cast.spell != Spell::ember_bolt); },
      [&](const StrikeLanded& strike) {
        was_struck_ = was_struck_ || strike.target == StrikeTarget::wizard;
      },
      [](const auto&) {},
  };
  for (const Event& event : events) {
    std::visit(hear, event);
  }
  was_crowded_ = game.state().phase == Phase::raid && (was_crowded_ || is_crowded(game));
  learn_if(Lesson::cast, game.state().banished > 0);
  learn_if(Lesson::move, game.state().wizard.position.x != game.rules().wizard.start_x);
}

bool Lessons::is_due(Lesson lesson, const Game& game) const {
  const State& state = game.state();
  const bool in_raid = state.phase == Phase::raid;
  const bool at_work = state.phase == Phase::day || state.phase == Phase::quiet;
  if (is_of_turn(lesson) != is_turn(state)) {
    return false;
  }
  switch (lesson) {
    case Lesson::pick_card:
      return !holds_card_ && can_play_a_card(game);
    case Lesson::place_card:
      return holds_card_;
    case Lesson::call_wave:
      return !can_play_a_card(game);
    case Lesson::lull:
      return state.phase == Phase::lull;
    case Lesson::potion:
      return state.wizard.life * 2 < game.max().life && !game.drink_refusal();
    case Lesson::cast:
      return in_raid;
    case Lesson::spells:
      return was_crowded_;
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
