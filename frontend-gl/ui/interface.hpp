#pragma once

#include <memory>
#include <optional>

#include "art/atlas.hpp"
#include "render/camera.hpp"
#include "ui/context.hpp"
#include "ui/requests.hpp"
#include "view/game_view.hpp"

namespace cataclysm::ui {

/// The HUD, the messages and the full screens. It changes nothing: it returns requests.
class Interface {
 public:
  /// Needs a current OpenGL context. `atlas` must outlive the interface.
  explicit Interface(const art::Atlas& atlas);
  ~Interface();

  /// Forgets messages and focus, for a new run or a jump in time.
  void reset(const Game& game);

  /// Whether the pointer is over a panel or a screen, where a click must not cast.
  bool covers_pointer(const Context& context, const Game& game) const;
  /// What a click at the pointer asks for. A button that the game would refuse still asks, so
  /// that the player is told why.
  std::optional<Request> click(const Context& context, const Game& game);
  std::optional<Request> navigate(const Context& context, const Game& game, Navigation step);

  /// Turns events into messages and advances animation by `seconds`. Makes no OpenGL call.
  void update(const Context& context, const view::GameView& view, float seconds);

  /// Draws over the bound framebuffer. `camera` places what belongs to points in the world.
  void draw(const Context& context, const view::GameView& view, const render::Camera& camera);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cataclysm::ui
