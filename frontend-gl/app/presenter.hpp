#pragma once

#include <glm/vec2.hpp>

#include "app/session.hpp"
#include "art/atlas.hpp"
#include "audio/sound.hpp"
#include "input/events.hpp"
#include "scene/scene.hpp"
#include "ui/interface.hpp"

namespace cataclysm::app {

/// Joins a session to the scene, the interface and the sound: input goes in, frames come out.
class Presenter {
 public:
  /// Needs a current OpenGL context. `sound` may be null. Both arguments must outlive it.
  Presenter(Session& session, audio::Sound* sound, glm::ivec2 framebuffer_size);

  void resize(glm::ivec2 framebuffer_size) { size_ = framebuffer_size; }
  void label_keys(ui::KeyLabels labels) { keys_ = std::move(labels); }

  void handle(const input::Event& event);
  /// Moves the game and all that shows it on by `elapsed`.
  void update(Elapsed elapsed);
  void draw();

 private:
  void on_key(const input::KeyChanged& change);
  void on_button(const input::ButtonChanged& change);
  void on_request(const std::optional<ui::Request>& request);

  ui::Context context() const;
  Point aim() const;

  Session& session_;
  audio::Sound* sound_;
  art::Atlas atlas_;
  scene::Scene scene_{atlas_};
  ui::Interface interface_{atlas_};
  glm::ivec2 size_;
  /// As a share of the window, so the crosshair starts at its centre.
  glm::vec2 pointer_{0.5F, 0.5F};
  ui::KeyLabels keys_;
  int shown_run_ = 0;
};

}  // namespace cataclysm::app
