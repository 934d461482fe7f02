#pragma once

#include <functional>
#include <vector>

namespace cataclysm::bench {

/// While it lives, the OpenGL calls that a frame makes do nothing, so that what remains of the
/// frame's time is the client's own. A call that it misses only makes the client look slower.
class MutedDriver {
 public:
  MutedDriver();
  ~MutedDriver();
  MutedDriver(const MutedDriver&) = delete;
  MutedDriver& operator=(const MutedDriver&) = delete;

 private:
  template <class Result, class... Arguments>
  void mute(Result (*&entry)(Arguments...));

  std::vector<std::function<void()>> restorers_;
};

}  // namespace cataclysm::bench
