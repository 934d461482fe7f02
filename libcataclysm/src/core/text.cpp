#include "core/text.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <boost/locale/utf.hpp>

#include "cataclysm/spelling.hpp"

namespace cataclysm {
namespace {

/// No valid name is this long, and a message should not repeat a whole file.
constexpr std::size_t longest_quote = 80;

using Utf8 = boost::locale::utf::utf_traits<char>;

/// In half slips. A word of a longer name, as "lance" is of "void_lance", or a good part of its
/// start, is likelier meant than a name that is two slips away, but not than one that is a single
/// slip away.
std::size_t unlikeness(const std::string& typed, const std::string& name) {
  constexpr std::size_t of_a_word = 3;
  constexpr std::size_t shortest_start = 5;
  const std::size_t by_slips = 2 * edit_distance(typed, name);
  const bool is_a_word = ("_" + name + "_").find("_" + typed + "_") != std::string::npos;
  const bool is_a_start = typed.size() >= shortest_start && name.starts_with(typed);
  return is_a_word || is_a_start ? std::min(by_slips, of_a_word) : by_slips;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) {
    text.remove_prefix(1);
  }
  while (!text.empty() && is_space(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') {
      c = static_cast<char>(c - 'A' + 'a');
    }
  }
  return lower;
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min(text.size(), longest_quote);
  while (length > 0 && length < text.size() && Utf8::is_trail(text[length])) {
    --length;
  }
  std::string quote = "\"";
  quote += text.substr(0, length);
  quote += length < text.size() ? "...\"" : "\"";
  return quote;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> two_above(b.size() + 1);
  std::vector<std::size_t> above(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    std::swap(two_above, above);
    std::swap(above, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::string nearest_name(std::string_view wrong, std::span<const std::string> names) {
  const std::string typed = lowercase(wrong.substr(0, longest_quote));
  const auto nearest =
      std::min_element(names.begin(), names.end(), [&](const std::string& a, const std::string& b) {
        return unlikeness(typed, lowercase(a)) < unlikeness(typed, lowercase(b));
      });
  return nearest == names.end() ? "" : *nearest;
}

std::optional<std::string> match_name(std::string_view typed, std::span<const std::string> names) {
  if (std::find(names.begin(), names.end(), typed) != names.end()) {
    return std::string(typed);
  }
  for (const std::string& name : names) {
    if (lowercase(name) == lowercase(trimmed(typed))) {
      return name;
    }
  }
  return std::nullopt;
}

std::string unknown(std::string_view what, std::string_view wrong,
                    std::span<const std::string> names) {
  std::string message = "unknown " + std::string(what) + " " + in_quotes(wrong);
  if (!names.empty()) {
    message += "; did you mean " + in_quotes(nearest_name(wrong, names)) + "?";
  }
  return message;
}

}  // namespace cataclysm
