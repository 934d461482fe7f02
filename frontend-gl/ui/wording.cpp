#include "ui/wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include <fmt/core.h>

namespace cataclysm::ui {

std::string figure_text(double value) {
  constexpr double least_shortened = 10'000;
  // From here on, three significant digits round up to the next power of a thousand.
  constexpr double nearly_thousand = 999.5;

  if (value < least_shortened) {
    return value < nearly_thousand ? fmt::format("{:.3g}", value) : fmt::format("{:.0f}", value);
  }
  std::string_view suffixes = "kMB";
  value /= 1000;
  while (value >= nearly_thousand && suffixes.size() > 1) {
    value /= 1000;
    suffixes.remove_prefix(1);
  }
  return fmt::format("{:.3g}{}", value, suffixes.front());
}

std::string holding_text(Resource resource, double value) {
  const double whole = resource == Resource::mana ? std::floor(value) : std::ceil(value);
  return figure_text(whole > 0 ? whole : 0);
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string number_in_words(std::int32_t value) {
  constexpr auto small = std::to_array<std::string_view>(
      {"Zero",     "One",     "Two",     "Three",     "Four",     "Five",    "Six",
       "Seven",    "Eight",   "Nine",    "Ten",       "Eleven",   "Twelve",  "Thirteen",
       "Fourteen", "Fifteen", "Sixteen", "Seventeen", "Eighteen", "Nineteen"});
  constexpr auto tens = std::to_array<std::string_view>(
      {"", "", "Twenty", "Thirty", "Forty", "Fifty", "Sixty", "Seventy", "Eighty", "Ninety"});

  const auto number = static_cast<std::size_t>(value);
  if (number < small.size()) {
    return std::string(small[number]);
  }
  if (number / 10 >= tens.size()) {
    return std::to_string(value);
  }
  if (number % 10 == 0) {
    return std::string(tens[number / 10]);
  }
  return fmt::format("{}-{}", tens[number / 10], small[number % 10]);
}

std::string day_in_words(std::int32_t day) {
  return "Day " + number_in_words(day);
}

std::string floor_in_words(std::int32_t floor) {
  return "Floor " + number_in_words(floor);
}

std::string with_article(std::string_view noun) {
  const bool takes_an = std::string_view("AEIOUaeiou").find(noun.substr(0, 1)) != std::string::npos;
  return fmt::format("{} {}", takes_an ? "an" : "a", noun);
}

std::string clock_text(std::int64_t ticks) {
  const std::int64_t seconds = ticks / ticks_per_second;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string_view name_of(input::Action action) {
  constexpr EnumArray<input::Action, const char*> names{
      {"Run left",      "Run right",  "Jump",       "Cast",           "Ember Bolt",
       "Moon Ward",     "Void Lance", "Next spell", "Drink a potion", "Show or hide work",
       "Pause",         "Step north", "Step south", "Step west",      "Step east",
       "Open the pack", "Punch",      "Spell",      "Use item",       "Flee"}};
  return names[action];
}

std::string title_case(std::string_view key) {
  std::string title(key);
  std::replace(title.begin(), title.end(), '_', ' ');
  bool starts_word = true;
  for (char& letter : title) {
    if (starts_word && letter >= 'a' && letter <= 'z') {
      letter = static_cast<char>(letter - 'a' + 'A');
    }
    starts_word = letter == ' ';
  }
  return title;
}

}  // namespace cataclysm::ui
