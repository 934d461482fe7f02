#pragma once

#include <string>
#include <string_view>

namespace cataclysm::json {

/// The text of a file as UTF-8 with no byte-order mark and "\n" for each line break. Reads UTF-8,
/// UTF-16 in either order, and Latin-1.
std::string decode_text(std::string_view bytes);

}  // namespace cataclysm::json
