#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/enums.hpp"
#include "cataclysm/spelling.hpp"

// The C library's character functions depend on the locale, so the library has its own.

namespace cataclysm {

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool is_space(char c) {
  return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/// Whether `c` can be part of a name in an expression.
constexpr bool is_name_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_';
}

std::string lowercase(std::string_view text);

/// `text` in double quotes for a message, shortened if it is long.
std::string in_quotes(std::string_view text);

/// How many insertions, deletions, changes and swaps of neighbours turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// A message such as `unknown key "damge"; did you mean "damage"?`.
std::string unknown(std::string_view what, std::string_view wrong,
                    std::span<const std::string> names);

template <KeyedEnum Enum>
std::vector<std::string> keys_of() {
  return {EnumKeys<Enum>::keys.begin(), EnumKeys<Enum>::keys.end()};
}

}  // namespace cataclysm
