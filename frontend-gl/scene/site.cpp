#include "scene/site.hpp"

#include <optional>

#include "scene/look.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

Site site_of(const Game& game) {
  const std::optional<CampaignView> campaign = game.campaign();
  if (!campaign) {
    return {.look = &classic_look()};
  }
  const CampaignRules::Map& map = campaign->map();
  Site site{.look = &map_look(map.name, map.act)};
  site.terrain.reserve(map.terrain.size());
  for (const CampaignRules::Terrain& terrain : map.terrain) {
    site.terrain.push_back(
        {terrain.kind, view::to_float(terrain.from), view::to_float(terrain.to)});
  }
  return site;
}

}  // namespace cataclysm::scene
