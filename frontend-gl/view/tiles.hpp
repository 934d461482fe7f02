#pragma once

namespace cataclysm::view {

/// Of a tile inside the tower, in world units, so that the scene and the sound agree.
inline constexpr float tile_side = 2;

}  // namespace cataclysm::view
