#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "input/bindings.hpp"
#include "ui/resources.hpp"

namespace cataclysm::ui {

/// A cost, a gain or a damage in few characters: "18", "2.5", "12.3k".
std::string figure_text(double value);
/// What the wizard has of something, in whole numbers. It rounds up, so that the living never read
/// 0, except for mana, so that a spell never looks affordable before it is.
std::string holding_text(Resource resource, double value);

/// "1 raider", "6 raiders".
std::string counted(std::int64_t count, std::string_view noun);
/// "Twenty-One". The serif's old-style 1 would read as a Roman numeral.
std::string number_in_words(std::int32_t value);
/// "Day Twenty-One"
std::string day_in_words(std::int32_t day);
std::string floor_in_words(std::int32_t floor);
/// "a Bat", "an Eye".
std::string with_article(std::string_view noun);
/// "12:05", for a number of ticks.
std::string clock_text(std::int64_t ticks);
/// "Run left"
std::string_view name_of(input::Action action);
/// "Bone Lords" for the key "bone_lords".
std::string title_case(std::string_view key);

}  // namespace cataclysm::ui
