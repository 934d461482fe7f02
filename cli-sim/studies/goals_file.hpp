#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "studies/goals.hpp"

namespace cataclysm::sim {

struct GoalsFile {
  /// What each goal's variant is laid over.
  cli::Setup base;
  std::vector<Goal> goals;
  /// The policies that may be the best.
  std::vector<std::string> contenders;
  std::optional<Seed> seed;
  std::optional<std::int64_t> runs;
  /// Of each figure that will not be used as given.
  std::vector<Diagnostic> notes;
};

/// The names of the goals that are compiled in, one for each mode.
std::vector<std::string> built_in_goals();

/// `base` is what the command line asks for. If it names no rules, the file's are used. Throws
/// InputError with every fault.
GoalsFile load_goals(std::string_view name_or_path, const cli::Recipe& base);

}  // namespace cataclysm::sim
