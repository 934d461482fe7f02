#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "batch/batch.hpp"
#include "batch/seed_range.hpp"
#include "statistics/samples.hpp"
#include "statistics/summary.hpp"

// The one way to evaluate a set of variants on a set of seeds. It knows nothing of what they are.

namespace cataclysm::sim {

struct Sampling {
  /// With a target error, the most that may be played.
  SeedRange seeds;
  /// Stop once each estimate's interval is within plus or minus this.
  std::optional<double> target_error;
  /// Whether the results decide what is played next.
  bool steers = false;

  /// The same on fresh seeds, `used` further on.
  Sampling after(std::int64_t used) const { return {{seeds[used], seeds.count}, target_error}; }
};

/// What the target error applies to: a query's estimate, its own variant's measure, or neither.
enum class Precision : std::uint8_t { of_estimate, of_sample, any };

/// A number to estimate: a measure of one variant, alone or paired with another.
struct Query {
  enum class Relation : std::uint8_t { alone, minus, divided_by };

  Measure measure;
  std::size_t variant = 0;
  Relation relation = Relation::alone;
  /// The other variant. A median cannot have one.
  std::size_t reference = 0;
  Precision precision = Precision::of_estimate;
};

struct Finding {
  Query query;
  /// Of its own variant alone.
  Sample sample;
  /// The reference is a, and its own variant b.
  PairedSample pairs;
  /// Whether a stall cut some value of the variant short.
  bool own_is_lower_bound = false;
  bool reference_is_lower_bound = false;

  /// Of what the query asks. Empty for a ratio to 0, and if no run counted.
  std::optional<Estimate> estimate() const;
};

struct Evaluation {
  /// Those that every variant played.
  SeedRange seeds;
  /// How many it will have played in the end, as far as can be told.
  std::int64_t expected_seeds = 0;
  bool met_target_error = false;
  bool interrupted = false;
  /// One for each variant, and one for each query.
  std::vector<Summary> summaries;
  std::vector<Finding> findings;
};

/// Called on the worker threads.
using Player = std::function<RunResult(Seed)>;
/// Hears of each seed in order, with a result for each variant.
using SeedWatcher = std::function<void(const Evaluation& so_far, std::span<const RunResult>)>;

struct Experiment {
  std::vector<Player> variants;
  std::vector<Query> queries;
  Sampling sampling;
  int threads = 1;
  std::function<bool()> should_stop = [] { return false; };
  std::function<void(const Batch&, const Taker&)> run = run_batch;
};

/// The target error is tested only at multiples of this many seeds, whatever the threads do.
inline constexpr std::int64_t seeds_between_looks = 100;

Evaluation evaluate(const Experiment& experiment, const SeedWatcher& watch = {});

}  // namespace cataclysm::sim
