#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "cataclysm/embedded.hpp"

namespace cataclysm::narration {

/// The lines for one occasion. The first is the one that teaches.
using Lines = std::vector<std::string>;

/// Sets of lines by their dotted paths in the file, such as "monsters.bat.met".
using Script = std::map<std::string, Lines, std::less<>>;

/// All of data/narration/ascent.json.
Script ascent_script();

std::span<const EmbeddedFile> script_files();

}  // namespace cataclysm::narration
