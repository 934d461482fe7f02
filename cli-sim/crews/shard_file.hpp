#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/crew.hpp"

// A shard is JSON Lines: a heading; for each batch its fingerprint and then a line for each run;
// and last a checksum of all before.

namespace cataclysm::sim {

struct ShardHeading {
  static constexpr std::int64_t most_parts = 100'000;

  /// From 1 to `parts`.
  std::int64_t part = 1;
  std::int64_t parts = 1;
  /// The command and its options, less those that only say how the answer is delivered.
  std::vector<std::string> question;
  /// The --format that it was given, if any.
  std::string format;
  bool for_report = false;

  Share share_of(const Batch& batch) const {
    return Share{0, batch.count}.part(part - 1, part, parts);
  }
};

// Each is without the line's end.
std::string heading_line(const ShardHeading& heading);
std::string batch_line(StateHash fingerprint);
std::string last_line(StateHash checksum);

/// Reads a shard line by line. Each function throws InputError, which names the file.
class ShardFile {
 public:
  /// Checks that the whole file is there and undamaged.
  explicit ShardFile(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  const ShardHeading& heading() const { return heading_; }

  /// The first is the one after the heading.
  std::string next_line();
  RunResult next_result();
  /// Closes the file until the next line is wanted, as there may be more shards than can be open.
  void rest();

  [[noreturn]] void fail(const std::string& message) const;

 private:
  std::optional<std::string> read_line();
  void read_heading(const std::string& line);
  void check_to_the_end(StateHash checksum);

  std::filesystem::path path_;
  ShardHeading heading_;
  std::ifstream file_;
  std::streampos resume_at_ = 0;
};

}  // namespace cataclysm::sim
