#pragma once

#include <cstdint>
#include <functional>

#include "batch/batch.hpp"

namespace cataclysm::sim {

/// What a process must know of a batch in order to share it with others.
struct Commission {
  /// Differs if the batch would be played differently. It is costly.
  std::function<StateHash()> fingerprint;
  /// The most that any of its runs gathers.
  Detail detail = Detail::ending;
  /// Whether its results decide what is played next.
  bool steers = false;
};

/// This process's part in answering a question.
enum class Role : std::uint8_t { alone, first_rank, other_rank, shard, merger };

/// Gets batches played. Every process that shares a question runs the whole study, so all of them
/// meet the same batches in the same order, and only the crew knows who plays which run.
class Crew {
 public:
  virtual ~Crew() = default;

  virtual Role role() const = 0;
  /// As `run_batch`, but a shard hands over only the results that steer.
  virtual void play(const Batch& batch, const Commission& commission, const Taker& take) = 0;

  /// Whether this process prints the answer and writes its files.
  bool answers() const { return role() != Role::other_rank && role() != Role::shard; }
};

/// This process's own threads.
class Threads : public Crew {
 public:
  Role role() const override { return Role::alone; }
  void play(const Batch& batch, const Commission& /*commission*/, const Taker& take) override {
    run_batch(batch, take);
  }
};

/// The runs of a batch from `first` up to `end`.
struct Share {
  std::int64_t first = 0;
  std::int64_t end = 0;

  std::int64_t size() const { return end - first; }
  /// What lies from `from` to `to`, if it is cut into `parts` even parts.
  Share part(std::int64_t from, std::int64_t to, std::int64_t parts) const;
  /// These runs alone, numbered from 0. It refers to `batch`.
  Batch of(const Batch& batch) const;
};

}  // namespace cataclysm::sim
