#include "canvas/utf8.hpp"

#include <bit>

namespace cataclysm::canvas {
namespace {

constexpr int longest_sequence = 4;
constexpr unsigned continuation_bits = 6;
constexpr unsigned continuation_mask = 0x3F;

int leading_ones(char byte) {
  return std::countl_one(static_cast<unsigned char>(byte));
}

char32_t take_byte(std::string_view& text) {
  const auto byte = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  return byte;
}

char32_t take_character(std::string_view& text) {
  const int length = leading_ones(text.front());
  char32_t character = take_byte(text) & (0x7FU >> length);
  if (length == 1 || length > longest_sequence) {
    return replacement_character;
  }
  for (int index = 1; index < length; ++index) {
    if (text.empty() || leading_ones(text.front()) != 1) {
      return replacement_character;
    }
    character = (character << continuation_bits) | (take_byte(text) & continuation_mask);
  }
  return character;
}

}  // namespace

std::u32string decode_utf8(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    characters.push_back(take_character(text));
  }
  return characters;
}

}  // namespace cataclysm::canvas
