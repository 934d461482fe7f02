#include "scene/world.hpp"

#include "scene/impacts.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {

World::World(const Game& game, glm::ivec2 framebuffer_size)
    : scenery_(game),
      tower_(game),
      ward_ring_(game),
      ward_reach_(game),
      workbench_(game.rules()),
      actors_(game) {
  if (game.campaign()) {
    siege_.emplace(game);
  }
  rig_.frame(framing_of(game));
  rig_.follow(actors_.wizard().anchor, 0, framebuffer_size);
}

void World::update(const view::GameView& view, float seconds, glm::ivec2 framebuffer_size) {
  clock_ += seconds;
  particles_.advance(seconds);
  scenery_.update(view.game, seconds);

  for (const Event& event : view.events) {
    rig_.shake(shake_of(event) * comfort_.shake);
  }
  rig_.frame(framing_of(view.game));
  rig_.follow(view.wizard_feet(), seconds, framebuffer_size);

  tower_.update(view.game, seconds, particles_);
  ward_ring_.update(view.game, seconds);
  ward_reach_.update(view.game, seconds);
  workbench_.update(view, seconds, particles_);
  actors_.update(view, seconds);
  spells_.update(view, seconds, particles_);
  if (siege_) {
    siege_->update(view, seconds, particles_);
  }
  emit_impacts(view, particles_);
}

void World::draw(render::DrawList& list, const view::GameView& view) const {
  list.begin(camera());
  list.flashing = comfort_.flashing();
  scenery_.draw(list, time());
  if (!comfort_.reduced_flashes) {
    list.grade.edge_glow = palette::blood * 0.13F * actors_.wizard().flash;
  }

  tower_.draw(list, time());
  workbench_.draw(list, mood(), time());
  ward_ring_.draw(list, view.game.rules(), time());
  ward_reach_.draw(list, view.game.rules(), time());
  particles_.draw(list);
  spells_.draw(list, view, time());
  if (siege_) {
    siege_->draw(list, view, actors_.raider_offsets(), time());
  }
  scenery_.draw_veil(list);
}

}  // namespace cataclysm::scene
