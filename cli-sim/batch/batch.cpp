#include "batch/batch.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>
#include <vector>

namespace cataclysm::sim {
namespace {

/// Large enough that locking costs nothing, small enough that threads finish together.
constexpr std::int64_t largest_chunk = 16;
/// How far each thread may run ahead of the oldest unfinished chunk.
constexpr std::int64_t chunks_ahead = 8;

/// Consecutive results. It is cut short if the batch was stopped or a run threw.
struct Chunk {
  std::vector<RunResult> results;
  std::exception_ptr failure;
};

/// Deals out chunks of runs, and hands their results back in order.
class Dispatcher {
 public:
  explicit Dispatcher(const Batch& batch)
      : batch_(batch),
        chunk_size_(std::clamp<std::int64_t>(batch.count / (batch.threads * chunks_ahead), 1,
                                             largest_chunk)) {}

  void work(const std::stop_token& stop) {
    while (const std::optional<std::int64_t> start = claim(stop)) {
      Chunk chunk = play_chunk(*start, stop);
      const std::scoped_lock lock(mutex_);
      finished_.emplace(*start, std::move(chunk));
      result_ready_.notify_one();
    }
  }

  void deliver(const Taker& take) {
    for (std::int64_t start = 0; start < batch_.count; start += chunk_size_) {
      const Chunk chunk = await_chunk(start);
      if (chunk.failure) {
        std::rethrow_exception(chunk.failure);
      }
      const bool wanted = std::all_of(chunk.results.begin(), chunk.results.end(), std::cref(take));
      if (!wanted || std::ssize(chunk.results) < end_of(start) - start) {
        return;
      }
    }
  }

 private:
  std::int64_t end_of(std::int64_t start) const {
    return std::min(start + chunk_size_, batch_.count);
  }

  std::optional<std::int64_t> claim(const std::stop_token& stop) {
    const std::int64_t lead = chunk_size_ * chunks_ahead * batch_.threads;
    std::unique_lock lock(mutex_);
    room_made_.wait(lock, stop, [&] { return claimed_ - delivered_ < lead; });
    if (stop.stop_requested() || claimed_ == batch_.count) {
      return std::nullopt;
    }
    return std::exchange(claimed_, end_of(claimed_));
  }

  Chunk play_chunk(std::int64_t start, const std::stop_token& stop) const {
    Chunk chunk;
    try {
      for (std::int64_t index = start; index < end_of(start); ++index) {
        if (stop.stop_requested() || batch_.should_stop()) {
          break;
        }
        chunk.results.push_back(batch_.play(index));
      }
    } catch (...) {
      chunk.failure = std::current_exception();
    }
    return chunk;
  }

  Chunk await_chunk(std::int64_t start) {
    std::unique_lock lock(mutex_);
    result_ready_.wait(lock, [&] { return finished_.contains(start); });
    delivered_ = end_of(start);
    room_made_.notify_all();
    return std::move(finished_.extract(start).mapped());
  }

  const Batch& batch_;
  const std::int64_t chunk_size_;

  std::mutex mutex_;
  std::condition_variable result_ready_;
  std::condition_variable_any room_made_;
  std::int64_t claimed_ = 0;
  std::int64_t delivered_ = 0;
  /// By the number of their first run.
  std::map<std::int64_t, Chunk> finished_;
};

}  // namespace

void run_batch(const Batch& batch, const Taker& take) {
  Dispatcher dispatcher(batch);
  // Declared after the dispatcher, so they are stopped and joined before it goes, on any path.
  std::vector<std::jthread> workers;
  while (std::ssize(workers) < std::min<std::int64_t>(batch.threads, batch.count)) {
    workers.emplace_back([&dispatcher](const std::stop_token& stop) { dispatcher.work(stop); });
  }
  dispatcher.deliver(take);
}

}  // namespace cataclysm::sim
