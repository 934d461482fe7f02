#pragma once

#include <cstdint>
#include <string>

#include "batch/crew.hpp"
#include "crews/shard_file.hpp"
#include "report/progress.hpp"

namespace cataclysm::sim {

/// Has `players` play one part of each batch, and prints the results for `merge`. It prints nothing
/// before the first batch, so a mistake in the question leaves no file that looks like a shard.
class Shard : public Crew {
 public:
  Shard(ShardHeading heading, Crew& players) : heading_(std::move(heading)), players_(players) {}

  Role role() const override { return Role::shard; }
  void play(const Batch& batch, const Commission& commission, const Taker& take) override;

  /// Returns whether the shard is whole. One that was interrupted gets no last line.
  bool finish();

 private:
  void print_line(const std::string& line);

  ShardHeading heading_;
  Crew& players_;
  bool begun_ = false;
  bool whole_ = true;
  StateHash checksum_{};
  std::int64_t runs_ = 0;
  std::int64_t ticks_ = 0;
  Progress progress_;
};

}  // namespace cataclysm::sim
