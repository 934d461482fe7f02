#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace cataclysm::sim {

/// Tells standard error how a batch is going. The bar is drawn only on a terminal.
class Progress {
 public:
  Progress();
  ~Progress() { erase(); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// `total` may be a guess that changes.
  void show(std::int64_t done, std::int64_t total);
  /// Takes the bar away, and says how long the runs took.
  void finish(std::int64_t done, std::int64_t ticks, std::string_view deed = "Played");

 private:
  using Clock = std::chrono::steady_clock;

  double seconds() const;
  void erase();

  bool on_terminal_;
  bool drawn_ = false;
  Clock::time_point started_ = Clock::now();
  Clock::time_point last_drawn_ = started_;
};

}  // namespace cataclysm::sim
