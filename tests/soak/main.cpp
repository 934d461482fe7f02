// Soaks one mode. scripts/soak runs it for each.

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <exception>
#include <span>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "cataclysm/files.hpp"
#include "cataclysm/rules_file.hpp"

#include "soak/soak.hpp"

namespace cataclysm::soak {
namespace {

constexpr const char* usage = "usage: run_soak MODE usual|random RUNS [FIRST_SEED]";
/// One fault can fail thousands of runs.
constexpr std::size_t most_failures_told = 20;

std::uint32_t whole_number(const std::string& text) {
  std::uint32_t number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end) {
    throw InputError("", usage);
  }
  return number;
}

/// Rules that were drawn are left in the working folder, for the simulator to play again.
void tell_failure(const Failure& failure, const std::string& mode, bool was_drawn) {
  const auto seed = static_cast<std::uint32_t>(failure.seed);
  std::string rules = mode;
  if (was_drawn) {
    rules = std::filesystem::absolute(fmt::format("soak-{}-{}.json", mode, seed)).string();
    write_file(rules, to_json(*failure.rules));
  }
  fmt::print("FAILED --rules {} --policy {} --seed {}: {}\n", rules, failure.policy, seed,
             failure.what);
}

void tell_totals(const Tally& tally) {
  fmt::print("{} ticks, {} checks, {} failures; endings:", tally.ticks, tally.checks,
             tally.failures.size());
  for (const Outcome outcome : all_of<Outcome>()) {
    if (tally.outcomes[outcome] > 0) {
      fmt::print(" {} {}", key_of(outcome), tally.outcomes[outcome]);
    }
  }
  fmt::print("\n");
}

bool soak_mode(const std::vector<std::string>& arguments) {
  if (arguments.size() < 3 || arguments.size() > 4 ||
      (arguments[1] != "usual" && arguments[1] != "random")) {
    throw InputError("", usage);
  }
  const std::string& mode = arguments[0];
  const bool draws_rules = arguments[1] == "random";
  const Seeds seeds{.first = arguments.size() == 4 ? whole_number(arguments[3]) : 1,
                    .count = whole_number(arguments[2])};
  const SharedRules rules = load_rules(mode);
  const Tally tally =
      draws_rules ? play_under_random_rules(rules, seeds) : play_randomly(rules, seeds);

  const std::size_t told = std::min(tally.failures.size(), most_failures_told);
  for (const Failure& failure : std::span(tally.failures).first(told)) {
    tell_failure(failure, mode, draws_rules);
  }
  fmt::print("{}, {} rules: {} runs, ", mode, arguments[1], seeds.count);
  tell_totals(tally);
  return tally.failures.empty();
}

}  // namespace
}  // namespace cataclysm::soak

int main(int argc, char** argv) {
  try {
    return cataclysm::soak::soak_mode({argv + 1, argv + argc}) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
