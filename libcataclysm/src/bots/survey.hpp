#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "cataclysm/ascent_view.hpp"

#include "bots/estimate.hpp"

namespace cataclysm::bots {

/// What an old hand expects of a fight: one who has learned each kind's figures and the level of
/// each floor, but is told nothing of the monster at hand beyond what the screen shows.
struct Odds {
  std::int32_t foe_hp = 0;
  std::int32_t xp = 0;
  bool foe_is_faster = false;
  /// The mean damage of the foe's turn, and the most.
  Estimate harm;
  std::int32_t worst_blow = 0;
  /// The HP lost on average in winning by one attack alone, and in getting away.
  EnumArray<Attack, Estimate> cost;
  Estimate cost_of_flight;
};

/// One look at a floor.
class Survey {
 public:
  explicit Survey(const AscentView& view);

  const AscentView& view() const { return view_; }
  const AscentView::Sightings& monsters() const { return monsters_; }
  /// From the tile that the climber is stepping onto. A monster in a wall is as far as it looks.
  std::int32_t steps_to(Tile tile) const;

  /// The one being fought, or else the nearest that could be.
  const std::optional<Sighting>& foe() const { return foe_; }
  /// All zero without a foe.
  Odds odds() const;

  /// The nearest that was not dropped, among `ids` unless that is empty.
  std::optional<Loot> nearest_find(std::span<const std::string> ids = {}) const;
  /// Where to walk next on a way to the ladder that keeps clear of all monsters in sight.
  std::optional<Tile> safe_step() const;
  /// The tile farthest from the foe that can be reached without passing a monster.
  std::optional<Tile> refuge() const;

 private:
  TileSet safe_tiles() const;
  std::optional<Tile> first_leg(const TileSet& safe, Tile goal) const;

  AscentView view_;
  AscentView::Sightings monsters_;
  Tile here_;
  StepCounts steps_;
  std::optional<Sighting> foe_;
};

bool is_among(std::span<const std::string> ids, const std::string& id);

}  // namespace cataclysm::bots
