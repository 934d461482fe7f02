#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "profile/trouble.hpp"
#include "ui/requests.hpp"

namespace cataclysm::app {

/// The screens that are open, one over another, and the troubles that wait to be told on top.
class Screens {
 public:
  ui::Screen top() const { return troubles_.empty() ? stack_.back() : ui::Screen::trouble; }
  ui::Screen bottom() const { return stack_.front(); }
  /// How many lie under the top one.
  std::size_t depth() const { return stack_.size() - (troubles_.empty() ? 1 : 0); }
  /// The one being told, or a blank one.
  profile::Trouble trouble() const;

  /// Closes all the others.
  void show(ui::Screen screen) { stack_ = {screen}; }
  void open(ui::Screen screen) { stack_.push_back(screen); }
  /// Does nothing to the bottom one.
  void close();

  /// Tells it here and on standard error.
  void tell(const profile::Trouble& trouble);

 private:
  std::vector<ui::Screen> stack_{ui::Screen::start};
  std::deque<profile::Trouble> troubles_;
};

}  // namespace cataclysm::app
