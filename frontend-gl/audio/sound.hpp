#pragma once

#include <memory>

#include "view/game_view.hpp"

namespace cataclysm::audio {

class Device;

/// Each runs from 0, which is silence, to 1, as its slider does. Half sounds about half as loud.
struct Volumes {
  float master = 1;
  float effects = 1;
  float ambience = 1;
};

/// All that the player hears. With no sound device it does nothing.
class Sound {
 public:
  /// Opens the default device.
  Sound();
  /// Plays on `device`, which may be null.
  explicit Sound(std::unique_ptr<Device> device);
  ~Sound();

  bool has_device() const;

  /// Plays the frame's events, placed in stereo around `listener_x`, and steers the ambient bed.
  void update(const view::GameView& view, float listener_x, float seconds);

  /// The sound of a button.
  void click();
  /// A very soft tick, for when a menu's focus moves.
  void hover();

  /// Applies to what is already playing too. It is cheap enough to call in each frame.
  void set_volumes(Volumes volumes);

  /// Stops whatever is ringing, for a jump in time or a new run. The ambient bed plays on.
  void reset();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cataclysm::audio
