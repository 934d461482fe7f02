#include "crews/ranks.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "crews/result_line.hpp"

namespace cataclysm::sim {
namespace {

/// Enough that the ranks' long and short runs even out, and few enough to keep messages small.
constexpr std::int64_t round_per_thread = 128;
constexpr std::int64_t longest_round = 32'768;

}  // namespace

cli::Exit Ranks::conduct(const std::function<cli::Exit()>& command) {
  const auto tell_failure = [this](const std::string& cause) {
    if (!parted_) {
      exchange_(static_cast<char>(Step::failed) + cause);
    }
  };
  try {
    const cli::Exit exit = command();
    meet(Step::done, "");
    return exit;
  } catch (const std::exception& error) {
    tell_failure(error.what());
    throw;
  } catch (...) {
    tell_failure("its output was closed");
    throw;
  }
}

std::vector<std::string> Ranks::meet(Step step, const std::string& message) {
  std::vector<std::string> messages = exchange_(static_cast<char>(step) + message);
  for (std::size_t rank = 0; rank < messages.size(); ++rank) {
    const auto theirs = static_cast<Step>(messages[rank].front());
    messages[rank].erase(0, 1);
    if (theirs != step) {
      parted_ = true;
      throw std::runtime_error(fmt::format(
          "rank {}: {}", rank, theirs == Step::failed ? messages[rank] : "has another command"));
    }
  }
  return messages;
}

std::vector<std::int64_t> Ranks::agree_on(const Batch& batch, const Commission& commission) {
  const std::string terms = fmt::format("{} {} {} ", to_string(commission.fingerprint()),
                                        batch.count, static_cast<int>(commission.detail));
  std::vector<std::int64_t> threads_before{0};
  for (const std::string& theirs : meet(Step::agree, terms + std::to_string(batch.threads))) {
    if (!theirs.starts_with(terms)) {
      parted_ = true;
      throw std::runtime_error(
          fmt::format("rank {} has other rules, policies or options than rank {}, or another build",
                      threads_before.size() - 1, rank_));
    }
    threads_before.push_back(threads_before.back() + std::stoll(theirs.substr(terms.size())));
  }
  return threads_before;
}

void Ranks::play(const Batch& batch, const Commission& commission, const Taker& take) {
  const std::vector<std::int64_t> threads_before = agree_on(batch, commission);
  const std::int64_t size = std::min(threads_before.back() * round_per_thread, longest_round);
  for (std::int64_t first = 0; first < batch.count; first += size) {
    if (!play_round(batch, {first, std::min(first + size, batch.count)}, threads_before, take)) {
      return;
    }
  }
}

bool Ranks::play_round(const Batch& batch, Share round,
                       const std::vector<std::int64_t>& threads_before, const Taker& take) {
  const auto share_of = [&](std::size_t rank) {
    return round.part(threads_before[rank], threads_before[rank + 1], threads_before.back());
  };
  std::string own;
  run_batch(share_of(rank_).of(batch), [&own](const RunResult& result) {
    own += to_line(result) + "\n";
    return true;
  });

  const std::vector<std::string> all = meet(Step::results, own);
  for (std::size_t rank = 0; rank < all.size(); ++rank) {
    std::istringstream lines(all[rank]);
    std::string line;
    for (std::int64_t left = share_of(rank).size(); left > 0; --left) {
      // A rank that was interrupted sends too few.
      if (!std::getline(lines, line) || !take(result_in(line))) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace cataclysm::sim
