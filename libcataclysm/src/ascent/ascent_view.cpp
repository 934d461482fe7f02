#include "cataclysm/ascent_view.hpp"

#include <algorithm>

#include "ascent/fights.hpp"
#include "ascent/monsters.hpp"
#include "ascent/pack.hpp"

namespace cataclysm {
namespace {

Sighting sighting_of(const Monster& monster) {
  return {.id = monster.id,
          .kind = monster.kind,
          .activity = monster.activity,
          .position = monster.walker.position,
          .wounds = monster.wounds,
          .dazed = monster.dazed > Duration{}};
}

}  // namespace

AscentView::Sightings AscentView::monsters() const {
  Sightings seen;
  for (const Monster& monster : ascent_->floor.monsters) {
    if (ascent::is_in_sight(monster)) {
      seen.push_back(sighting_of(monster));
    }
  }
  return seen;
}

AscentView::Finds AscentView::finds() const {
  Finds finds;
  for (const Loot& loot : ascent_->floor.loot) {
    finds.push_back(loot);
  }
  for (const Monster& monster : ascent_->floor.monsters) {
    if (monster.guise) {
      finds.push_back({.kind = *monster.guise, .tile = monster.walker.next});
    }
  }
  // Any other order would tell the real ones from the rest.
  std::sort(finds.begin(), finds.end(), ascent::lies_before);
  return finds;
}

std::optional<Sighting> AscentView::foe() const {
  if (!ascent_->fight.is_on()) {
    return std::nullopt;
  }
  return sighting_of(ascent_->floor.monsters[ascent::place_of_foe(*ascent_)]);
}

}  // namespace cataclysm
