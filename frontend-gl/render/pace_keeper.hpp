#pragma once

namespace cataclysm::render {

/// Watches how long frames take, and says when sharpness must be given up to hold 30 a second.
class PaceKeeper {
 public:
  void note_frame(float seconds);
  bool must_hurry() const { return hurrying_; }

 private:
  /// A running mean, in seconds.
  float frame_time_ = 0;
  /// For how long there has been time to spare.
  float at_ease_for_ = 0;
  bool hurrying_ = false;
};

}  // namespace cataclysm::render
