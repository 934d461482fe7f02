#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/draw/easel.hpp"
#include "ui/resources.hpp"

namespace cataclysm::ui {

/// A line of words and icons, which can be measured before it is drawn.
class Phrase {
 public:
  explicit Phrase(const Easel& easel) : easel_(easel) {}

  Phrase& words(std::string_view text, const TextStyle& style);
  Phrase& icon(art::Icon icon, float side);
  /// A key of the keyboard or a button. Nothing, if `label` is empty.
  Phrase& key(std::string_view label);
  Phrase& gap(float width);
  /// Each as its icon, `sign` and its figure, and its name if `named`.
  Phrase& amounts(std::span<const Amount> amounts, std::string_view sign, const TextStyle& style,
                  bool named = true);

  float width() const { return width_; }
  /// `left` is at the middle of its height.
  void draw(const glm::vec2& left) const;
  void draw_centred(const glm::vec2& centre) const { draw(centre - glm::vec2(width_ / 2, 0)); }

 private:
  struct Words {
    float x = 0;
    std::string text;
    TextStyle style;
  };
  struct Picture {
    float x = 0;
    art::Icon icon{};
    float side = 0;
  };

  const Easel& easel_;
  std::vector<Words> words_;
  std::vector<Picture> pictures_;
  std::vector<Words> keys_;
  float width_ = 0;
};

/// Phrases one under another, on a pane of glass.
using Lines = std::vector<Phrase>;

glm::vec2 size_of_card(const Lines& lines);
void draw_card(Canvas& canvas, const Lines& lines, const Rect& card);

}  // namespace cataclysm::ui
