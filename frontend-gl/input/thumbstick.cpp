#include "input/thumbstick.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <glm/geometric.hpp>

namespace cataclysm::input {
namespace {

struct Push {
  Key key;
  glm::vec2 direction;
  /// Of the way to the rim.
  float threshold;
};

// A thumb that runs strays up and down, which must not be taken for a jump.
constexpr auto pushes = std::to_array<Push>({{Key::thumb_left, {-1, 0}, 0.3F},
                                             {Key::thumb_right, {1, 0}, 0.3F},
                                             {Key::thumb_up, {0, -1}, 0.5F},
                                             {Key::thumb_down, {0, 1}, 0.5F}});
/// Keeps a thumb that trembles at a threshold from pressing again and again.
constexpr float slack = 0.1F;

bool has(const std::vector<Key>& keys, Key key) {
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

}  // namespace

std::vector<KeyChanged> Thumbstick::move_to(glm::vec2 push) {
  push /= std::max(glm::length(push), 1.F);
  std::vector<std::pair<float, Key>> held;
  for (const Push& each : pushes) {
    const float travel = glm::dot(push, each.direction);
    if (travel > each.threshold - (has(down_, each.key) ? slack : 0)) {
      held.emplace_back(travel, each.key);
    }
  }
  std::sort(held.begin(), held.end());

  const std::vector<Key> before = std::exchange(down_, {});
  std::vector<KeyChanged> changes;
  for (const auto& [travel, key] : held) {
    down_.push_back(key);
    if (!has(before, key)) {
      changes.push_back({key, true});
    }
  }
  for (const Key key : before) {
    if (!has(down_, key)) {
      changes.push_back({key, false});
    }
  }
  return changes;
}

std::optional<Action> thumb_action(Key key, Realm realm) {
  const bool inside = realm == Realm::inside;
  switch (key) {
    case Key::thumb_left:
      return inside ? Action::west : Action::left;
    case Key::thumb_right:
      return inside ? Action::east : Action::right;
    case Key::thumb_up:
      return inside ? Action::north : Action::jump;
    case Key::thumb_down:
      return inside ? std::optional(Action::south) : std::nullopt;
    default:
      return std::nullopt;
  }
}

}  // namespace cataclysm::input
