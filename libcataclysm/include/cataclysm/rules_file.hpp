#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/errors.hpp"
#include "cataclysm/rules.hpp"

namespace cataclysm {

/// Loads a built-in ruleset, or a file with all that it extends, then applies `overrides` such as
/// "spells.ember_bolt.damage=30". Adds to `notes` each figure that had to be rounded. Throws
/// InputError with every fault.
SharedRules load_rules(std::string_view name_or_path,
                       const std::vector<std::string>& overrides = {},
                       std::vector<Diagnostic>* notes = nullptr);

std::vector<std::string> built_in_rules();

/// The key that an override such as " day.actions = 4" names.
std::string overridden_key(std::string_view override_text);

/// A complete rules file.
std::string to_json(const Rules& rules);

struct Figure {
  /// The dotted path, such as "raiders.demon.hp".
  std::string key;
  std::string value;
  std::string lowest;
  std::string highest;
};

std::vector<Figure> figures_of(const Rules& rules);

}  // namespace cataclysm
