#include "app/mailbox.hpp"

#include <utility>

namespace cataclysm::app {

void Mailbox::post(input::Event event) {
  const std::scoped_lock lock(mutex_);
  events_.push_back({Clock::now() - opened_, std::move(event)});
}

Mailbox::Delivery Mailbox::collect() {
  const std::scoped_lock lock(mutex_);
  return {Clock::now() - opened_, std::exchange(events_, {})};
}

void Mailbox::wish(WindowWishes wishes) {
  const std::scoped_lock lock(mutex_);
  wishes_ = std::move(wishes);
}

WindowWishes Mailbox::wishes() const {
  const std::scoped_lock lock(mutex_);
  return wishes_;
}

}  // namespace cataclysm::app
