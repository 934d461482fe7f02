#pragma once

#include <cstdint>
#include <functional>

#include "batch/scenario.hpp"

namespace cataclysm::sim {

struct SeedRange {
  Seed first{};
  std::int64_t count = 0;

  Seed operator[](std::int64_t index) const {
    return static_cast<Seed>(static_cast<std::int64_t>(first) + index);
  }
};

struct Batch {
  SeedRange seeds;
  int threads = 1;
  /// Called on the worker threads.
  std::function<RunResult(Seed)> play;
  /// Asked on the worker threads before each run.
  std::function<bool()> should_stop = [] { return false; };
};

/// Plays the seeds and hands each result to `take`, on the calling thread and in seed order, so
/// the number of threads changes nothing. Memory does not grow with the number of seeds. If it is
/// stopped, the results taken are still an unbroken stretch from the first seed.
void run_batch(const Batch& batch, const std::function<void(const RunResult&)>& take);

}  // namespace cataclysm::sim
