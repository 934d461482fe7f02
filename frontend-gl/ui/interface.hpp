#pragma once

#include <memory>
#include <optional>
#include <string>

#include <glm/vec2.hpp>

#include "art/atlas.hpp"
#include "render/camera.hpp"
#include "ui/requests.hpp"
#include "view/game_view.hpp"

namespace cataclysm::ui {

/// Keys bind by position, so what they are called depends on the keyboard's layout.
struct KeyLabels {
  std::string left = "A";
  std::string right = "D";
  std::string jump = "W";
  std::string cycle_spell = "Q";
  std::string potion = "F";
  std::string work_panel = "E";
};

/// What the interface needs to know besides the game. Pixels are the framebuffer's, from its top
/// left corner.
struct Context {
  Screen screen = Screen::start;
  glm::ivec2 size{};
  /// Where the crosshair or the arrow is drawn. The system's cursor is hidden.
  glm::vec2 pointer{};
  bool work_panel_open = true;
  /// Empty when the player has the wizard. Otherwise it says who does, such as "Watching steady",
  /// and the buttons that would play the game are inert.
  std::string spectating;
  KeyLabels keys;
};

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
