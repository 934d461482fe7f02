#include "scene/scene.hpp"

#include <optional>

#include "render/renderer.hpp"
#include "scene/figures.hpp"
#include "scene/meshes.hpp"
#include "scene/sky.hpp"
#include "scene/world.hpp"

namespace cataclysm::scene {

struct Scene::Parts {
  explicit Parts(const art::Atlas& sprites) : atlas(sprites) {}

  const art::Atlas& atlas;
  render::Renderer renderer{build_models()};
  Sky sky;
  Comfort comfort;
  render::DrawList list;
  /// Empty until a game has been seen.
  std::optional<World> world;
  render::Camera camera = CameraRig().camera();
};

Scene::Scene(const art::Atlas& atlas) : parts_(std::make_unique<Parts>(atlas)) {}

Scene::~Scene() = default;

void Scene::reset(const Game& game) {
  parts_->camera = parts_->world.emplace(game, parts_->camera.viewport).camera();
}

void Scene::update(const view::GameView& view, float seconds, glm::ivec2 framebuffer_size) {
  if (!parts_->world) {
    reset(view.game);
  }
  parts_->world->update(view, seconds, framebuffer_size);
  parts_->camera = parts_->world->camera();
}

void Scene::draw(const view::GameView& view) {
  if (!parts_->world) {
    reset(view.game);
  }
  const World& world = *parts_->world;
  world.draw(parts_->list, view);
  draw_figures(parts_->list, world.actors().all(), parts_->atlas, world.time());
  parts_->sky.show(world.mood(), world.time());
  parts_->renderer.draw(parts_->list, parts_->sky, parts_->atlas.texture());
}

void Scene::set_quality(Quality quality) {
  parts_->renderer.set_render_scale(quality == Quality::low ? 0.5F : 1.F);
}

void Scene::set_comfort(Comfort comfort) {
  parts_->comfort = comfort;
}

const render::Camera& Scene::camera() const {
  return parts_->camera;
}

}  // namespace cataclysm::scene
