#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cataclysm/rules_file.hpp"

namespace cataclysm::formats {

/// One key of a ruleset, described for people and editors, with all the keys inside it.
struct Outline {
  enum class Kind : std::uint8_t {
    /// An object with fixed keys.
    section,
    /// An object whose keys the file chooses.
    named,
    figure,
    flag,
  };

  Kind kind = Kind::section;
  /// The last part of its path.
  std::string name;
  /// Every kind has a `key` and a `meaning`, and a flag has a `value` too.
  Figure about;
  /// Whether a complete file may leave it out.
  bool optional = false;
  std::vector<Outline> members;
  /// Of a named object: one more member, with no name and the values that a new one defaults to.
  std::vector<Outline> blank;
};

Outline outline_of(const Rules& rules);

}  // namespace cataclysm::formats
