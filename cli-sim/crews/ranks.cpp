#include "crews/ranks.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "crews/result_line.hpp"

namespace cataclysm::sim {
namespace {

/// For each thread: enough runs that long and short ones even out, unless their results are large.
constexpr std::int64_t first_runs_per_thread = 2;
constexpr std::int64_t most_runs_per_thread = 128;
constexpr std::int64_t bytes_per_thread = 256 << 10;
/// Every rank holds all the results of a round.
constexpr std::int64_t most_bytes = 64 << 20;

std::int64_t round_size(std::int64_t threads, std::int64_t bytes_per_run) {
  const std::int64_t affordable = std::min(threads * bytes_per_thread, most_bytes) / bytes_per_run;
  return std::clamp<std::int64_t>(affordable, 1, threads * most_runs_per_thread);
}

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
  const std::int64_t threads = threads_before.back();
  std::int64_t size = threads * first_runs_per_thread;
  for (Share round; round.end < batch.count;) {
    round = {round.end, std::min(round.end + size, batch.count)};
    const std::optional<std::int64_t> bytes = play_round(batch, round, threads_before, take);
    if (!bytes) {
      return;
    }
    size = round_size(threads, *bytes / round.size());
  }
}

std::optional<std::int64_t> Ranks::play_round(const Batch& batch, Share round,
                                              const std::vector<std::int64_t>& threads_before,
                                              const Taker& take) {
  const auto share_of = [&](std::size_t rank) {
    return round.part(threads_before[rank], threads_before[rank + 1], threads_before.back());
  };
  std::string own;
  run_batch(share_of(rank_).of(batch), [&own](const RunResult& result) {
    own += to_line(result) + "\n";
    return true;
  });

  const std::vector<std::string> all = meet(Step::results, own);
  std::int64_t bytes = 0;
  for (std::size_t rank = 0; rank < all.size(); ++rank) {
    bytes += std::ssize(all[rank]);
    std::istringstream lines(all[rank]);
    std::string line;
    for (std::int64_t left = share_of(rank).size(); left > 0; --left) {
      // A rank that was interrupted sends too few.
      if (!std::getline(lines, line) || !take(result_in(line))) {
        return std::nullopt;
      }
    }
  }
  return bytes;
}

}  // namespace cataclysm::sim
