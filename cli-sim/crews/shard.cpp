#include "crews/shard.hpp"

#include <utility>

#include "batch/checksum.hpp"
#include "crews/result_line.hpp"
#include "program.hpp"

namespace cataclysm::sim {

void Shard::play(const Batch& batch, const Commission& commission, const Taker& take) {
  if (!std::exchange(begun_, true)) {
    print_line(heading_line(heading_));
  }
  print_line(batch_line(commission.fingerprint()));

  const Share own = heading_.share_of(batch);
  // Every shard must come to the same decisions, so each plays all that steers.
  const Share played = commission.steers ? Share{0, batch.count} : own;
  std::int64_t number = played.first;
  players_.play(played.of(batch), commission, [&](const RunResult& result) {
    if (own.first <= number && number < own.end) {
      print_line(to_line(result));
    }
    ++number;
    ++runs_;
    ticks_ += result.ticks;
    progress_.show(runs_, runs_ + played.end - number);
    return !commission.steers || take(result);
  });
  whole_ = whole_ && number == played.end;
}

bool Shard::finish() {
  if (!begun_) {
    print_line(heading_line(heading_));
  }
  if (whole_) {
    print_line(last_line(checksum_));
  }
  // Both streams may go to one file, where the timing must not split a line.
  cli::flush_output();
  progress_.finish(runs_, ticks_);
  return whole_;
}

void Shard::print_line(const std::string& line) {
  checksum_ = checksum_with(checksum_, line);
  cli::print(line + "\n");
}

}  // namespace cataclysm::sim
