#include "scene/scene.hpp"

#include <chrono>
#include <optional>
#include <utility>

#include "render/pace_keeper.hpp"
#include "render/renderer.hpp"
#include "scene/effort.hpp"
#include "scene/figures.hpp"
#include "scene/look.hpp"
#include "scene/meshes.hpp"
#include "scene/sky.hpp"
#include "scene/world.hpp"

namespace cataclysm::scene {
namespace {

/// All that is made for one quality.
class Painter {
 public:
  Painter(const Site& site, Quality quality)
      : quality_(quality),
        effort_(effort_for(quality)),
        site_(site),
        renderer_(build_meshes(site, quality), effort_),
        sky_(site.look->heavens, effort_) {}

  void paint(render::DrawList& list, const World& world, const render::Texture& sprite_sheet) {
    if (world.site() != site_) {
      move_to(world.site());
    }
    const Clock::time_point now = Clock::now();
    pace_.note_frame(std::chrono::duration<float>(now - std::exchange(last_frame_, now)).count());
    // Outside a fight a slow frame does less harm than a blurred one.
    hurried_ = !effort_.hdr && pace_.must_hurry() && world.mood().danger > 0.5F;
    renderer_.hurry(hurried_);
    sky_.show(world.mood(), world.time());
    renderer_.draw(list, sky_, sprite_sheet);
  }

  bool is_hurried() const { return hurried_; }

 private:
  using Clock = std::chrono::steady_clock;

  void move_to(const Site& site) {
    site_ = site;
    renderer_.replace_meshes(build_meshes(site, quality_));
    sky_ = Sky(site.look->heavens, effort_);
  }

  Quality quality_;
  render::Effort effort_;
  Site site_;
  render::Renderer renderer_;
  Sky sky_;
  render::PaceKeeper pace_;
  bool hurried_ = false;
  Clock::time_point last_frame_ = Clock::now();
};

}  // namespace

struct Scene::Parts {
  explicit Parts(const art::Atlas& sprites) : atlas(sprites) {}

  const art::Atlas& atlas;
  Quality quality = Quality::high;
  /// Empty until a frame needs it.
  std::optional<Painter> painter;
  Comfort comfort;
  std::optional<Tile> pointed_at;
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

void Scene::hold_camera_at(float x) {
  parts_->world.value().hold_camera_at(x);
}

void Scene::point_at(std::optional<Tile> tile) {
  parts_->pointed_at = tile;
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
  const World& world = *parts_->world;
  Painter& painter =
      parts_->painter ? *parts_->painter : parts_->painter.emplace(world.site(), parts_->quality);
  world.draw(parts_->list, view);
  draw_figures(parts_->list, world.actors().all(), parts_->atlas, world.time());
  painter.paint(parts_->list, world, parts_->atlas.texture());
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
