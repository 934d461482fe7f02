#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/errors.hpp"
#include "cataclysm/rules.hpp"

namespace cataclysm {

/// Loads a built-in ruleset, or a file with all that it extends, then applies `overrides` such as
/// "spells.ember_bolt.damage=30" or "work.brew.banned=true". Adds to `notes` each figure that will
/// not be used as given. Sets `files` to those that it read. Throws InputError with every fault.
SharedRules load_rules(std::string_view name_or_path,
                       const std::vector<std::string>& overrides = {},
                       std::vector<Diagnostic>* notes = nullptr,
                       std::vector<std::filesystem::path>* files = nullptr);

/// The same for the text of a rules file. A file that it extends is sought beside `source`.
SharedRules parse_rules(std::string_view text, std::string_view source = "rules",
                        std::vector<Diagnostic>* notes = nullptr);

/// A changed copy, checked as a file is.
SharedRules with_overrides(const Rules& rules, const std::vector<std::string>& overrides,
                           std::vector<Diagnostic>* notes = nullptr);

std::vector<std::string> built_in_rules();

/// The key that an override such as " day.actions = 4" names.
std::string overridden_key(std::string_view override_text);

/// A complete rules file.
std::string to_json(const Rules& rules);

/// A JSON Schema (draft-07) for rules files, with the values of `base` as its defaults. It offers
/// the names of the raiders and events in `base`, and allows others.
std::string rules_schema(const Rules& base);

struct Figure {
  /// The dotted path, such as "raiders.demon.hp".
  std::string key;
  std::string value;
  std::string lowest;
  std::string highest;
  /// The finest change that it can take, such as "0.01". It is "1" for a count.
  std::string step;
  /// Such as "seconds". Empty for a count, a chance or a weight.
  std::string unit;
  /// Plain text that starts with a capital and has no final full stop.
  std::string meaning;
};

/// Every number in the rules. A flag, such as `banned`, is not a figure.
std::vector<Figure> figures_of(const Rules& rules);

}  // namespace cataclysm
