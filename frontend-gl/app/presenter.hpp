#pragma once

#include "app/navigator.hpp"
#include "art/atlas.hpp"
#include "audio/sound.hpp"
#include "render/driver.hpp"
#include "scene/scene.hpp"
#include "ui/interface.hpp"

namespace cataclysm::app {

/// Shows a session, through the scene, the interface and the sound.
class Presenter {
 public:
  /// Needs a current OpenGL context. `sound` may be null. `automatic` is the quality that the
  /// setting of that name stands for. The session and the sound must outlive it.
  Presenter(Session& session, audio::Sound* sound, scene::Quality automatic)
      : session_(session), sound_(sound), automatic_(automatic) {}

  /// Takes in what has happened, and moves all that shows it on by `elapsed`.
  void update(const ui::Context& context, Feedback feedback, Elapsed elapsed);
  void draw(const ui::Context& context);

 private:
  void apply(const profile::Settings& settings);

  Session& session_;
  audio::Sound* sound_;
  scene::Quality automatic_;
  bool can_draw_hdr_ = render::can_draw_hdr();
  art::Atlas atlas_;
  scene::Scene scene_{atlas_};
  ui::Interface interface_{atlas_};
  int shown_take_ = 0;
};

}  // namespace cataclysm::app
