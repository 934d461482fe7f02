#include "profile/guarded_file.hpp"

#include <system_error>

#include <fmt/core.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/files.hpp"

namespace cataclysm::profile {
namespace {

namespace fs = std::filesystem;

void raise_if(const std::error_code& error, const fs::path& path, std::string_view deed) {
  if (error) {
    throw WriteError(fmt::format("{}: cannot be {}: {}", path.string(), deed, error.message()));
  }
}

void set_aside(const fs::path& path) {
  std::error_code error;
  fs::path kept;
  for (int number = 1; kept.empty() || fs::exists(kept, error); ++number) {
    kept = fmt::format("{}.kept-{}", path.string(), number);
  }
  fs::rename(path, kept, error);
  raise_if(error, path, "set aside");
}

void set_aside_if_unreadable(const fs::path& path, const FileCheck& check) {
  try {
    if (may_exist(path)) {
      check(path);
    }
  } catch (const InputError&) {
    set_aside(path);
  }
}

}  // namespace

void write_in_folder(const fs::path& path, std::string_view text) {
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  raise_if(error, path.parent_path(), "created");
  write_file(path, text);
}

void write_guarded(const fs::path& path, std::string_view text, const FileCheck& check) {
  set_aside_if_unreadable(path, check);
  write_in_folder(path, text);
}

void remove_guarded(const fs::path& path, const FileCheck& check) {
  set_aside_if_unreadable(path, check);
  std::error_code error;
  if (may_exist(path)) {
    fs::remove(path, error);
  }
  raise_if(error, path, "removed");
}

bool may_exist(const fs::path& path) {
  std::error_code ignored;
  return fs::status(path, ignored).type() != fs::file_type::not_found;
}

}  // namespace cataclysm::profile
