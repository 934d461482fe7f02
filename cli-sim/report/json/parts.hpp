#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "report/inquiry.hpp"

// Of the report, only this folder uses nlohmann/json, since its header is slow to compile.

namespace cataclysm::sim {

using Json = nlohmann::ordered_json;

std::string to_text(const Json& document);

/// Such as "mean" and "ci95".
Json json_of(const Estimate& estimate, const char* name = "mean");
/// The same with its "p".
Json difference_json(const PairedSample& pairs);
Json json_of(const cli::Recipe& recipe);
Json json_of(const SeedRange& seeds);
/// All that `run` says of its runs.
Json json_of(const cli::Setup& setup, const Summary& summary);

/// The question, and what was played. Every answer begins with it.
Json head_of(const Inquiry& inquiry);

}  // namespace cataclysm::sim
