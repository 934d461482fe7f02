#include "scene/siege/auras.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include <glm/common.hpp>

#include "render/motion.hpp"
#include "scene/palette.hpp"
#include "scene/runes.hpp"
#include "scene/siege/strokes.hpp"
#include "view/game_view.hpp"
#include "view/plinths.hpp"

namespace cataclysm::scene {
namespace {

using render::full_turn;
using render::GlowLayer;
using render::GlowShape;
using render::Ink;

/// Beyond the outer plinths of a span.
constexpr float overhang = 1.4F;
constexpr float motes_per_unit = 0.7F;

/// One of the things that drift in an aura.
struct Mote {
  glm::vec3 at;
  Ink ink;
  int number;
  /// From 0 to 1.
  float age;
};

void draw_wings(GlowLayer& layer, const Mote& mote) {
  draw_chevron(layer, mote.at, {0, 0.13F, 0}, {mote.ink.light});
}

void draw_flame(GlowLayer& layer, const Mote& mote) {
  layer.streak(GlowShape::flame, mote.at, mote.at + glm::vec3(0, 0.7F, 0), 0.17F, mote.ink);
}

void draw_beat(GlowLayer& layer, const Mote& mote) {
  layer.billboard(GlowShape::ring, mote.at, glm::vec2(0.1F + 0.25F * glm::fract(mote.age * 4)),
                  mote.ink);
}

void draw_snowflake(GlowLayer& layer, const Mote& mote) {
  for (const float third : {0.F, 1.F, 2.F}) {
    const glm::vec3 arm = spoke(third * full_turn / 6 + mote.age * 3, 0.22F);
    layer.streak(GlowShape::band, mote.at - arm, mote.at + arm, 0.045F, mote.ink);
  }
}

void draw_letter(GlowLayer& layer, const Mote& mote) {
  draw_rune(layer, mote.number, mote.at, {0.1F, 0, 0}, {0, 0.2F, 0}, mote.ink);
}

struct Weather {
  std::string_view aura;
  render::Colour colour;
  void (*draw)(GlowLayer& layer, const Mote& mote);
  bool falls = false;
};

constexpr Weather plain_weather{"", palette::arcane, draw_letter};
constexpr auto weathers = std::to_array<Weather>({
    {"ascendance", palette::gold, draw_wings},
    {"conjured_plinth", palette::witchfire, draw_letter},
    {"eternal_flame", palette::ember, draw_flame},
    {"war_drums", palette::blood, draw_beat},
    {"winter_veil", render::rgb(0xb8e4ff), draw_snowflake, true},
});

const Weather& weather_of(std::string_view aura) {
  const auto* const found =
      std::find_if(weathers.begin(), weathers.end(),
                   [aura](const Weather& weather) { return weather.aura == aura; });
  return found == weathers.end() ? plain_weather : *found;
}

/// A curtain of light hangs behind the plinths, between two posts that each bear a gem.
void draw_curtain(GlowLayer& layer, glm::vec3 centre, glm::vec2 radii, render::Colour colour,
                  float time) {
  constexpr float fold_width = 0.7F;
  const int folds = static_cast<int>(radii.x * 2 / fold_width);
  for (int fold = 0; fold < folds; ++fold) {
    const float x =
        ((static_cast<float>(fold) + 0.5F) / static_cast<float>(folds) * 2 - 1) * radii.x;
    const float wave =
        std::sin(time * 1.1F + x * 1.3F) * std::sin(time * 0.6F - x * 0.7F + radii.y * 9);
    const glm::vec3 foot = centre + glm::vec3(x, 0, -1.2F);
    const glm::vec3 reach(0, radii.y * (1.5F + 0.4F * wave), 0);
    layer.streak(GlowShape::halo, foot - reach * 0.6F, foot + reach, fold_width * 1.5F,
                 {colour * (0.3F + 0.14F * wave)});
  }
  for (const float side : {-1.F, 1.F}) {
    const glm::vec3 foot = centre + glm::vec3(side * radii.x, 0, -1.2F);
    const glm::vec3 gem = foot + glm::vec3(0, radii.y + 0.08F * std::sin(time * 2 + side), 0);
    layer.streak(GlowShape::shard, foot - glm::vec3(0, 1, 0), gem, 0.06F, {colour * 1.2F});
    layer.billboard(GlowShape::halo, gem, glm::vec2(0.9F), {colour * 0.5F});
    layer.billboard(GlowShape::shard, gem, {0.27F, 0.4F}, {.cover = 0.9F});
    layer.billboard(GlowShape::shard, gem, {0.18F, 0.29F}, {colour * 2.F + 0.15F, 1});
  }
}

void draw_aura(render::DrawList& list, const Weather& weather, Span span, int layer, float time) {
  const glm::vec3 centre = (view::plinth_foot(span.from) + view::plinth_foot(span.to)) / 2.F;
  // Each is a little taller than the last, so that two over one span are both seen.
  const glm::vec2 radii(view::to_float(span.to - span.from) / 2 + overhang,
                        view::sentry_top + 0.65F * static_cast<float>(layer % 4));
  draw_curtain(list.behind, centre, radii, weather.colour, time);

  const int motes = static_cast<int>(radii.x * 2 * motes_per_unit);
  for (int mote = 0; mote < motes; ++mote) {
    render::Dice dice(mote, layer);
    const float age = glm::fract(time * dice.between(0.15F, 0.25F) + dice.unit());
    const float across =
        (static_cast<float>(mote) + dice.unit()) / static_cast<float>(motes) * 2 - 1;
    const glm::vec3 at = centre + glm::vec3(across * (radii.x - 0.4F),
                                            (weather.falls ? 1 - age : age) * radii.y, -0.6F);
    weather.draw(list.behind,
                 {at, Ink{weather.colour * 1.6F, 0.4F} * std::sin(age * full_turn / 2), mote, age});
  }
}

}  // namespace

void draw_auras(render::DrawList& list, const CampaignView& campaign, float time) {
  int layer = 0;
  for (const ActiveAura& aura : campaign.state().auras) {
    draw_aura(list, weather_of(campaign.rules().of(aura.kind).name),
              campaign.span(aura.kind, aura.plinth), layer++, time);
  }
}

}  // namespace cataclysm::scene
