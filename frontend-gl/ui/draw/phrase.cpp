#include "ui/draw/phrase.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr float card_padding = 12;
constexpr float phrase_leading = 23;

}  // namespace

Phrase& Phrase::words(std::string_view text, const TextStyle& style) {
  words_.push_back({width_, std::string(text), style});
  return gap(easel_.canvas.width_of(text, style));
}

Phrase& Phrase::icon(art::Icon icon, float side) {
  pictures_.push_back({width_, icon, side});
  return gap(side);
}

Phrase& Phrase::key(std::string_view label) {
  constexpr float margin = 2;
  if (label.empty()) {
    return *this;
  }
  keys_.push_back({width_ + margin, std::string(label)});
  return gap(width_of_key(easel_.canvas, label) + 2 * margin);
}

Phrase& Phrase::gap(float width) {
  width_ += width;
  return *this;
}

Phrase& Phrase::amounts(std::span<const Amount> amounts, std::string_view sign,
                        const TextStyle& style, bool named) {
  for (const Amount& amount : amounts) {
    if (&amount != &amounts.front()) {
      gap(style.size / 2);
    }
    icon(icon_of(amount.resource), style.size * 1.45F).gap(2);
    words(amount.fills ? "Full" : fmt::format("{}{}", sign, figure_text(amount.value)), style);
    if (named) {
      gap(style.size / 4).words(name_of(amount.resource, amount.value), style);
    }
  }
  return *this;
}

void Phrase::draw(const glm::vec2& left) const {
  for (const Picture& picture : pictures_) {
    draw_icon(easel_, picture.icon, {left.x + picture.x + picture.side / 2, left.y}, picture.side);
  }
  for (const Words& key : keys_) {
    draw_key(easel_.canvas, key.text, {left.x + key.x, left.y});
  }
  for (const Words& words : words_) {
    easel_.canvas.text(words.text, {left.x + words.x, left.y}, words.style);
  }
}

glm::vec2 size_of_card(const Lines& lines) {
  glm::vec2 size(0, phrase_leading * static_cast<float>(lines.size()) + card_padding);
  for (const Phrase& line : lines) {
    size.x = std::max(size.x, line.width() + 2 * card_padding);
  }
  return size;
}

void draw_card(Canvas& canvas, const Lines& lines, const Rect& card) {
  draw_glass(canvas, card, 8);
  glm::vec2 left(card.left + card_padding, card.top + (card_padding + phrase_leading) / 2);
  for (const Phrase& line : lines) {
    line.draw(left);
    left.y += phrase_leading;
  }
}

}  // namespace cataclysm::ui
