#include "scene/siege/plinths.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "render/motion.hpp"
#include "scene/siege/plinth_models.hpp"
#include "scene/siege/stance.hpp"
#include "scene/siege/strokes.hpp"
#include "view/plinths.hpp"

namespace cataclysm::scene {
namespace {

using render::Colour;
using render::GlowShape;

constexpr glm::vec3 to_top(0, view::plinth_height, 0);
/// A conjured plinth has to fit between two others.
constexpr float conjured_size = 0.66F;
constexpr Colour stone_fill(0.16F);

/// Shrinks a plinth toward its top.
glm::mat4 placed(glm::vec3 foot, float size) {
  return render::Pose{foot + to_top * (1 - size), glm::vec3(size)}.matrix();
}

/// It thins as its nights run out, and gutters on the last.
void draw_conjured(render::DrawList& list, glm::vec3 foot, int nights_left, float time) {
  const float waver = nights_left == 1 ? 0.6F + 0.25F * std::sin(time * 4) * list.flashing : 1;
  const float strength = std::min(0.4F + 0.2F * static_cast<float>(nights_left), 1.F) * waver;
  list.pose(conjured_cap_model(), placed(foot, conjured_size), {.shine = strength});
  list.behind.streak(GlowShape::band, foot, foot + to_top * 0.8F, conjured_size * 1.2F,
                     {palette::witchfire * 0.3F * strength});
  for (const float phase : {0.F, 0.33F, 0.67F}) {
    const float age = glm::fract(time * 0.3F + phase);
    draw_ground_ring(list.behind, foot + to_top * age * 0.7F, conjured_size * (1 - age * 0.5F),
                     0.05F, {palette::witchfire * 2.F * strength * (1 - age)});
  }
}

void draw_invitation(render::DrawList& list, glm::vec3 top, float size, float strength,
                     float time) {
  const float breath = std::sin(time * 2.2F - std::abs(top.x) * 0.35F);
  const Colour light = palette::gold * strength * (1 + 0.25F * breath);
  draw_shaft(list.behind, top, {1.15F * size, 2.8F}, {light * 0.4F});
  draw_ground_ring(list.behind, top, view::plinth_radius * 0.8F * size, 0.07F, {light * 2.F});
  const glm::vec3 centre = top + glm::vec3(0, 1 + 0.08F * breath, 0);
  list.behind.billboard(GlowShape::star, centre, glm::vec2(0.62F), {light * 3.F});
  for (int mote = 0; mote < 4; ++mote) {
    render::Dice dice(mote, static_cast<int>(top.x));
    const float age = glm::fract(time * 0.35F + dice.unit());
    list.behind.billboard(GlowShape::shard, top + glm::vec3(dice.spread(0.65F), age * 2.2F, 0),
                          {0.05F, 0.09F}, {light * 2.5F * (1 - age)});
  }
}

/// A gem for each level, in rows down the drape.
void draw_level(render::DrawList& list, glm::vec3 top, int level, float size) {
  constexpr int row_length = 3;
  constexpr int most = 7;
  const int count = std::min(level, most);
  for (int gem = 0; gem < count; ++gem) {
    const int row = gem / row_length;
    const int in_row = std::min(count - row * row_length, row_length);
    const float across = static_cast<float>(gem % row_length) - static_cast<float>(in_row - 1) / 2;
    const glm::vec3 offset(across * 0.25F, -0.34F - 0.26F * static_cast<float>(row),
                           view::plinth_radius);
    list.behind.billboard(GlowShape::shard, top + offset * size, glm::vec2(0.15F, 0.18F) * size,
                          {{}, 0.8F});
    list.behind.billboard(GlowShape::shard, top + offset * size, glm::vec2(0.1F, 0.13F) * size,
                          {palette::gold * 1.8F, 1});
  }
}

}  // namespace

void draw_plinths(render::DrawList& list, const Game& game, float invitation, float time) {
  const auto& plinths = game.state().campaign.plinths;
  for (std::size_t index = 0; index < plinths.size(); ++index) {
    const glm::vec3 foot = view::plinth_foot(plinths[index].x);
    const float size = plinths[index].nights_left > 0 ? conjured_size : 1;
    const glm::mat4 place = placed(foot, size);
    const std::optional<Stance> stance = stance_of(game, static_cast<PlinthId>(index));
    if (plinths[index].nights_left > 0) {
      draw_conjured(list, foot, plinths[index].nights_left, time);
    } else {
      list.pose(plinth_model(), place,
                {.fill = stone_fill + palette::gold * (stance ? 0 : invitation * 0.3F)});
    }
    if (stance) {
      list.pose(drape_model(), place,
                {.tint = colour_of(stance->rules->family) * 0.6F, .fill = Colour(0.6F)});
      draw_level(list, foot + to_top, stance->sentry->level, size);
      if (stance->card->rank > 0) {
        list.pose(rank_model(stance->card->rank), place, {.fill = Colour(0.5F)});
      }
    } else if (invitation > 0.01F) {
      draw_invitation(list, foot + to_top, size, invitation, time);
    }
  }
}

}  // namespace cataclysm::scene
