#pragma once

#include <string>
#include <string_view>

namespace cataclysm::canvas {

inline constexpr char32_t replacement_character = U'\uFFFD';

/// A sequence that is cut short, or a byte that starts none, becomes `replacement_character`.
std::u32string decode_utf8(std::string_view text);

}  // namespace cataclysm::canvas
