#include "crews/merger.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "faults.hpp"
#include "program.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

/// Options may come in any order. Where the order matters, the fingerprints differ.
bool ask_the_same(const ShardHeading& a, const ShardHeading& b) {
  return a.parts == b.parts && std::is_permutation(a.question.begin(), a.question.end(),
                                                   b.question.begin(), b.question.end());
}

std::string command_of(const ShardHeading& heading) {
  return fmt::format("{} --shard {}/{}", shell_words(heading.question), heading.part,
                     heading.parts);
}

std::string missing_parts(const std::vector<std::int64_t>& missing, std::int64_t parts) {
  constexpr std::size_t most_named = 20;
  std::vector<std::string> names;
  for (std::size_t index = 0; index < std::min(missing.size(), most_named); ++index) {
    names.push_back(fmt::format("{}/{}", missing[index], parts));
  }
  const std::string more =
      missing.size() > most_named ? fmt::format(" and {} more", missing.size() - most_named) : "";
  const bool one = missing.size() == 1;
  return fmt::format("{} {}{} {} missing", one ? "shard" : "shards", fmt::join(names, ", "), more,
                     one ? "is" : "are");
}

}  // namespace

Merger::Merger(const std::vector<std::string>& paths) {
  cli::Faults faults;
  for (const std::string& path : paths) {
    faults.attempt([&] { shards_.emplace_back(path); });
  }
  faults.raise();
  require_one_question();
  require_each_part_once();
  std::sort(shards_.begin(), shards_.end(), [](const ShardFile& a, const ShardFile& b) {
    return a.heading().part < b.heading().part;
  });
}

void Merger::require_one_question() const {
  const ShardFile& first = shards_.front();
  for (const ShardFile& shard : shards_) {
    if (!ask_the_same(shard.heading(), first.heading())) {
      shard.fail(fmt::format(R"(does not go with {}: it is from "{}", and that from "{}")",
                             first.path().string(), command_of(shard.heading()),
                             command_of(first.heading())));
    }
  }
}

void Merger::require_each_part_once() const {
  const std::int64_t parts = heading().parts;
  std::vector<Diagnostic> faults;
  std::map<std::int64_t, std::string> files;
  for (const ShardFile& shard : shards_) {
    const auto [entry, is_new] = files.try_emplace(shard.heading().part, shard.path().string());
    if (!is_new) {
      faults.push_back({shard.path().string(), fmt::format("repeats shard {}/{}, which {} holds",
                                                           entry->first, parts, entry->second)});
    }
  }
  std::vector<std::int64_t> missing;
  for (std::int64_t part = 1; part <= parts; ++part) {
    if (!files.contains(part)) {
      missing.push_back(part);
    }
  }
  if (!missing.empty()) {
    faults.push_back({"", missing_parts(missing, parts)});
  }
  if (!faults.empty()) {
    throw InputError(faults);
  }
}

void Merger::require_fingerprint(StateHash fingerprint) {
  std::vector<Diagnostic> faults;
  for (ShardFile& shard : shards_) {
    if (shard.next_line() != batch_line(fingerprint)) {
      faults.push_back({shard.path().string(),
                        "was played with other rules, policies or files than are here now, or by "
                        "another build"});
    }
    shard.rest();
  }
  if (!faults.empty()) {
    throw InputError(faults);
  }
}

void Merger::play(const Batch& batch, const Commission& commission, const Taker& take) {
  has_begun_ = true;
  if (batch.should_stop()) {
    return;
  }
  require_fingerprint(commission.fingerprint());
  const auto is_for_report = [](const ShardFile& shard) { return shard.heading().for_report; };
  if (commission.detail < Detail::chronicle ||
      std::all_of(shards_.begin(), shards_.end(), is_for_report)) {
    hand_over(batch, commission.detail, take);
    return;
  }
  cli::tell("note",
            "this report needs more than the shards hold, so their runs are played again here. "
            "Shards that are played with --for-report spare that");
  hand_over(batch, commission.detail, [](const RunResult& /*result*/) { return true; });
  run_batch(batch, take);
}

void Merger::hand_over(const Batch& batch, Detail detail, const Taker& take) {
  for (ShardFile& shard : shards_) {
    for (std::int64_t left = shard.heading().share_of(batch).size(); left > 0; --left) {
      RunResult result = shard.next_result();
      if (detail < Detail::chronicle) {
        result.chronicle.reset();
      }
      if (batch.should_stop() || !take(result)) {
        return;
      }
    }
    shard.rest();
  }
}

}  // namespace cataclysm::sim
