#include "report/html/markup.hpp"

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

namespace cataclysm::sim::html {
namespace {

namespace utf = boost::locale::utf;

constexpr std::string_view replacement_character = "\uFFFD";

bool is_control(utf::code_point code) {
  return (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7F && code <= 0x9F);
}

/// A faulty sequence gives up only its first byte, so that it swallows no valid character.
std::string_view take_character(std::string_view& plain) {
  std::string_view::const_iterator next = plain.begin();
  const utf::code_point code = utf::utf_traits<char>::decode(next, plain.end());
  if (!utf::is_valid_codepoint(code)) {
    plain.remove_prefix(1);
    return replacement_character;
  }
  const std::string_view character(plain.begin(), next);
  plain.remove_prefix(character.size());
  return is_control(code) ? replacement_character : character;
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
