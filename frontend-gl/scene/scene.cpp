#include "scene/scene.hpp"

#include <algorithm>
#include <optional>

#include "render/motion.hpp"
#include "scene/diorama/diorama.hpp"
#include "scene/diorama/puppetry.hpp"
#include "scene/figures.hpp"
#include "scene/look.hpp"
#include "scene/painter.hpp"
#include "scene/world.hpp"

namespace cataclysm::scene {
namespace {

using diorama::Diorama;

/// A new place comes out of the dark in this many seconds.
constexpr float fade_time = 0.4F;

/// A disc so large that the whole picture lies in its even middle.
void draw_darkness(render::DrawList& list, float darkness) {
  constexpr float radius = 500;
  if (darkness > 0) {
    list.in_front.billboard(render::GlowShape::disc, list.camera.target, glm::vec2(radius),
                            {.cover = render::smooth_ramp(0, 1, darkness)});
  }
}

}  // namespace

struct Scene::Parts {
  explicit Parts(const art::Atlas& sprites) : atlas(sprites) {}

  /// Changes to the place that `view` shows, through the dark if there was another before.
  void go_to(const view::GameView& view) {
    if (view.is_inside() ? floor && floor->shows(view) : world.has_value()) {
      return;
    }
    darkness = world || floor ? 1 : 0;
    world.reset();
    floor.reset();
    camera = view.is_inside() ? floor.emplace(view, camera.viewport).camera()
                              : world.emplace(view.game, camera.viewport).camera();
  }

  const art::Atlas& atlas;
  Quality quality = Quality::high;
  /// These two are empty until a frame needs them.
  std::optional<Painter> painter;
  std::optional<art::Atlas> inside_atlas;
  Comfort comfort;
  std::optional<Tile> pointed_at;
  render::DrawList list;
  /// At most one of these is set.
  std::optional<World> world;
  std::optional<Diorama> floor;
  /// Falls from 1 as a new place appears.
  float darkness = 0;
  render::Camera camera = CameraRig().camera();
};

Scene::Scene(const art::Atlas& atlas) : parts_(std::make_unique<Parts>(atlas)) {}

Scene::~Scene() = default;

// Only a view tells whether a fight is on screen, so the diorama waits for the next.
void Scene::reset(const Game& game) {
  parts_->world.reset();
  parts_->floor.reset();
  if (const view::GameView view{game, game}; !view.is_inside()) {
    parts_->go_to(view);
  }
}

void Scene::hold_camera_at(float x) {
  if (parts_->world) {
    parts_->world->hold_camera_at(x);
  }
}

void Scene::point_at(std::optional<Tile> tile) {
  parts_->pointed_at = tile;
}

void Scene::update(const view::GameView& view, float seconds, glm::ivec2 framebuffer_size) {
  parts_->darkness = std::max(parts_->darkness - seconds / fade_time, 0.F);
  parts_->go_to(view);
  const auto advance = [&](auto& place) {
    place.set_comfort(parts_->comfort);
    place.update(view, seconds, framebuffer_size);
    parts_->camera = place.camera();
  };
  if (parts_->floor) {
    parts_->floor->point_at(parts_->pointed_at);
    advance(*parts_->floor);
  } else {
    advance(*parts_->world);
  }
}

void Scene::draw(const view::GameView& view) {
  parts_->go_to(view);
  render::DrawList& list = parts_->list;
  Painter& painter = parts_->painter ? *parts_->painter : parts_->painter.emplace(parts_->quality);
  if (const std::optional<Diorama>& floor = parts_->floor) {
    std::optional<art::Atlas>& made = parts_->inside_atlas;
    const art::Atlas& atlas = made ? *made : made.emplace(art::Troupe::inside);
    floor->draw(list, view);
    draw_cast(list, floor->cast(), atlas, floor->closeness(), floor->time());
    draw_darkness(list, parts_->darkness);
    painter.paint(list, *floor, atlas.texture());
  } else {
    const World& world = *parts_->world;
    world.draw(list, view);
    draw_figures(list, world.actors().all(), parts_->atlas, world.time());
    draw_darkness(list, parts_->darkness);
    painter.paint(list, world, parts_->atlas.texture());
  }
}

void Scene::set_quality(Quality quality) {
  if (quality != parts_->quality) {
    parts_->quality = quality;
    parts_->painter.reset();
  }
}

void Scene::set_comfort(Comfort comfort) {
  parts_->comfort = comfort;
}

bool Scene::is_hurried() const {
  return parts_->painter && parts_->painter->is_hurried();
}

std::span<const glm::vec3> Scene::raider_offsets() const {
  return parts_->world ? parts_->world->actors().raider_offsets() : std::span<const glm::vec3>();
}

const render::Camera& Scene::camera() const {
  return parts_->camera;
}

}  // namespace cataclysm::scene
