#pragma once

#include <chrono>
#include <optional>
#include <utility>
#include <variant>

#include "render/pace_keeper.hpp"
#include "render/renderer.hpp"
#include "scene/diorama/diorama.hpp"
#include "scene/effort.hpp"
#include "scene/look.hpp"
#include "scene/meshes.hpp"
#include "scene/sky.hpp"
#include "scene/world.hpp"

namespace cataclysm::scene {

/// Draws a place at one quality, and keeps the meshes and the sky that it made for it.
class Painter {
 public:
  explicit Painter(Quality quality)
      : quality_(quality), effort_(effort_for(quality)), renderer_({}, effort_) {}

  void paint(render::DrawList& list, const World& world, const render::Texture& sprite_sheet) {
    if (!is_at(world.site())) {
      place_ = world.site();
      renderer_.replace_meshes(build_meshes(world.site(), quality_));
      sky_.emplace(world.site().look->heavens, effort_);
    }
    // Outside a fight a slow frame does less harm than a blurred one.
    keep_pace(world.mood().danger > 0.5F);
    sky_->show(world.mood(), world.time());
    renderer_.draw(list, *sky_, sprite_sheet);
  }

  void paint(render::DrawList& list, const diorama::Diorama& floor,
             const render::Texture& sprite_sheet) {
    if (!is_at(floor.plan())) {
      if (!std::holds_alternative<diorama::Plan>(place_)) {
        sky_.emplace(diorama::abyss, effort_);
      }
      place_ = floor.plan();
      renderer_.replace_meshes(build_floor_meshes(floor.plan(), floor.dressing()));
    }
    keep_pace(false);
    sky_->show(diorama::style_of(floor.plan().number).mood(), floor.time());
    if (std::exchange(closeness_, floor.closeness()) != floor.closeness()) {
      sky_->unsettle();
    }
    renderer_.draw(list, *sky_, sprite_sheet);
  }

  bool is_hurried() const { return hurried_; }

 private:
  using Clock = std::chrono::steady_clock;

  template <class Place>
  bool is_at(const Place& place) const {
    return std::holds_alternative<Place>(place_) && std::get<Place>(place_) == place;
  }

  void keep_pace(bool may_hurry) {
    const Clock::time_point now = Clock::now();
    pace_.note_frame(std::chrono::duration<float>(now - std::exchange(last_frame_, now)).count());
    hurried_ = !effort_.hdr && pace_.must_hurry() && may_hurry;
    renderer_.hurry(hurried_);
  }

  Quality quality_;
  render::Effort effort_;
  /// Whose meshes and sky it holds.
  std::variant<std::monostate, Site, diorama::Plan> place_;
  render::Renderer renderer_;
  std::optional<Sky> sky_;
  /// The diorama's, in the last frame.
  float closeness_ = 0;
  render::PaceKeeper pace_;
  bool hurried_ = false;
  Clock::time_point last_frame_ = Clock::now();
};

}  // namespace cataclysm::scene
