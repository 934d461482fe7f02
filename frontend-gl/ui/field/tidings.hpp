#pragma once

#include <optional>

#include "ui/messages.hpp"

namespace cataclysm::ui {

/// The message, if any, for one of Campaign's own events. `game` is one of Campaign.
std::optional<Message> tidings_of(const Event& event, const Game& game);
/// Names the map that the run is on.
Message map_banner(const CampaignView& campaign);

}  // namespace cataclysm::ui
