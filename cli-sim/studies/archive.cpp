#include "studies/archive.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "cataclysm/rules_file.hpp"

namespace cataclysm::sim {

Evaluation Archive::evaluate(const std::vector<Request>& requests, const Sampling& sampling) {
  std::vector<Record*> records;
  std::vector<Variant> variants;
  const auto place_of = [&](const cli::Setup& setup) {
    Record& record = record_of(setup);
    const auto place = std::find(records.begin(), records.end(), &record) - records.begin();
    if (place == std::ssize(records)) {
      records.push_back(&record);
      variants.push_back({.label = cli::describe(setup.recipe()),
                          .setup = setup,
                          .known = record.results,
                          .in_ledger = record.in_ledger[sampling.seeds.count]});
    }
    return static_cast<std::size_t>(place);
  };
  std::vector<Query> queries;
  queries.reserve(requests.size());
  for (const Request& request : requests) {
    const std::size_t own = place_of(*request.own);
    const std::size_t other = request.reference == nullptr ? own : place_of(*request.reference);
    queries.push_back({request.measure, own, request.relation, other});
  }

  const auto keep = [&](const Evaluation& so_far, std::span<const RunResult> results) {
    for (std::size_t index = 0; index < results.size(); ++index) {
      Record& record = *records[index];
      if (std::ssize(record.results) < so_far.seeds.count && record.results.size() < most_kept) {
        record.results.push_back(results[index]);
      }
      std::int64_t& in_ledger = record.in_ledger[sampling.seeds.count];
      in_ledger = std::max(in_ledger, so_far.seeds.count);
    }
  };
  return lab_.evaluate(variants, std::move(queries), sampling, keep);
}

Archive::Record& Archive::record_of(const cli::Setup& setup) {
  const cli::Recipe& recipe = setup.recipe();
  std::vector<std::string> parameters = recipe.changes;
  std::erase_if(parameters, [](const std::string& change) { return !cli::sets_parameter(change); });
  std::sort(parameters.begin(), parameters.end());
  return records_[fmt::format("{}\n{}\n{}\n{}", recipe.policy, recipe.skill,
                              fmt::join(parameters, "\n"), to_json(setup.rules()))];
}

}  // namespace cataclysm::sim
