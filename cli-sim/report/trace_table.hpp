#pragma once

#include <string>
#include <string_view>

namespace cataclysm::sim {

/// A line of a trace laid out for a person: the tick, the event, then its fields.
std::string trace_table_row(std::string_view json_line);

}  // namespace cataclysm::sim
