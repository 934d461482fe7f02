#include "app/screens.hpp"

#include "program.hpp"

namespace cataclysm::app {

profile::Trouble Screens::trouble() const {
  return troubles_.empty() ? profile::Trouble{} : troubles_.front();
}

void Screens::close() {
  if (!troubles_.empty()) {
    troubles_.pop_front();
  } else if (stack_.size() > 1) {
    stack_.pop_back();
  }
}

void Screens::tell(const profile::Trouble& trouble) {
  cli::tell("warning", trouble.cause);
  // Closing the dialog must not drop the player into a fight.
  if (stack_.back() == ui::Screen::playing) {
    open(ui::Screen::paused);
  }
  troubles_.push_back(trouble);
}

}  // namespace cataclysm::app
