#include "ui/ascent/memory.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include <fmt/core.h>

#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr float seconds_to_notice = 0.8F;
constexpr float letters_per_second = 24;
/// More would leave the words far behind what they tell of.
constexpr std::size_t most_waiting = 2;

constexpr float retort_seconds = 5;
constexpr float callout_seconds = 1.1F;
constexpr float fight_entrance_seconds = 0.45F;

Gauge at_rest(double value) {
  return {.value = value, .trail = value};
}

/// Whether the picture changes so much that any line about what went before would mislead.
bool changes_scene(const Event& event) {
  return std::holds_alternative<FloorReached>(event) || std::holds_alternative<FightBegan>(event);
}

Callout callout_for(const BlowStruck& blow) {
  const bool by_climber = blow.by == Fighter::climber;
  if (blow.damage == 0) {
    return {blow.by, Tone::miss, "Fizzles"};
  }
  // The sign tells the player's losses from the foe's without colour.
  return {by_climber ? Fighter::monster : Fighter::climber,
          blow.critical ? Tone::critical : Tone::hit,
          fmt::format("{}{}{}", by_climber ? "" : "−", blow.damage, blow.critical ? "!" : "")};
}

}  // namespace

void Recital::add(std::string line) {
  if (waiting_.size() == most_waiting) {
    waiting_.pop_front();
  }
  waiting_.push_back(std::move(line));
  pass(0);
}

void Recital::cut_in(std::string line) {
  earlier_ = latest();
  line_ = std::move(line);
  waiting_.clear();
  age_ = 0;
}

void Recital::pass(float seconds) {
  age_ += seconds;
  const float reading = seconds_to_notice + static_cast<float>(line_.size()) / letters_per_second;
  if (!waiting_.empty() && (line_.empty() || age_ >= reading)) {
    earlier_ = std::exchange(line_, std::move(waiting_.front()));
    waiting_.pop_front();
    age_ = 0;
  }
}

void ClimbMemory::reset(const Game& game) {
  *this = {};
  if (!game.ascent()) {
    return;
  }
  shown = game.state().ascent;
  hp = at_rest(shown.climber.hp);
  xp = at_rest(shown.climber.xp);
  floor = at_rest(shown.floor.number);
  score = at_rest(shown.score);
  fight_entrance = shown.fight.is_on() ? 1 : 0;
  narrator_.emplace(game);
  if (view::GameView{game, game}.is_inside()) {
    recital.add(narrator_->greet(game));
  }
}

void ClimbMemory::update(const Context& context, const view::GameView& view, float seconds) {
  if (!narrator_) {
    return;
  }
  const float seconds_of_play = context.screen == Screen::playing ? seconds : 0;
  for (Callout& callout : callouts) {
    callout.progress += seconds_of_play / callout_seconds;
  }
  std::erase_if(callouts, [&view](const Callout& callout) {
    return callout.progress >= 1 || view.bout == nullptr;
  });
  recital.pass(context.screen == Screen::pack ? seconds : seconds_of_play);
  retort_left_ = context.screen == Screen::pack ? retort_left_ - seconds : 0;
  for (const Event& event : view.events) {
    hear(event, view.game, context.screen);
    if (view.bout != nullptr) {
      call_out(event, *view.game.rules().ascent);
    }
  }
  if (context.screen == Screen::pack) {
    lessons.learn(ClimbLesson::pack);
  }
  lessons.update(view, context.hints ? seconds_of_play : 0);
  follow_figures(view, !context.settings.reduced_flashes, seconds);
}

std::string ClimbMemory::pack_line(std::optional<ItemKind> attended, const Game& game) const {
  if (retort_left_ > 0) {
    return recital.latest();
  }
  return attended && narrator_ ? narrator_->recall(*attended, game) : "";
}

void ClimbMemory::hear(const Event& event, const Game& game, Screen screen) {
  if (std::holds_alternative<ClimbBegan>(event) || std::holds_alternative<ClimbEnded>(event)) {
    recital = {};
  }
  std::optional<std::string> line = narrator_->hear(event, game);
  if (!line) {
    return;
  }
  if (changes_scene(event)) {
    recital.cut_in(std::move(*line));
  } else {
    recital.add(std::move(*line));
  }
  retort_left_ = screen == Screen::pack ? retort_seconds : 0;
}

void ClimbMemory::call_out(const Event& event, const AscentRules& rules) {
  if (const auto* blow = std::get_if<BlowStruck>(&event)) {
    callouts.push_back(callout_for(*blow));
  } else if (const auto* flight = std::get_if<FlightTried>(&event)) {
    callouts.push_back(flight->escaped ? Callout{Fighter::climber, Tone::boon, "Away!"}
                                       : Callout{Fighter::climber, Tone::miss, "Cornered"});
  } else if (const auto* used = std::get_if<ItemUsed>(&event)) {
    callouts.push_back({Fighter::climber, Tone::boon, title_case(rules.of(used->item).name)});
  }
}

void ClimbMemory::follow_figures(const view::GameView& view, bool flashes, float seconds) {
  const view::Bout* const bout = view.bout;
  if (bout == nullptr || view.game.state().phase == Phase::fight) {
    shown = view.game.state().ascent;
  }
  hp.follow(bout == nullptr ? shown.climber.hp : bout->climber_hp, flashes, seconds);
  xp.follow(shown.climber.xp, flashes, seconds);
  floor.follow(shown.floor.number, flashes, seconds);
  score.follow(shown.score, flashes, seconds);
  if (bout == nullptr) {
    foe_hp = {};
    fight_entrance = 0;
  } else {
    foe_hp.follow(bout->foe_hp, flashes && foe_hp.value > 0, seconds);
    fight_entrance = std::min(fight_entrance + seconds / fight_entrance_seconds, 1.F);
  }
}

}  // namespace cataclysm::ui
