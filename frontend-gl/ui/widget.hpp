#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/game.hpp"

#include "canvas/rect.hpp"
#include "ui/context.hpp"

namespace cataclysm::ui {

using canvas::Rect;

enum class Look : std::uint8_t {
  /// Drawn by the part of the HUD, or the screen, that it belongs to.
  hud,
  main,
  perilous,
  minor,
  /// A caption and a value.
  chip,
  tab,
  key,
  slider,
  choice,
  toggle,
  binding,
  record,
  /// It shows its `exhibit`.
  exhibit,
};

/// What a finger does to a widget.
enum class Touch : std::uint8_t {
  presses,
  /// It presses, and the tooltip stays up.
  explains,
  /// A tap presses it, but a long press only explains it.
  spends,
  /// The first tap explains it and the second presses it, as it cannot be taken back.
  confirms,
  steers,
  casts,
};

struct Exhibit;

/// Something that can be clicked or focused. A screen lists its widgets afresh whenever it is
/// asked, so that what is drawn and what answers to input cannot disagree.
struct Widget {
  /// Unique on its screen. It is also the label, unless that is given.
  std::string name;
  /// In the layout's units.
  Rect rect;
  Look look = Look::minor;
  /// Empty while it is disabled.
  std::optional<Request> request;

  std::string label;
  std::string value;
  /// Explains it while it has the focus.
  std::string help;
  /// Widgets of one section share a panel under this heading.
  std::string section;
  /// Switched on, or the chosen one of its kind.
  bool lit = false;
  /// It looks disabled, but still asks, so that the game can say no.
  bool refused = false;
  bool focusable = true;
  /// Has the focus when its screen opens.
  bool preferred = false;
  /// Presses it on a full screen, wherever the focus is.
  std::optional<input::Key> shortcut;
  Touch touch = Touch::presses;

  /// The part that holds a slider's track, a choice between its arrows, or the stick's reach. An
  /// exhibit's is the price under it, which presses it too.
  Rect control;
  /// How full a slider is, from 0 to 1.
  float share = 0;
  /// What the left and right arrows ask for.
  std::optional<Request> less;
  std::optional<Request> more;
  /// What dragging asks for, at a share of `control`.
  std::function<Request(float)> slide;
  std::shared_ptr<const Exhibit> exhibit;

  const std::string& text() const { return label.empty() ? name : label; }
  bool adjustable() const { return less || more; }
  /// What a press or a drag at `x` asks for.
  std::optional<Request> request_at(float x) const;
};

using Widgets = std::vector<Widget>;

/// Those of the present screen, in the order of Tab.
Widgets widgets_of(const Context& context, const Game& game);

/// These give null if there is none. A finger that just misses a widget counts as on it.
const Widget* find_widget(const Widgets& widgets, std::string_view name);
const Widget* widget_under_pointer(const Widgets& widgets, const Context& context);

/// In pixels. Throws std::out_of_range if the screen has no such widget.
glm::vec2 centre_of(std::string_view name, const Context& context, const Game& game);

}  // namespace cataclysm::ui
