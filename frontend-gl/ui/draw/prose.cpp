#include "ui/draw/prose.hpp"

#include <algorithm>
#include <cmath>

namespace cataclysm::ui {
namespace {

/// In ems.
constexpr float prose_leading = 1.24F;
constexpr float space = 0.27F;

constexpr Color plain = Color::hex(0xe6dcef);
constexpr Color figure_ink = Color::hex(0xffd98a);

/// `rest` follows the word. More is worse for a cost, and for whatever raiders have.
Color color_of_word(std::string_view word, std::string_view rest, bool of_raiders) {
  const bool more_is_worse =
      of_raiders || rest.starts_with("mana cost") || rest.starts_with("prices");
  if (word.starts_with(more_is_worse ? "+" : "−")) {
    return ink::rose;
  }
  return word.find_first_of("0123456789") == std::string_view::npos ? plain : figure_ink;
}

/// A figure in seconds keeps its unit, so that no line begins with "s".
std::string_view first_word_of(std::string_view text) {
  const std::string_view word = text.substr(0, text.find(' '));
  const std::string_view rest = text.substr(word.size());
  for (const std::string_view unit : {" s.", " s;", " s,"}) {
    if (rest.starts_with(unit)) {
      return text.substr(0, word.size() + unit.size());
    }
  }
  return word;
}

}  // namespace

std::string under_title(std::string_view title, const std::vector<std::string>& sentences) {
  std::string line = std::string(title) + ":";
  for (const std::string& sentence : sentences) {
    line += " " + sentence;
  }
  return line;
}

void Prose::add(std::string_view sentence, Color lead) {
  bool starts_line = true;
  bool leads = sentence.find(':') != std::string_view::npos;
  bool of_raiders = false;
  while (!sentence.empty()) {
    const std::string_view word = first_word_of(sentence);
    sentence.remove_prefix(std::min(word.size() + 1, sentence.size()));
    words_.push_back({std::string(word), leads ? lead : color_of_word(word, sentence, of_raiders),
                      canvas_.width_of(word, type::note.sized(1)), starts_line});
    starts_line = false;
    leads = leads && !word.ends_with(':');
    of_raiders = word == "Raiders:" || (of_raiders && !word.ends_with('.'));
  }
}

void Prose::add(const std::vector<std::string>& sentences) {
  for (const std::string& sentence : sentences) {
    add(sentence);
  }
}

void Prose::run_on() {
  for (Word& word : words_) {
    word.starts_line = &word == &words_.front();
  }
}

float Prose::height(float width, float size) const {
  return static_cast<float>(wrap(width / size).size()) * prose_leading * size;
}

float Prose::size_to_fit(const glm::vec2& room, float largest) const {
  constexpr float step = 0.25F;
  float longest_word = 1;
  for (const Word& word : words_) {
    longest_word = std::max(longest_word, word.ems);
  }
  float size = std::floor(std::min(largest, room.x / longest_word) / step) * step;
  while (size > step && height(room.x, size) > room.y) {
    size -= step;
  }
  return std::max(size, step);
}

void Prose::draw(const Rect& rect, float size, canvas::Align align) const {
  float y = rect.top + prose_leading * size / 2;
  for (const Line& line : wrap(rect.width / size)) {
    float x = align == canvas::Align::centre ? rect.centre().x - line.ems * size / 2 : rect.left;
    for (std::size_t index = line.first; index < line.end; ++index) {
      const Word& word = words_[index];
      canvas_.text(word.text, {x, y}, type::note.sized(size).in(word.color));
      x += (word.ems + space) * size;
    }
    y += prose_leading * size;
  }
}

std::vector<Prose::Line> Prose::wrap(float ems) const {
  std::vector<Line> lines;
  for (std::size_t index = 0; index < words_.size(); ++index) {
    const Word& word = words_[index];
    if (word.starts_line || lines.back().ems + space + word.ems > ems) {
      lines.push_back({index, index + 1, word.ems});
    } else {
      lines.back().end = index + 1;
      lines.back().ems += space + word.ems;
    }
  }
  return lines;
}

}  // namespace cataclysm::ui
