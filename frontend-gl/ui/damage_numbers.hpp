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

/// How much a number stands out. Sentries strike so often that their ordinary hits are faint.
enum class Stress : std::uint8_t { usual, faint, critical };

struct DamageNumber {
  Victim victim{};
  std::string text;
  /// On the play plane.
  glm::vec2 origin{};
  /// Which way it drifts, from -1 to 1, so that quick hits fan out.
  float lean = 0;
  /// From 0 to 1 through its life.
  float progress = 0;
  Stress stress = Stress::usual;
  /// Of one that gathers the hits on a raider.
  RaiderId raider{};
  double total = 0;

  /// Where in the world it has risen to.
  glm::vec2 place() const;
};

/// The figures that float up from each blow.
class DamageNumbers {
 public:
  static constexpr std::size_t capacity = 48;
  /// While this many float, a sentry's ordinary hit shows no new one.
  static constexpr std::size_t crowd = 10;

  void update(const view::GameView& view, float seconds);

  /// The oldest first.
  const std::deque<DamageNumber>& all() const { return numbers_; }

 private:
  void add_hit(const RaiderHit& hit, bool in_campaign);
  void add_strike(const StrikeLanded& strike, const view::GameView& view);
  void add(Victim victim, Points damage, const glm::vec2& origin);
  glm::vec2 free_place_above(glm::vec2 place) const;

  std::deque<DamageNumber> numbers_;
  std::size_t added_ = 0;
};

}  // namespace cataclysm::ui
