#pragma once

#include "cataclysm/rules.hpp"

#include "formats/json/reader.hpp"

namespace cataclysm::formats {

/// Reads complete rules. The result is of no use if it added a fault to the report.
Rules read_rules(const json::Value& document);

json::Node write_rules(const Rules& rules);

}  // namespace cataclysm::formats
