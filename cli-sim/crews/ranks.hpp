#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "batch/crew.hpp"
#include "program.hpp"

namespace cataclysm::sim {

/// Several processes that run the same command at once. They play each batch in rounds, and after
/// each round all hear every result, so all of them make the same decisions.
class Ranks : public Crew {
 public:
  /// Sends a message to all ranks, and returns the one that each of them sent.
  using Exchange = std::function<std::vector<std::string>(const std::string&)>;

  Ranks(std::size_t rank, Exchange exchange) : rank_(rank), exchange_(std::move(exchange)) {}

  Role role() const override { return rank_ == 0 ? Role::first_rank : Role::other_rank; }
  void play(const Batch& batch, const Commission& commission, const Taker& take) override;

  /// Runs this rank's `command`. If that throws on any rank, it throws on all, and none waits on.
  cli::Exit conduct(const std::function<cli::Exit()>& command);

 private:
  /// What a message is: its first character.
  enum class Step : char { agree = 'a', results = 'r', done = 'd', failed = 'f' };

  /// Throws unless every rank has come to the same step.
  std::vector<std::string> meet(Step step, const std::string& message);
  /// Returns how many threads the ranks before each have, and last how many all have.
  std::vector<std::int64_t> agree_on(const Batch& batch, const Commission& commission);
  /// Returns the size of all its results, or nothing if the batch is to go no further.
  std::optional<std::int64_t> play_round(const Batch& batch, Share round,
                                         const std::vector<std::int64_t>& threads_before,
                                         const Taker& take);

  std::size_t rank_;
  Exchange exchange_;
  /// Whether all know that there will be no more messages.
  bool parted_ = false;
};

}  // namespace cataclysm::sim
