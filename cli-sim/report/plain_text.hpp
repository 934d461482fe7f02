#pragma once

#include <string>

#include "report/document.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {

/// The document for a terminal. The layout does not depend on the terminal's size.
std::string to_text(const Document& document, Style style);

/// Broken between words, with no control characters.
std::vector<std::string> wrapped(const std::string& text, std::size_t width);

}  // namespace cataclysm::sim
