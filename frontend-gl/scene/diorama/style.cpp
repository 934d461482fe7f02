#include "scene/diorama/style.hpp"

#include <algorithm>
#include <cstddef>

#include <glm/common.hpp>

#include "scene/palette.hpp"

namespace cataclysm::scene::diorama {
namespace {

using render::rgb;

constexpr std::int32_t floors_in_a_style = 3;

constexpr Style undercroft{.flagstone = rgb(0xaca4b0),
                           .inlay = rgb(0x8c6c98),
                           .wall = rgb(0x6c6480),
                           .stain = rgb(0x486470),
                           .cloth = rgb(0xa82c4c),
                           .glow = palette::arcane,
                           .depths = rgb(0x542c88),
                           .outer_air = rgb(0x1c1040),
                           .moonlight = rgb(0xb4b0ff),
                           .props = {Prop::crystals, Prop::crystals, Prop::stores, Prop::stores,
                                     Prop::column, Prop::candles, Prop::toadstools}};

constexpr Style cistern{.flagstone = rgb(0xa0aca8),
                        .inlay = rgb(0x4c9088),
                        .wall = rgb(0x586c74),
                        .stain = rgb(0x3c7c50),
                        .cloth = rgb(0xb88c34),
                        .glow = rgb(0x40dcc8),
                        .depths = rgb(0x2c4084),
                        .outer_air = rgb(0x141440),
                        .moonlight = rgb(0xa4bcf8),
                        .props = {Prop::toadstools, Prop::toadstools, Prop::weeds, Prop::weeds,
                                  Prop::column, Prop::crystals, Prop::stores}};

constexpr Style library{.flagstone = rgb(0xb4a49c),
                        .inlay = rgb(0xa04c58),
                        .wall = rgb(0x745c6c),
                        .stain = rgb(0x4c3c58),
                        .cloth = rgb(0x3450b8),
                        .glow = rgb(0x6c8cff),
                        .depths = rgb(0x602c78),
                        .outer_air = rgb(0x200e38),
                        .moonlight = rgb(0xc0b0f4),
                        .props = {Prop::bookcase, Prop::bookcase, Prop::bookcase, Prop::candles,
                                  Prop::candles, Prop::column, Prop::crystals}};

constexpr Style ossuary{.flagstone = rgb(0xacb0bc),
                        .inlay = rgb(0x5470ac),
                        .wall = rgb(0x586484),
                        .stain = rgb(0x90acc8),
                        .cloth = rgb(0x6c34a8),
                        .glow = palette::witchfire,
                        .depths = rgb(0x383c98),
                        .outer_air = rgb(0x101038),
                        .moonlight = rgb(0xa0b8ff),
                        .props = {Prop::bones, Prop::bones, Prop::graves, Prop::graves,
                                  Prop::candles, Prop::crystals, Prop::crystals}};

constexpr Style crown{.flagstone = rgb(0xa89ca8),
                      .inlay = rgb(0xc09848),
                      .wall = rgb(0x584868),
                      .stain = rgb(0x803c78),
                      .cloth = rgb(0xd0c4b0),
                      .glow = palette::magenta,
                      .depths = rgb(0x782878),
                      .outer_air = rgb(0x240c38),
                      .moonlight = rgb(0xd0a8f8),
                      .props = {Prop::crystals, Prop::crystals, Prop::crystals, Prop::brazier,
                                Prop::column, Prop::column, Prop::bones}};

constexpr std::array styles{undercroft, cistern, library, ossuary, crown};

}  // namespace

Mood Style::mood() const {
  return {.horizon = depths,
          .sky = glm::mix(depths, outer_air, 0.7F),
          .zenith = outer_air,
          .rift = glm::mix(palette::arcane, glow, 0.3F) * 0.8F,
          .rift_halo = depths * 0.4F,
          .from_above = moonlight * 0.3F,
          .from_below = depths * 0.9F,
          .key = moonlight * 0.3F,
          .rim = glm::mix(moonlight, palette::arcane, 0.6F) * 0.7F,
          .backlight = moonlight * 0.36F,
          .on_sprites = rgb(0xf4f0fc) * 1.1F,
          .stars = 1};
}

const Style& style_of(std::int32_t floor) {
  const auto tier = static_cast<std::size_t>(std::max(floor - 1, 0) / floors_in_a_style);
  return styles[tier % styles.size()];
}

}  // namespace cataclysm::scene::diorama
