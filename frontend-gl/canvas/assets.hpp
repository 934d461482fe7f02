#pragma once

#include <span>

#include "cataclysm/embedded.hpp"

namespace cataclysm::canvas {

std::span<const EmbeddedFile> font_files();
std::span<const EmbeddedFile> shader_files();

}  // namespace cataclysm::canvas
