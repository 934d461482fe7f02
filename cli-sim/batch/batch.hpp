#pragma once

#include <cstdint>
#include <functional>

#include "batch/run.hpp"

namespace cataclysm::sim {

/// Runs that are numbered from 0.
struct Batch {
  std::int64_t count = 0;
  int threads = 1;
  /// Called on the worker threads.
  std::function<RunResult(std::int64_t number)> play;
  /// Asked on the worker threads before each run.
  std::function<bool()> should_stop = [] { return false; };
};

/// Returns whether it wants more.
using Taker = std::function<bool(const RunResult&)>;

/// Plays the runs and hands each result to `take`, on the calling thread and in order, so the
/// number of threads changes nothing. Memory does not grow with the number of runs. If it is
/// stopped, the results taken are still an unbroken stretch from the first.
void run_batch(const Batch& batch, const Taker& take);

}  // namespace cataclysm::sim
