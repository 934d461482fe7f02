#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/json/reader.hpp"
#include "studies/goals.hpp"

// The readers of single values in a file of goals. Each reports its faults, and goes on.

namespace cataclysm::sim {

using MaybeValue = std::optional<json::Value>;

/// Calls `read`, and lays each fault that it throws to `value`.
template <class Read>
void blame(const json::Value& value, Read read) {
  try {
    read();
  } catch (const InputError& error) {
    for (const Diagnostic& fault : error.faults()) {
      value.fault(to_string(fault));
    }
  }
}

std::string text_of(const MaybeValue& value);
/// A list of names, or one alone.
std::vector<std::string> names_in(const MaybeValue& value);
/// Keys may be dotted as for --set, or nested as in a rules file.
void add_changes(const json::Value& object, const std::string& path,
                 std::vector<std::string>& changes);
std::optional<std::int64_t> read_runs(const MaybeValue& value);
std::optional<Seed> read_seed(const MaybeValue& value);
/// The goal's measure and relation must be settled, as they limit its bounds.
void read_range(json::Members& members, Goal& goal);

/// "losses.3:5" stands for three measures, and "losses.3:last" for all to the last night.
std::vector<std::string> measures_in(const json::Value& value, const Rules& rules);

}  // namespace cataclysm::sim
