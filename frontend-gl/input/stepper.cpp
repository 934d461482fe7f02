#include "input/stepper.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "input/thumbstick.hpp"

namespace cataclysm::input {
namespace {

/// With more waiting, the climber would walk on long after the last.
constexpr std::size_t most_taps = 2;

struct Way {
  Heading heading;
  Action action;
  Key pad;
};

constexpr auto ways = std::to_array<Way>({{Heading::north, Action::north, Key::pad_up},
                                          {Heading::south, Action::south, Key::pad_down},
                                          {Heading::west, Action::west, Key::pad_left},
                                          {Heading::east, Action::east, Key::pad_right}});

}  // namespace

Heading heading_for(Key key, const Bindings& bindings) {
  const std::optional<Action> action = device_of(key) == Device::touch
                                           ? thumb_action(key, Realm::inside)
                                           : bindings.action_for(key, Realm::inside);
  for (const Way& way : ways) {
    if (action ? *action == way.action : key == way.pad) {
      return way.heading;
    }
  }
  return Heading::none;
}

void Stepper::press(Key key, Heading heading) {
  held_.push_back({key, heading});
  if (taps_.size() < most_taps) {
    taps_.push_back(heading);
  }
}

void Stepper::release(Key key) {
  std::erase_if(held_, [key](const Hold& hold) { return hold.key == key; });
}

void Stepper::forget_taps() {
  taps_.clear();
  offered_at_.reset();
}

Heading Stepper::take(const AscentView& view) {
  const Tile from = view.climber().walker.next;
  const auto is_open = [&](Heading heading) { return view.open().contains(beside(from, heading)); };
  if (std::exchange(floor_, view.floor()) != view.floor() && offered_at_) {
    forget_taps();
  }
  if (std::exchange(offered_at_, std::nullopt).value_or(from) != from) {
    taps_.erase(taps_.begin());
  }
  taps_.erase(taps_.begin(), std::find_if(taps_.begin(), taps_.end(), is_open));
  if (!taps_.empty()) {
    offered_at_ = from;
    return taps_.front();
  }
  const auto newest_open = std::find_if(held_.rbegin(), held_.rend(),
                                        [&](const Hold& hold) { return is_open(hold.heading); });
  return newest_open == held_.rend() ? Heading::none : newest_open->heading;
}

}  // namespace cataclysm::input
