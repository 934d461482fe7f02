#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "cataclysm/game.hpp"

namespace cataclysm {

/// A versioned, checksummed snapshot that carries its own rules.
std::string to_save(const Game& game);

/// Throws InputError, naming `source`, for a save that is damaged, impossible or too new.
Game parse_save(std::string_view text, std::string_view source = "save");

Game load_save(const std::filesystem::path& path);

}  // namespace cataclysm
