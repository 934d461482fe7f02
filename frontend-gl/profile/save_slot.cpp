#include "profile/save_slot.hpp"

#include <fmt/core.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/save.hpp"

#include "profile/guarded_file.hpp"

namespace cataclysm::profile {
namespace {

namespace fs = std::filesystem;

/// Keeps the first reason for failing in `cause`.
std::optional<Game> try_loading(const fs::path& path, std::string& cause) {
  try {
    return may_exist(path) ? std::optional(load_save(path)) : std::nullopt;
  } catch (const InputError& error) {
    cause = cause.empty() ? error.what() : cause;
    return std::nullopt;
  }
}

}  // namespace

SaveSlot::SaveSlot(const fs::path& folder, Mode mode)
    : save_(folder / fmt::format("{}.save.json", key_of(mode))),
      backup_(folder / fmt::format("{}.backup.json", key_of(mode))) {}

std::optional<Game> SaveSlot::load(Troubles& troubles) const {
  std::string cause;
  std::optional<Game> game = try_loading(save_, cause);
  if (!game) {
    game = try_loading(backup_, cause);
  }
  if (!cause.empty()) {
    troubles.push_back({"A save could not be opened", cause,
                        game ? "Continue uses its backup. The file itself is kept."
                             : "The file is kept, even if you begin a new run."});
  }
  return game;
}

void SaveSlot::store(const Game& game) const {
  const std::string text = to_save(game);
  write_guarded(save_, text, load_save);
  write_guarded(backup_, text, load_save);
}

void SaveSlot::clear() const {
  remove_guarded(backup_, load_save);
  remove_guarded(save_, load_save);
}

}  // namespace cataclysm::profile
