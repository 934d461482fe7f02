#include "cataclysm/files.hpp"

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "cataclysm/errors.hpp"

namespace cataclysm {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
constexpr std::size_t block_size = std::size_t{1} << 14U;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

std::string last_error() {
  return std::generic_category().message(errno);
}

/// The end of a chain of links. It stops at the links that stand for open streams, such as
/// /dev/stdout, whose files belong to whoever opened them.
fs::path followed(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links) {
    const fs::path folder = fs::canonical(fs::absolute(path, ignored).parent_path(), ignored);
    if (folder.string().starts_with("/proc/")) {
      break;
    }
    path = folder / fs::read_symlink(path, ignored);
  }
  return path;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
  std::string content;
  std::array<char, block_size> block{};
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    content.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (content.size() > max_bytes) {
      const std::string limit = max_bytes % mebibyte == 0
                                    ? fmt::format("{} MiB", max_bytes / mebibyte)
                                    : fmt::format("{} bytes", max_bytes);
      throw InputError(path.string(),
                       fmt::format("larger than the {} that such a file may be", limit));
    }
  }
  if (!file || std::ferror(file.get()) != 0) {
    throw InputError(path.string(), "cannot be read: " + last_error());
  }
  return content;
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), target_(followed(path_)) {
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(target_, ignored);
  if (path_.has_filename() && !fs::exists(status)) {
    open_draft();
  } else if (!fs::is_regular_file(status)) {
    file_ = std::fopen(path_.c_str(), "wb");
  } else if (access(path_.c_str(), W_OK) == 0) {
    open_draft();
    fs::permissions(draft_, status.permissions(), ignored);
  }
  if (file_ == nullptr) {
    fail();
  }
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) {
    std::fclose(file_);
  }
  if (!draft_.empty()) {
    std::remove(draft_.c_str());
  }
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) {
    fail();
  }
}

void OutputFile::commit() {
  const bool in_place = draft_.empty();
  if (std::fflush(file_) != 0 || (!in_place && fsync(fileno(file_)) != 0)) {
    fail();
  }
  if (std::fclose(std::exchange(file_, nullptr)) != 0) {
    fail();
  }
  if (!in_place && std::rename(draft_.c_str(), target_.c_str()) != 0) {
    fail();
  }
  draft_.clear();
}

// Opening with "x" fails on a name that is taken, so two writers never share a draft.
void OutputFile::open_draft() {
  for (int attempt = 1;; ++attempt) {
    draft_ = fmt::format("{}.part{}", target_.string(), attempt);
    file_ = std::fopen(draft_.c_str(), "wbx");
    if (file_ != nullptr) {
      return;
    }
    if (errno != EEXIST) {
      fail();
    }
  }
}

void OutputFile::fail() const {
  throw WriteError(fmt::format("{}: cannot be written: {}", path_.string(), last_error()));
}

void write_file(const fs::path& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.commit();
}

// Opening what is written in place would already empty it, or end a pipe's reader.
void check_writable(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(followed(path), ignored);
  if (!fs::is_symlink(status) && !fs::is_other(status)) {
    const OutputFile trial(path);
  }
}

}  // namespace cataclysm
