#include "report/html/markup.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include <fmt/format.h>

namespace cataclysm::sim::html {
namespace {

constexpr std::string_view replacement_character = "\uFFFD";

/// The least code point that needs a sequence of each length. A smaller one is overlong.
constexpr std::array<char32_t, 5> least_of_length = {0, 0, 0x80, 0x800, 0x10000};

std::size_t leading_ones(char byte) {
  return static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(byte)));
}

bool is_scalar_value(char32_t code) {
  return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

/// Whether `bytes` are all that their first announces, and encode a character beyond ASCII.
bool is_sequence(std::string_view bytes) {
  const std::size_t length = leading_ones(bytes.front());
  if (length < 2 || length >= least_of_length.size() || length != bytes.size()) {
    return false;
  }
  char32_t code = static_cast<unsigned char>(bytes.front()) & (0x7FU >> length);
  for (const char byte : bytes.substr(1)) {
    if (leading_ones(byte) != 1) {
      return false;
    }
    code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  return code >= least_of_length[length] && is_scalar_value(code);
}

bool is_printable_ascii(char byte) {
  return (byte >= ' ' && byte <= '~') || byte == '\n' || byte == '\t';
}

std::string_view take_character(std::string_view& plain) {
  const std::size_t length = std::max<std::size_t>(leading_ones(plain.front()), 1);
  const std::string_view character = plain.substr(0, length);
  if (is_printable_ascii(character.front()) || is_sequence(character)) {
    plain.remove_prefix(length);
    return character;
  }
  plain.remove_prefix(1);
  return replacement_character;
}

std::string_view escaped(std::string_view character) {
  switch (character.front()) {
    case '<':
      return "&lt;";
    case '>':
      return "&gt;";
    case '&':
      return "&amp;";
    case '"':
      return "&quot;";
    case '\'':
      return "&#39;";
    default:
      return character;
  }
}

}  // namespace

Markup text(std::string_view plain) {
  std::string source;
  while (!plain.empty()) {
    source += escaped(take_character(plain));
  }
  return Markup::trusted(std::move(source));
}

Markup element(std::string_view name, std::initializer_list<Attribute> attributes,
               const Markup& content) {
  std::string listed;
  for (const Attribute& attribute : attributes) {
    if (!attribute.value.empty()) {
      listed += fmt::format(" {}=\"{}\"", attribute.name, text(attribute.value).source());
    }
  }
  return Markup::trusted(fmt::format("<{0}{1}>{2}</{0}>", name, listed, content.source()));
}

Markup element(std::string_view name, const Markup& content) {
  return element(name, {}, content);
}

Markup part(std::string_view name, std::string_view classes, const Markup& content) {
  return content.empty() ? Markup() : element(name, {{"class", classes}}, content);
}

std::size_t count_characters(std::string_view plain) {
  std::size_t count = 0;
  for (; !plain.empty(); ++count) {
    take_character(plain);
  }
  return count;
}

std::string shortened(std::string_view plain, std::size_t limit) {
  if (count_characters(plain) <= limit) {
    return std::string(plain);
  }
  std::string start;
  for (std::size_t count = 1; count < limit; ++count) {
    start += take_character(plain);
  }
  return start + "…";
}

}  // namespace cataclysm::sim::html
