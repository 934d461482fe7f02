#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/draw/easel.hpp"

namespace cataclysm::ui {

/// One line, such as "Venom: On hit: poison for 4 damage a second."
std::string under_title(std::string_view title, const std::vector<std::string>& sentences);

/// Rules text with its figures picked out. It is measured once, and can then be set at any size.
class Prose {
 public:
  explicit Prose(Canvas& canvas) : canvas_(canvas) {}

  /// Starts a new line. What comes before its first colon is in the colour `lead`.
  void add(std::string_view sentence, Color lead = ink::lilac);
  void add(const std::vector<std::string>& sentences);
  /// Joins the lines, to save room.
  void run_on();

  float height(float width, float size) const;
  /// The largest size, up to `largest`, at which all of it fits in `room`.
  float size_to_fit(const glm::vec2& room, float largest) const;
  /// From the top of `rect` down.
  void draw(const Rect& rect, float size, canvas::Align align = canvas::Align::left) const;

 private:
  struct Word {
    std::string text;
    Color color;
    float ems = 0;
    bool starts_line = false;
  };
  struct Line {
    std::size_t first = 0;
    std::size_t end = 0;
    float ems = 0;
  };

  std::vector<Line> wrap(float ems) const;

  Canvas& canvas_;
  std::vector<Word> words_;
};

}  // namespace cataclysm::ui
