#pragma once

#include <string>
#include <vector>

#include "batch/crew.hpp"
#include "crews/shard_file.hpp"

namespace cataclysm::sim {

/// Hands over the results that shards played. Each function throws InputError.
class Merger : public Crew {
 public:
  /// The files, in any order, must be all the shards of one question, each once and whole.
  explicit Merger(const std::vector<std::string>& paths);

  const ShardHeading& heading() const { return shards_.front().heading(); }

  /// Whether the question got as far as its first batch.
  bool has_begun() const { return has_begun_; }

  Role role() const override { return Role::merger; }
  void play(const Batch& batch, const Commission& commission, const Taker& take) override;

 private:
  void require_one_question() const;
  void require_each_part_once() const;
  void require_fingerprint(StateHash fingerprint);
  void hand_over(const Batch& batch, Detail detail, const Taker& take);

  /// In the order of their parts.
  std::vector<ShardFile> shards_;
  bool has_begun_ = false;
};

}  // namespace cataclysm::sim
