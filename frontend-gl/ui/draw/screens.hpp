#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "ui/draw/easel.hpp"

namespace cataclysm::ui {

/// The present screen, which is any but Screen::playing.
void draw_screen(const Easel& easel);

/// What lies behind the widgets of a screen that opens over another.
void draw_sub_screen(const Easel& easel);

/// Centred on the page, `y` from its top, over a flourish.
void draw_title(const Easel& easel, std::string_view title, float y, const TextStyle& style,
                Color glow);
/// The title of a choice, `y` from the page's top, and a line of story under it. A compact
/// page has them at its very top, and no crest.
void draw_headline(const Easel& easel, std::string_view title, std::string_view words, float y);
/// One of the gallery's symbols, at the head of the page.
void draw_crest(const Easel& easel, std::string_view symbol);
/// The word that gave the run's seed, or else its number.
std::string seed_text(const Easel& easel);

struct Tally {
  std::string_view caption;
  std::int32_t count = 0;
};

/// Side by side on a panel, with the seed after them.
void draw_tallies(const Easel& easel, std::span<const Tally> tallies, const Rect& panel);
void draw_mode_and_seed(const Easel& easel, const glm::vec2& centre);
/// How the run stands among the best of its mode.
std::string standing_of(const Context& context);
/// Of the widget that has the focus.
std::string_view help_of_focused(const Easel& easel);

}  // namespace cataclysm::ui
