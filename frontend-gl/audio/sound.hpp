#pragma once

#include <memory>

#include "view/game_view.hpp"

namespace cataclysm::audio {

class Device;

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

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cataclysm::audio
