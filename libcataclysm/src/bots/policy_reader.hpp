#pragma once

#include <optional>
#include <vector>

#include "cataclysm/policy_file.hpp"

#include "bots/priorities.hpp"
#include "formats/json/reader.hpp"

namespace cataclysm::bots {

struct PolicyContents {
  PerMode<Priorities> priorities;
  PerMode<std::vector<Parameter>> parameters;
};

/// Checks and compiles a policy file. The result means nothing if a fault was reported.
PolicyContents read_policy(const json::Value& document);

/// A number that an expression can hold.
std::optional<Number> read_number(const json::Value& value);

}  // namespace cataclysm::bots
