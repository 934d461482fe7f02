#include "canvas/typesetter.hpp"

#include <algorithm>
#include <cstddef>

#include "canvas/assets.hpp"
#include "canvas/utf8.hpp"

namespace cataclysm::canvas {
namespace {

/// The least share of its size to which a line shrinks before it is cut.
constexpr float tightest_fit = 0.8F;

bool is_digit(char32_t character) {
  return character >= U'0' && character <= U'9';
}

}  // namespace

Typesetter::Typesetter()
    : fonts_{Font(content_of(font_files(), "EBGaramond08-Regular.otf")),
             Font(content_of(font_files(), "EBGaramond08-Italic.otf")),
             Font(content_of(font_files(), "Inter-Medium.otf")),
             Font(content_of(font_files(), "Inter-SemiBold.otf"))} {}

const Font& Typesetter::font(Face face) const {
  return fonts_.at(static_cast<std::size_t>(face));
}

TextLine Typesetter::set(std::string_view text, const TextStyle& style) const {
  std::u32string characters = decode_utf8(text);
  TextLine line = set_at_full_size(characters, style);
  if (line.width() * tightest_fit <= style.max_width) {
    line.size = line.width() > style.max_width ? style.max_width / line.ems : line.size;
    return line;
  }
  while (!characters.empty() && line.width() > style.max_width) {
    characters.pop_back();
    line = set_at_full_size(characters + U'…', style);
  }
  line.cut = true;
  return line;
}

std::vector<std::string_view> Typesetter::wrap(std::string_view text,
                                               const TextStyle& style) const {
  const auto word_end = [&](std::size_t from) {
    return std::min(text.find_first_of(" \n", from), text.size());
  };
  const auto fits = [&](std::size_t length) {
    return set_at_full_size(decode_utf8(text.substr(0, length)), style).width() <= style.max_width;
  };

  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = word_end(0);
    while (end < text.size() && text[end] == ' ' && fits(word_end(end + 1))) {
      end = word_end(end + 1);
    }
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

TextLine Typesetter::set_at_full_size(std::u32string_view text, const TextStyle& style) const {
  TextLine line{.size = style.size};
  const Font& wanted = font(style.face);
  PlacedGlyph kerns_with;
  for (const char32_t character : text) {
    // The sans covers the most scripts.
    const Font& used = wanted.glyph_of(character) == missing_glyph ? font(Face::sans) : wanted;
    const GlyphId id = used.glyph_of(character);
    const bool in_column = style.tabular && is_digit(character);
    const float advance = used.advance(in_column ? used.glyph_of(U'0') : id);

    if (!line.glyphs.empty()) {
      line.ems += style.tracking;
    }
    if (!in_column && kerns_with.font == &used) {
      line.ems += used.kerning(kerns_with.id, id);
    }
    line.glyphs.push_back({&used, id, line.ems + (advance - used.advance(id)) / 2});
    line.ems += advance;
    kerns_with = in_column ? PlacedGlyph{} : line.glyphs.back();
  }
  return line;
}

}  // namespace cataclysm::canvas
