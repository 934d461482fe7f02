#pragma once

#include "render/colour.hpp"
#include "render/model.hpp"

namespace cataclysm::scene::palette {

inline constexpr render::Colour arcane = render::rgb(0xa45cff);
inline constexpr render::Colour pale_arcane = render::rgb(0xdcb8ff);
inline constexpr render::Colour magenta = render::rgb(0xe055f0);
inline constexpr render::Colour frost = render::rgb(0x6f9cff);
inline constexpr render::Colour witchfire = render::rgb(0x5cc8e8);
inline constexpr render::Colour ember = render::rgb(0xff9a3c);
inline constexpr render::Colour cinder = render::rgb(0xf0401c);
inline constexpr render::Colour gold = render::rgb(0xe8c477);
inline constexpr render::Colour cream = render::rgb(0xf5ead2);
inline constexpr render::Colour brew = render::rgb(0x5ce8a8);
inline constexpr render::Colour blood = render::rgb(0xff3048);

// Surfaces are nearly grey. The violet comes from the sky's light, so that fire can turn them
// amber.
inline constexpr render::Material stone{render::rgb(0x8c8498)};
inline constexpr render::Material dark_stone{render::rgb(0x524a62)};
inline constexpr render::Material ash{render::rgb(0x686076)};
inline constexpr render::Material lichen{render::rgb(0x48707a)};
inline constexpr render::Material bone{render::rgb(0xc8bcb4)};
inline constexpr render::Material charcoal{render::rgb(0x262032)};
inline constexpr render::Material wood{render::rgb(0x70543f)};
inline constexpr render::Material iron{render::rgb(0x44424e)};
inline constexpr render::Material brass{gold, gold * 0.08F};
inline constexpr render::Material cloth{render::rgb(0x8c2844)};

}  // namespace cataclysm::scene::palette
