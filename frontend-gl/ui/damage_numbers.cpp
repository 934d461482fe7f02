#include "ui/damage_numbers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <variant>

#include <fmt/core.h>

#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr float life_seconds = 0.95F;
constexpr std::array leans{-0.6F, 0.7F, -0.1F, -1.F, 0.3F, 1.F};

// In world units.
constexpr float above_hit = 1.8F;
constexpr float wizard_head = 2.3F;
constexpr float tower_wall = 1.8F;
constexpr float ward_ring = 2.6F;
/// All rise at one steady speed, so none catches up with another.
constexpr float rise = 2.4F;
/// About the room that a number takes.
constexpr glm::vec2 footprint{1.5F, 0.7F};

constexpr int tallest_stack = 5;
/// A number takes in more hits on its raider until it is this far through its life.
constexpr float gathering_share = 0.55F;

Stress stress_of(const RaiderHit& hit) {
  if (hit.manner != Manner::direct) {
    return Stress::faint;
  }
  if (hit.critical) {
    return Stress::critical;
  }
  return is_spell(hit.source) ? Stress::usual : Stress::faint;
}

std::string gathered_text(const DamageNumber& number) {
  return figure_text(std::max(std::round(number.total), 1.0)) +
         (number.stress == Stress::critical ? "!" : "");
}

}  // namespace

glm::vec2 DamageNumber::place() const {
  return origin + glm::vec2(0, rise * progress);
}

void DamageNumbers::update(const view::GameView& view, float seconds) {
  for (DamageNumber& number : numbers_) {
    number.progress += seconds / life_seconds;
  }
  std::erase_if(numbers_, [](const DamageNumber& number) { return number.progress >= 1; });

  for (const Event& event : view.events) {
    if (const auto* hit = std::get_if<RaiderHit>(&event)) {
      add_hit(*hit, view.game.campaign().has_value());
    } else if (const auto* strike = std::get_if<StrikeLanded>(&event)) {
      add_strike(*strike, view);
    }
  }
}

void DamageNumbers::add_hit(const RaiderHit& hit, bool in_campaign) {
  const glm::vec2 origin = view::to_vec(hit.at) + glm::vec2(0, above_hit);
  if (!in_campaign || hit.damage <= Points{}) {
    add(Victim::raider, hit.damage, origin);
    return;
  }
  const Stress stress = stress_of(hit);
  const auto gathers = [&](const DamageNumber& number) {
    return number.raider == hit.id && number.stress == stress && number.progress < gathering_share;
  };
  auto number = std::find_if(numbers_.begin(), numbers_.end(), gathers);
  if (number == numbers_.end()) {
    if (hit.manner == Manner::poison || (stress == Stress::faint && numbers_.size() >= crowd)) {
      return;
    }
    add(Victim::raider, hit.damage, origin);
    number = numbers_.end() - 1;
    number->raider = hit.id;
    number->stress = stress;
  }
  number->total += to_double(hit.damage);
  number->text = gathered_text(*number);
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

// One spell can hit a whole crowd, whose numbers would otherwise print over each other.
glm::vec2 DamageNumbers::free_place_above(glm::vec2 place) const {
  const auto in_the_way = [&place](const DamageNumber& other) {
    const glm::vec2 gap = other.place() - place;
    return std::abs(gap.x) < footprint.x && std::abs(gap.y) < footprint.y;
  };
  const float ceiling = place.y + tallest_stack * footprint.y;
  while (place.y < ceiling && std::any_of(numbers_.begin(), numbers_.end(), in_the_way)) {
    place.y += footprint.y / 4;
  }
  return place;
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
                      .origin = free_place_above(origin),
                      .lean = leans[added_++ % leans.size()]});
}

}  // namespace cataclysm::ui
