#pragma once

#include <string>
#include <vector>

#include "batch/batch.hpp"
#include "report/terminal.hpp"
#include "statistics/summary.hpp"

namespace cataclysm::sim {

/// What `run` was asked, in the user's words, and what it found.
struct RunReport {
  std::string rules;
  std::vector<std::string> overrides;
  std::string policy;
  SeedRange seeds;
  Summary summary;

  bool partial() const { return summary.runs < seeds.count; }
};

/// `client` is the command that starts the game.
std::string to_table(const RunReport& report, const std::string& client, Style style);
std::string to_json(const RunReport& report);

}  // namespace cataclysm::sim
