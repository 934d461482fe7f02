#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cataclysm/events.hpp"
#include "cataclysm/game.hpp"

#include "formats/json/node.hpp"
#include "model/field_text.hpp"

namespace cataclysm::formats {

/// One line of a trace.
class Line {
 public:
  Line(const Game& game, std::string_view event) : rules_(&game.rules()) {
    with("tick", game.state().tick).with_text("event", event);
  }

  template <class T>
  Line& with(std::string_view key, T value) {
    if constexpr (model::Named<T>) {
      return with_text(key, model::text_of(*rules_, value));
    } else if constexpr (Is<T, bool>) {
      return with_node(key, json::Node::of_flag(value));
    } else {
      return with_node(key, json::Node::of_digits(model::text_of(*rules_, value)));
    }
  }

  /// Nothing is added for an empty one.
  template <class T>
  Line& with(std::string_view key, const std::optional<T>& value) {
    return value ? with(key, *value) : *this;
  }

  Line& with_node(std::string_view key, json::Node value) {
    object_.add(key, std::move(value));
    return *this;
  }

  Line& with_text(std::string_view key, std::string_view text) {
    return with_node(key, json::Node::of_text(text));
  }

  std::string text() const { return json::to_line(object_); }

 private:
  const Rules* rules_;
  json::Node object_ = json::Node::object();
};

/// The line for one of Campaign's own events, if it has one.
std::optional<Line> campaign_line(const Game& game, const Event& event);
/// The same for Ascent's.
std::optional<Line> ascent_line(const Game& game, const Event& event);
Line ascent_status(const Game& game);

}  // namespace cataclysm::formats
