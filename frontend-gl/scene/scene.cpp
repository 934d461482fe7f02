#include "scene/scene.hpp"

#include <optional>

#include "render/renderer.hpp"
#include "scene/effort.hpp"
#include "scene/figures.hpp"
#include "scene/meshes.hpp"
#include "scene/sky.hpp"
#include "scene/world.hpp"

namespace cataclysm::scene {
namespace {

/// All that is made for one quality.
struct Painter {
  explicit Painter(Quality quality)
      : renderer(build_meshes(quality), effort_for(quality)), sky(effort_for(quality)) {}

  render::Renderer renderer;
  Sky sky;
};

}  // namespace

struct Scene::Parts {
  explicit Parts(const art::Atlas& sprites) : atlas(sprites) {}

  const art::Atlas& atlas;
  Quality quality = Quality::high;
  /// Empty until a frame needs it.
  std::optional<Painter> painter;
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
  parts_->world->set_comfort(parts_->comfort);
  parts_->world->update(view, seconds, framebuffer_size);
  parts_->camera = parts_->world->camera();
}

void Scene::draw(const view::GameView& view) {
  if (!parts_->world) {
    reset(view.game);
  }
  Painter& painter = parts_->painter ? *parts_->painter : parts_->painter.emplace(parts_->quality);
  const World& world = *parts_->world;
  world.draw(parts_->list, view);
  draw_figures(parts_->list, world.actors().all(), parts_->atlas, world.time());
  painter.sky.show(world.mood(), world.time());
  painter.renderer.draw(parts_->list, painter.sky, parts_->atlas.texture());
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

const render::Camera& Scene::camera() const {
  return parts_->camera;
}

}  // namespace cataclysm::scene
