#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace cataclysm {

/// Throws InputError if the file cannot be read or is longer than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// A file that appears whole or not at all: until `commit`, whatever stood at its path is left
/// alone. A link is followed. Devices and pipes are written in place. Each function throws
/// WriteError.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view text);
  /// Call it once, after the last write.
  void commit();

 private:
  void open_draft();
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  /// What `path_` links to, or else the same.
  std::filesystem::path target_;
  /// Empty when writing in place.
  std::filesystem::path draft_;
  std::FILE* file_ = nullptr;
};

void write_file(const std::filesystem::path& path, std::string_view text);

/// Throws WriteError now if writing to `path` later is sure to fail. Changes nothing.
void check_writable(const std::filesystem::path& path);

}  // namespace cataclysm
