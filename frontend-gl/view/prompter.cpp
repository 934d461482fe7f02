#include "view/prompter.hpp"

#include <algorithm>
#include <variant>

#include "cataclysm/ascent_figures.hpp"
#include "cataclysm/overloaded.hpp"

namespace cataclysm::view {
namespace {

constexpr int ticks_to_square_up = 60;
constexpr int ticks_per_punch = 40;
constexpr int ticks_per_spell = 60;
constexpr int ticks_per_ploy = 50;
constexpr int ticks_to_perish = 80;
constexpr int ticks_to_fall = 130;

/// Zero for an event that is only told.
int ticks_for(const Event& event) {
  const Overloaded length{
      [](const FightBegan&) { return ticks_to_square_up; },
      [](const BlowStruck& blow) {
        return blow.attack == Attack::punch ? ticks_per_punch : ticks_per_spell;
      },
      [](const FlightTried&) { return ticks_per_ploy; },
      [](const ItemUsed&) { return ticks_per_ploy; },
      [](const MonsterSlain&) { return ticks_to_perish; },
      [](const ClimbEnded& ended) { return ended.fell ? ticks_to_fall : 0; },
      [](const auto&) { return 0; },
  };
  return std::visit(length, event);
}

/// The progress of its beat at which it is told. News of a fall belongs to the day outside.
float moment_of(const Event& event) {
  return std::holds_alternative<ClimbEnded>(event) ? 1 : Bout::impact;
}

std::optional<Bout> bout_in(const Game& game) {
  const Ascent& ascent = game.state().ascent;
  for (const Monster& monster : ascent.floor.monsters) {
    if (monster.id == ascent.fight.foe) {
      const std::int32_t hp = vitals_of(*game.rules().ascent, monster.kind, monster.level).hp;
      return Bout{.foe = monster.id,
                  .kind = monster.kind,
                  .foe_at = monster.walker.position,
                  .climber_at = ascent.climber.walker.position,
                  .foe_hp = hp - monster.wounds,
                  .foe_max_hp = hp,
                  .climber_hp = ascent.climber.hp};
    }
  }
  return std::nullopt;
}

}  // namespace

Prompter::Prompter(const Game& game) {
  sort(game);
}

void Prompter::on_event(const Event& event) {
  // A refused command is followed by no call that would sort its event.
  (std::holds_alternative<Refused>(event) ? told_ : unsorted_).push_back(event);
}

void Prompter::sort(const Game& game) {
  const Ascent& ascent = game.state().ascent;
  fight_is_on_ = ascent.fight.is_on();
  can_fight_on_ = game.state().phase == Phase::fight;
  if (fight_is_on_ && !bout_) {
    bout_ = bout_in(game);
  }
  waiting_.insert(waiting_.end(), unsorted_.begin(), unsorted_.end());
  unsorted_.clear();
  if (!is_busy()) {
    begin_next_beat();
  }
}

void Prompter::begin_next_beat() {
  for (; !waiting_.empty() && !is_busy(); waiting_.pop_front()) {
    if (bout_ && ticks_for(waiting_.front()) > 0) {
      bout_->beat = waiting_.front();
      bout_->progress = 0;
      ticks_into_beat_ = 0;
    } else {
      told_.push_back(waiting_.front());
    }
  }
  if (!is_busy() && !fight_is_on_) {
    bout_.reset();
  }
}

void Prompter::tick() {
  if (!is_busy()) {
    return;
  }
  const int length = ticks_for(*bout_->beat);
  const float moment = moment_of(*bout_->beat);
  const bool was_told = bout_->progress >= moment;
  bout_->progress = static_cast<float>(++ticks_into_beat_) / static_cast<float>(length);
  if (!was_told && bout_->progress >= moment) {
    tell(*bout_->beat);
  }
  if (ticks_into_beat_ == length) {
    bout_->beat.reset();
    begin_next_beat();
  }
}

bool Prompter::hurry() {
  if (is_busy() && (!can_fight_on_ || std::holds_alternative<FightBegan>(*bout_->beat))) {
    return false;
  }
  while (is_busy()) {
    tick();
  }
  return true;
}

void Prompter::tell(const Event& event) {
  told_.push_back(event);
  if (const auto* blow = std::get_if<BlowStruck>(&event)) {
    std::int32_t& hp = blow->by == Fighter::climber ? bout_->foe_hp : bout_->climber_hp;
    hp = std::max(hp - blow->damage, 0);
  } else if (const auto* used = std::get_if<ItemUsed>(&event)) {
    bout_->climber_hp += used->healed;
  }
}

}  // namespace cataclysm::view
