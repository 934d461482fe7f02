#include "studies/fingerprint.hpp"

#include <fmt/format.h>

#include "cataclysm/rules_file.hpp"

#include "batch/checksum.hpp"

namespace cataclysm::sim {

StateHash fingerprint_of(std::span<const Variant> variants, SeedRange seeds, const Budget& budget) {
  StateHash hash = checksum_with(
      {}, fmt::format("{} {} {} {} {}", static_cast<std::uint32_t>(seeds.first), seeds.count,
                      budget.ticks_in_phase, budget.commands_in_phase, budget.days));
  for (const Variant& variant : variants) {
    const cli::Setup& setup = variant.setup;
    hash = checksum_with(hash, to_json(setup.rules()));
    hash = checksum_with(hash, setup.policy_file().to_json());
    hash = checksum_with(hash, setup.recipe().skill);
    hash = chain(hash, setup.scenario().game(seeds.first).hash());
    hash = chain(hash, variant.stand_in_digest);
  }
  if (variants.empty()) {
    return hash;
  }
  return chain(hash, play_seed(variants.back().setup.scenario(), seeds.first, budget).hash);
}

}  // namespace cataclysm::sim
