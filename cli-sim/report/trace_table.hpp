#pragma once

#include <map>
#include <string>
#include <string_view>

#include "cataclysm/rules.hpp"

namespace cataclysm::sim {

/// A line of a trace laid out for a person: the tick, the event, then all of its fields.
std::string trace_table_row(std::string_view json_line);

/// The same for a whole trace. Outside Classic the lines are many, so there a status tells only
/// what changed, and a blank line comes before each phase.
class TraceTable {
 public:
  explicit TraceTable(const Rules& rules) : is_brief_(rules.campaign || rules.ascent) {}

  /// With its line break. Empty if the line tells nothing new.
  std::string row(std::string_view json_line);

 private:
  bool is_brief_;
  /// As it was last told.
  std::map<std::string, std::string> status_;
};

}  // namespace cataclysm::sim
