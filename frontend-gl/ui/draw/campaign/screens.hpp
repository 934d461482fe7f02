#pragma once

#include <string_view>

#include "ui/draw/easel.hpp"

// What lies behind the widgets of Campaign's screens.

namespace cataclysm::ui {

/// Any screen that `is_campaigns`.
void draw_campaign_screen(const Easel& easel);

void draw_offer_screen(const Easel& easel, const CampaignView& campaign);
void draw_ending_screen(const Easel& easel, const CampaignView& campaign);

/// One of the gallery's scenes, in a gilt frame.
void draw_scene(const Easel& easel, std::string_view id, const Rect& rect, Color glow);

}  // namespace cataclysm::ui
