#pragma once

#include <memory>
#include <span>

#include "art/atlas.hpp"
#include "canvas/text_mark.hpp"
#include "render/camera.hpp"
#include "ui/context.hpp"
#include "view/game_view.hpp"

namespace cataclysm::ui {

/// Draws the HUD, the messages and the full screens.
class Interface {
 public:
  /// Needs a current OpenGL context. `atlas` must outlive the interface.
  explicit Interface(const art::Atlas& atlas);
  ~Interface();

  /// Forgets messages, for a new run or a jump in time.
  void reset(const Game& game);

  /// Turns events into messages and advances animation by `seconds`. Makes no OpenGL call.
  void update(const Context& context, const view::GameView& view, float seconds);

  /// Draws over the bound framebuffer. `camera` places what belongs to points in the world, and
  /// `raider_offsets` how far each raider is shown from its true place, if at all.
  void draw(const Context& context, const view::GameView& view, const render::Camera& camera,
            std::span<const glm::vec3> raider_offsets = {});

  /// `observer` hears of each line of text that is drawn from now on.
  void observe_text(canvas::TextObserver observer);

 private:
  void draw_layer(const Context& context, const view::GameView& view, const render::Camera& camera,
                  std::span<const glm::vec3> raider_offsets);

  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cataclysm::ui
