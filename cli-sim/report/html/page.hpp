#pragma once

#include <string>

#include "report/document.hpp"

namespace cataclysm::sim {

/// One page of valid UTF-8 that needs no other file. The same document gives the same bytes.
std::string to_html(const Document& document);

}  // namespace cataclysm::sim
