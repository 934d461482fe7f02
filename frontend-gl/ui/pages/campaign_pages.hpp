#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>

#include "ui/page.hpp"
#include "ui/widget.hpp"

// The widgets of Campaign's screens. Heights count from the top of the page.

namespace cataclysm::ui {

struct Stack;

/// The screen that puts the game's present choice to a player: an offer, the shop, a level or the
/// field.
Screen screen_for(const Game& game);
/// A recording stays on Screen::playing through any of those, which shows under its viewer.
bool shows_choice_in_play(const Context& context, const Game& game);
/// What to draw that choice with. The focus is on what the recording is about to take.
Context choice_in_play(Context context, const Game& game);
/// The game that the screen is about: a hero's first morning while one is chosen, or else `game`.
const Game& subject_of(const Context& context, const Game& game);
const Game& subject_of(const Context& context, Game&& game) = delete;

/// Those of any screen that `is_campaigns`. None, if its subject is not a Campaign.
Widgets campaign_page(const Context& context, const Page& page, const Game& game);

/// What one of Campaign's pages is made from.
struct Sheet {
  const Context& context;
  const Game& game;
  CampaignView campaign;
  Page page;

  /// The part of the page between two heights, within its margins.
  Rect band(float top, float bottom) const;
  /// What lies between the tabs and the help line.
  Rect body() const;
};

Widgets offer_page(const Sheet& sheet);
Widgets shop_page(const Sheet& sheet);
Widgets cards_page(const Sheet& sheet);
Widgets belongings_page(const Sheet& sheet);

/// One page of a list, and the chip that turns to the next if there are more.
struct Leaf {
  Widgets widgets;
  std::optional<Widget> page_chip;
};

/// These fill the body of the page. `adapt` says what a press on each card does.
Leaf leaf_of_cards(const Sheet& sheet, std::span<const Stack> stacks,
                   const std::function<void(Widget&, const Stack&)>& adapt);
Leaf leaf_of_belongings(const Sheet& sheet);

inline constexpr BySize<float> page_margin{20, 6};
inline constexpr BySize<float> tabs_line{114, 28};
inline constexpr BySize<float> body_top{152, 64};
inline constexpr BySize<float> body_bottom{618, 322};
inline constexpr BySize<float> help_line{638, 335};
/// Where the shop's picture ends, and its title and tabs begin.
inline constexpr float shop_sign_right = 324;
/// A compact shop's purse, to the right of its tabs.
inline constexpr float compact_purse_width = 124;
/// The final deck's panel, on a roomy ending.
inline constexpr float final_deck_top = 460;
inline constexpr float final_deck_bottom = 590;

}  // namespace cataclysm::ui
