#include "scene/world.hpp"

#include "render/motion.hpp"
#include "scene/distance.hpp"
#include "scene/impacts.hpp"
#include "scene/landscape.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {
namespace {

constexpr float mood_change_rate = 1.1F;
constexpr float reduced_flashing = 0.3F;

}  // namespace

World::World(const Game& game, glm::ivec2 framebuffer_size)
    : mood_(mood_of(game.state().phase)),
      tower_(game),
      ward_ring_(game),
      ward_reach_(game),
      workbench_(game.rules()),
      actors_(game) {
  rig_.follow(actors_.wizard().anchor, 0, framebuffer_size);
}

void World::update(const view::GameView& view, float seconds, glm::ivec2 framebuffer_size) {
  clock_ += seconds;
  particles_.advance(seconds);
  mood_ =
      blend(mood_, mood_of(view.game.state().phase), render::catch_up(mood_change_rate, seconds));

  for (const Event& event : view.events) {
    rig_.shake(shake_of(event) * comfort_.shake);
  }
  rig_.follow(view.wizard_feet(), seconds, framebuffer_size);

  tower_.update(view.game, seconds, particles_);
  ward_ring_.update(view.game, seconds);
  ward_reach_.update(view.game, seconds);
  workbench_.update(view, seconds, particles_);
  actors_.update(view, seconds);
  spells_.update(view, seconds, particles_);
  emit_impacts(view, particles_);
}

void World::draw(render::DrawList& list, const view::GameView& view) const {
  const Mood shown = mood();
  list.begin(camera());
  list.flashing = comfort_.reduced_flashes ? reduced_flashing : 1;
  list.atmosphere = shown.atmosphere(time());
  list.grade = shown.grade();
  if (!comfort_.reduced_flashes) {
    list.grade.edge_glow = palette::blood * 0.13F * actors_.wizard().flash;
  }

  draw_distance(list, time());
  draw_landscape(list, shown, time());
  tower_.draw(list, time());
  workbench_.draw(list, shown, time());
  ward_ring_.draw(list, view.game.rules(), time());
  ward_reach_.draw(list, view.game.rules(), time());
  particles_.draw(list);
  spells_.draw(list, view, time());
}

}  // namespace cataclysm::scene
