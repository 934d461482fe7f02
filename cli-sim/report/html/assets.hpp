#pragma once

#include <span>

#include "cataclysm/embedded.hpp"

namespace cataclysm::sim::html {

/// The files in assets/.
std::span<const EmbeddedFile> assets();

}  // namespace cataclysm::sim::html
