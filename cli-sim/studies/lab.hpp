#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "batch/crew.hpp"
#include "experiment/experiment.hpp"
#include "setup.hpp"

namespace cataclysm::sim {

struct Variant {
  /// Names it in rows and among the stalled runs.
  std::string label;
  cli::Setup setup;
  /// The most that the study could use. The lab may gather less.
  Detail detail = Detail::ending;
  /// If set, it gives the results in place of playing.
  Player stand_in;
  /// Tells its results from another stand-in's.
  StateHash stand_in_digest{};
  /// The results of its first seeds, where an earlier step has played them.
  std::vector<RunResult> known;
  /// How many of its first seeds the ledger is not to count again.
  std::int64_t in_ledger = 0;
};

/// The label of the setup that a question starts from.
inline constexpr std::string_view base_label = "base";

/// All that a lab has played.
struct Ledger {
  static constexpr std::size_t most_stalls = 100;

  struct Stall {
    std::string variant;
    Seed seed{};
  };

  std::int64_t runs = 0;
  std::int64_t ticks = 0;
  /// Of all final states, in the order played.
  StateHash digest{};
  std::int64_t stalled = 0;
  std::vector<Stall> first_stalls;
  bool interrupted = false;
  /// Whether some evaluation ran out of seeds first.
  bool missed_target_error = false;
};

/// Where studies have their variants played.
class Lab {
 public:
  struct Settings {
    int threads = 1;
    Budget budget;
    Detail most_detail = Detail::rule_counts;
    std::function<bool()> should_stop = [] { return false; };
    /// Hears of each seed in order, with a result for each variant.
    std::function<void(std::span<const Variant>, std::span<const RunResult>, const Evaluation&)>
        watch;
    /// If it is null, the lab plays on its own threads.
    Crew* crew = nullptr;
  };

  explicit Lab(Settings settings) : settings_(std::move(settings)) {}

  Evaluation evaluate(std::span<const Variant> variants, std::vector<Query> queries,
                      const Sampling& sampling, const SeedWatcher& watch = {});

  bool should_stop() const { return settings_.should_stop(); }
  const Ledger& ledger() const { return ledger_; }

  /// A study of several steps says how many runs it foresees in all, for showing progress.
  void expect(std::int64_t runs) { expected_runs_ = runs; }
  std::int64_t expected_runs() const { return expected_runs_; }

 private:
  Player player_for(const Variant& variant, Seed first) const;
  Commission commission_for(std::span<const Variant> variants, const Sampling& sampling) const;
  void enter(const Variant& variant, const RunResult& result);

  Settings settings_;
  Ledger ledger_;
  std::int64_t expected_runs_ = 0;
};

}  // namespace cataclysm::sim
