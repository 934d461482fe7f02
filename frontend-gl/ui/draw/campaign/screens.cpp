#include "ui/draw/campaign/screens.hpp"

#include <algorithm>
#include <string>

#include <fmt/core.h>

#include "cataclysm/card_text.hpp"

#include "ui/draw/backdrop.hpp"
#include "ui/draw/campaign/exhibits.hpp"
#include "ui/draw/screens.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/pages/campaign_pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

void draw_heading(const Easel& easel, std::string_view title) {
  // A compact page has its tabs there.
  if (!easel.compact()) {
    draw_title(easel, title, 44, type::title.sized(36), ink::arcane);
  }
}

/// The focused widget's help, or else `usual`.
void draw_help(const Easel& easel, std::string_view usual = "") {
  if (easel.context.viewing && is_choice(easel.context.screen)) {
    return;
  }
  const std::string_view help = help_of_focused(easel);
  draw_passage(easel.canvas, help.empty() ? usual : help,
               Rect::around(easel.page().line(help_line), {easel.page().pick(900, 780), 20}),
               type::note.sized(14).in(help.empty() ? ink::mist : ink::cream));
}

/// Says `words` in the body of the page, if nothing is on show there.
void draw_emptiness(const Easel& easel, std::string_view symbol, std::string_view words) {
  if (std::none_of(easel.widgets.begin(), easel.widgets.end(),
                   [](const Widget& widget) { return widget.look == Look::exhibit; })) {
    const glm::vec2 emblem = easel.page().line(340, 156);
    draw_sigil(easel, emblem, 62, 18, ink::lilac.faded(0.4F));
    draw_emblem(easel, Subject::symbol, symbol, emblem, 76);
    easel.canvas.text(words, emblem + glm::vec2(0, 116), type::story.centred());
  }
}

void draw_heroes_screen(const Easel& easel, const CampaignView& campaign) {
  draw_embers(easel, ink::ember);
  draw_heading(easel, "WHO KEEPS THE TOWER?");
  if (easel.compact()) {
    return;
  }
  const auto cards = static_cast<std::int64_t>(campaign.state().deck.size());
  easel.canvas.text(fmt::format("STARTING DECK  ·  {} {}", cards, cards == 1 ? "CARD" : "CARDS"),
                    easel.layout.page.from_top(539), type::caption.in(ink::gold).centred());
}

void draw_cards_screen(const Easel& easel) {
  constexpr EnumArray<Pile, const char*> symbols{
      {"draw_pile", "hand", "discard_pile", "exhaust_pile"}};
  constexpr EnumArray<Pile, const char*> meanings{
      {"The draw pile has no order: each draw picks from it at random",
       "What is left of your hand is discarded at dawn",
       "These go back into the draw pile once that is empty",
       "These come back to you on the next map"}};
  const std::optional<Pile> pile = easel.context.lobby.pile;
  draw_heading(easel, "YOUR CARDS");
  draw_emptiness(easel, pile ? symbols[*pile] : "deck", "There are no cards here.");
  draw_help(easel, pile ? meanings[*pile] : "Every card that you own, in whichever pile");
}

void draw_belongings_screen(const Easel& easel, const CampaignView& campaign) {
  draw_heading(easel, "BELONGINGS");
  draw_passage(easel.canvas, title_of(campaign.hero()),
               Rect::around(easel.page().line(tabs_line), {700, 34}),
               easel.compact() ? type::heading.sized(28) : type::story);
  draw_help(easel);
}

void draw_purse(const Easel& easel, const Rect& rect) {
  draw_glass(easel.canvas, rect);
  easel.canvas.glow(Rect::square(rect.from_left(rect.height / 2), 80), ink::arcane.faded(0.5F));
  draw_emblem(easel, Subject::symbol, "shards", rect.from_left(rect.height / 2 + 1),
              rect.height * 0.71F);
  easel.canvas.text(figure_text(easel.state().campaign.shards),
                    rect.from_right(16) - glm::vec2(0, 8),
                    type::figure.sized(rect.height * 0.42F).in(ink::gilt).flush_right());
  easel.canvas.text("SHARDS", rect.from_right(15) + glm::vec2(0, rect.height * 0.27F),
                    type::caption.flush_right());
}

constexpr std::string_view pedlars_words = "“Shards, please. I never ask whose they were.”";

void draw_shop_sign(const Easel& easel) {
  const Page& page = easel.layout.page;
  const float left = page.left + shop_sign_right;
  draw_scene(easel, "shop", {page.left + page_margin.roomy, page.top + 14, 283, 118}, ink::ember);
  easel.canvas.text("THE PEDLAR", {left, page.top + 36},
                    type::title.sized(34).haloed({.color = ink::arcane, .blur = 12}));
  easel.canvas.text(pedlars_words, {left, page.top + 72}, type::story.sized(19).in(ink::mist));
}

void draw_shop_screen(const Easel& easel) {
  const Page& page = easel.page();
  draw_embers(easel, ink::ember);
  if (!page.compact) {
    draw_shop_sign(easel);
  }
  const glm::vec2 purse = page.pick({150, 62}, {compact_purse_width, fingertip});
  draw_purse(easel, {page.right() - page.pick(page_margin) - purse.x, page.top + page.pick(18, 4),
                     purse.x, purse.y});
  const bool trains = easel.context.lobby.counter == Counter::sentries;
  draw_emptiness(easel, trains ? "plinth" : "shards",
                 trains ? "No sentry stood on this map." : "The stall is bare.");
  draw_help(easel, page.compact ? "The pedlar: " + std::string(pedlars_words) : "");
}

}  // namespace

void draw_scene(const Easel& easel, std::string_view id, const Rect& rect, Color glow) {
  Canvas& canvas = easel.canvas;
  canvas.box(rect.grown(4), glow.faded(0.45F), {.radius = 16, .blur = 22});
  canvas.box(rect, ink::gilt, {.radius = 3});
  canvas.box(rect.grown(-1.5F), ink::night, {.radius = 2});
  canvas.picture(rect.grown(-3), easel.gallery.texture(),
                 easel.gallery.picture(Subject::scene, id));
  for (const float x : {rect.left + 1, rect.right() - 1}) {
    for (const float y : {rect.top + 1, rect.bottom() - 1}) {
      draw_diamond(canvas, {x, y}, 9, ink::gilt);
      draw_diamond(canvas, {x, y}, 4, ink::night);
    }
  }
}

void draw_campaign_screen(const Easel& easel) {
  const std::optional<CampaignView> campaign = easel.game.campaign();
  if (!campaign) {
    return;
  }
  const Screen screen = easel.context.screen;
  if (screen == Screen::ending) {
    draw_ending_screen(easel, *campaign);
    return;
  }
  draw_veil(easel, Color::hex(0x1c0a44).faded(screen == Screen::offer ? 0.92F : 0.97F),
            Color::hex(0x10042a).faded(0.8F));
  switch (screen) {
    case Screen::offer:
      draw_offer_screen(easel, *campaign);
      draw_help(easel);
      break;
    case Screen::shop:
      draw_shop_screen(easel);
      break;
    case Screen::heroes:
      draw_heroes_screen(easel, *campaign);
      break;
    case Screen::cards:
      draw_cards_screen(easel);
      break;
    default:
      draw_belongings_screen(easel, *campaign);
  }
}

}  // namespace cataclysm::ui
