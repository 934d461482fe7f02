#pragma once

#include <cstdint>
#include <optional>

#include "model/world.hpp"

namespace cataclysm::survival {

WorkTerms work_terms(const Rules& rules, const State& state, Work work);
/// Why it is neither day nor a quiet night.
std::optional<Refusal> calm_refusal(const State& state);
std::optional<Refusal> work_refusal(const Rules& rules, const State& state, Work work);
void do_work(const model::World& world, Work work);
/// Lore that no work has earned.
void gain_lore(const model::World& world, std::int32_t lore);

}  // namespace cataclysm::survival
