#include "report/progress.hpp"

#include <cmath>
#include <cstdio>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::chrono::milliseconds redraw_interval(100);
constexpr int bar_width = 28;
constexpr std::string_view clear_line = "\r\x1b[K";
constexpr double million = 1e6;

// Failing to show progress is no reason to fail a batch.
void write_error_stream(const std::string& text) {
  std::fputs(text.c_str(), stderr);
}

}  // namespace

Progress::Progress() : on_terminal_(is_terminal(stderr)) {}

void Progress::show(std::int64_t done, std::int64_t total) {
  if (!on_terminal_ || Clock::now() - last_drawn_ < redraw_interval) {
    return;
  }
  last_drawn_ = Clock::now();
  drawn_ = true;
  const double share = static_cast<double>(done) / static_cast<double>(total);
  const std::string filled = fmt::format("{:<{}}", bar(share, bar_width), bar_width);
  write_error_stream(fmt::format("{}▕{}▏ {:3.0f}%  {} of {}, {:.0f} s left", clear_line,
                                 Style::for_stream(stderr).accent(filled), std::floor(share * 100),
                                 grouped(done), counted(total, "run"),
                                 std::ceil(seconds() * (1 - share) / share)));
}

void Progress::finish(std::int64_t done, std::int64_t ticks, std::string_view deed) {
  erase();
  const double taken = seconds();
  const std::string timing = fmt::format(
      "{} {} in {:.2f} s: {} runs and {:.1f} million ticks a second", deed, counted(done, "run"),
      taken, grouped(std::llround(static_cast<double>(done) / taken)),
      static_cast<double>(ticks) / taken / million);
  write_error_stream(Style::for_stream(stderr).faint(timing) + "\n");
}

double Progress::seconds() const {
  return std::chrono::duration<double>(Clock::now() - started_).count();
}

void Progress::erase() {
  if (std::exchange(drawn_, false)) {
    std::fwrite(clear_line.data(), 1, clear_line.size(), stderr);
  }
}

}  // namespace cataclysm::sim
