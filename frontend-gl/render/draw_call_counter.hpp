#pragma once

namespace cataclysm::render {

/// Counts the draw calls that reach the driver while it lives, whoever makes them. It needs a
/// current OpenGL context, and there may be only one at a time.
class DrawCallCounter {
 public:
  DrawCallCounter();
  ~DrawCallCounter();
  DrawCallCounter(const DrawCallCounter&) = delete;
  DrawCallCounter& operator=(const DrawCallCounter&) = delete;

  /// The count since it was last taken.
  int take();

 private:
  int calls_ = 0;
};

}  // namespace cataclysm::render
