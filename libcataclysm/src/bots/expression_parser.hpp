#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "bots/expression.hpp"

namespace cataclysm::bots {

/// This also bounds how deep a tree can be.
inline constexpr std::size_t max_expression_length = 500;

/// A policy's named constants.
using Parameters = std::map<std::string, Number, std::less<>>;

/// What an expression can ask about: the game, an option as well, or a floor of Ascent.
enum class Subject : std::uint8_t { game, option, floor };

/// Says at which character the expression went wrong.
class ExpressionError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// From loosest to tightest: or, and, not, comparisons, + and -, * and /, a minus sign. Then
/// brackets, numbers, names, abs(a), min(a, b) and max(a, b). Adds to `notes` each number that had
/// to be rounded.
Expression parse_expression(std::string_view text, Type wanted, const Parameters& parameters,
                            std::vector<std::string>& notes, Subject subject = Subject::game);

/// Whether a parameter may be called `name`: a word that the language and Classic's facts leave
/// free.
bool is_free_name(std::string_view name);

}  // namespace cataclysm::bots
