#pragma once

#include <cstdint>
#include <optional>

#include "cataclysm/ascent_rules.hpp"
#include "cataclysm/ascent_state.hpp"

namespace cataclysm {

/// A monster as the player sees it.
struct Sighting {
  MonsterId id{};
  MonsterKind kind{};
  Activity activity{};
  Point position;
  std::int32_t wounds = 0;
  bool dazed = false;
};

/// What a player could see of Ascent. It does not outlive the game.
class AscentView {
 public:
  using Sightings = BoundedVector<Sighting, Floor::max_monsters>;
  using Finds = BoundedVector<Loot, Floor::max_loot + Floor::max_monsters>;

  AscentView(const AscentRules& rules, const Ascent& ascent) : rules_(&rules), ascent_(&ascent) {}

  const AscentRules& rules() const { return *rules_; }
  const Climber& climber() const { return ascent_->climber; }
  std::int32_t score() const { return ascent_->score; }

  std::int32_t floor() const { return ascent_->floor.number; }
  Duration time_on_floor() const { return ascent_->floor.time; }
  const TileSet& open() const { return ascent_->floor.open; }
  Tile ladder() const { return ascent_->floor.ladder; }

  /// Without those that are hidden, sunk or disguised.
  Sightings monsters() const;
  /// The items on the floor and all that passes for one, row by row.
  Finds finds() const;

  /// Empty outside a fight.
  std::optional<Sighting> foe() const;
  /// Whether a spell cast now would go unanswered.
  bool has_opening() const { return ascent_->fight.opening; }

  /// The tiles that `WalkTo` would lead over, after the one being stepped onto. Empty if it is
  /// solid.
  std::optional<Tiles> path_to(Tile tile) const {
    return find_path(open(), climber().walker.next, tile);
  }

 private:
  const AscentRules* rules_;
  const Ascent* ascent_;
};

}  // namespace cataclysm
