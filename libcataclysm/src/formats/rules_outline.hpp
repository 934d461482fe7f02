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
    /// Words, or the name of something else in the rules.
    text,
    /// One of a fixed list of names.
    choice,
    /// Of figures.
    list,
  };

  Kind kind = Kind::section;
  /// The last part of its path.
  std::string name;
  /// Every kind has a `key` and a `meaning`, and all but objects have a `value` too.
  Figure about;
  /// Whether a complete file may leave it out.
  bool optional = false;
  /// Whether it is left out while it is at its default.
  bool sparse = false;
  /// Whether it is sparse, and these rules leave it out.
  bool absent = false;
  /// What a choice may be, or a text may name.
  std::vector<std::string> names;
  std::vector<Outline> members;
  /// Of a named object: one more member, with no name and the values that a new one defaults to.
  std::vector<Outline> blank;
};

/// Whether an outline has the sparse keys that the rules leave out, too.
enum class Absent : std::uint8_t { hidden, shown };

Outline outline_of(const Rules& rules, Absent absent = Absent::hidden);

}  // namespace cataclysm::formats
