#include "ui/damage_numbers.hpp"

#include <array>
#include <variant>

#include <fmt/core.h>

#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr float life_seconds = 0.95F;
constexpr std::array leans{-0.6F, 0.7F, -0.1F, -1.F, 0.3F, 1.F};

// In world units.
constexpr float above_hit = 1.0F;
constexpr float wizard_head = 2.3F;
constexpr float tower_wall = 1.8F;
constexpr float ward_ring = 2.6F;

}  // namespace

void DamageNumbers::update(const view::GameView& view, float seconds) {
  for (DamageNumber& number : numbers_) {
    number.progress += seconds / life_seconds;
  }
  std::erase_if(numbers_, [](const DamageNumber& number) { return number.progress >= 1; });

  for (const Event& event : view.events) {
    if (const auto* hit = std::get_if<RaiderHit>(&event)) {
      add(Victim::raider, hit->damage, view::to_vec(hit->at) + glm::vec2(0, above_hit));
    } else if (const auto* strike = std::get_if<StrikeLanded>(&event)) {
      add_strike(*strike, view);
    }
  }
}

void DamageNumbers::add_strike(const StrikeLanded& strike, const view::GameView& view) {
  if (strike.target == StrikeTarget::wizard) {
    add(Victim::wizard, strike.damage, view.wizard_feet() + glm::vec2(0, wizard_head));
    return;
  }
  const float between = view::to_float(strike.from.x) / 2;
  add(Victim::ward, strike.absorbed, {between, ward_ring});
  add(Victim::tower, strike.damage - strike.absorbed, {between, tower_wall});
}

void DamageNumbers::add(Victim victim, Points damage, const glm::vec2& origin) {
  if (damage <= Points{}) {
    return;
  }
  if (numbers_.size() == capacity) {
    numbers_.pop_front();
  }
  // The sign tells the player's losses from the raiders' without colour.
  const char* sign = victim == Victim::raider ? "" : "−";
  numbers_.push_back({.victim = victim,
                      .text = fmt::format("{}{}", sign, figure_text(to_double(damage))),
                      .origin = origin,
                      .lean = leans[added_++ % leans.size()]});
}

}  // namespace cataclysm::ui
