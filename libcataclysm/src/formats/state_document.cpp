#include "formats/state_document.hpp"

#include <limits>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/inspect.hpp"

#include "core/arithmetic.hpp"
#include "formats/json/builder.hpp"
#include "model/field_text.hpp"
#include "model/limits.hpp"
#include "model/state_fields.hpp"

namespace cataclysm::formats {
namespace {

class StateWriter {
 public:
  explicit StateWriter(const Rules& rules) : rules_(rules) {}

  json::Node write(const State& state) {
    return builder_.object_of([&] { visit_state(*this, rules_, state); });
  }

  template <class T>
  void field(std::string_view name, T value) {
    if constexpr (model::Named<T>) {
      builder_.add(name, json::Node::of_text(model::text_of(rules_, value)));
    } else if constexpr (Is<T, bool>) {
      builder_.add(name, json::Node::of_flag(value));
    } else {
      builder_.add(name, json::Node::of_digits(model::text_of(rules_, value)));
    }
  }

  template <class Visit>
  void group(std::string_view name, Visit visit_members) {
    builder_.add(name, builder_.object_of(visit_members));
  }

  template <class Container, class Visit>
  void list(std::string_view name, const Container& items, Visit visit_item) {
    json::Node list = json::Node::list();
    for (std::size_t index = 0; index < items.size(); ++index) {
      list.children.push_back(builder_.object_of([&] { visit_item(index); }));
    }
    builder_.add(name, std::move(list));
  }

  template <class T, class Visit>
  void maybe(std::string_view /*name*/, const std::optional<T>& value, Visit visit_value) {
    if (value) {
      visit_value();
    }
  }

 private:
  const Rules& rules_;
  json::Builder builder_;
};

template <class Kind, class Item>
std::optional<Kind> read_name(const json::Value& value, const std::vector<Item>& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Item& item : items) {
    names.push_back(item.name);
  }
  const std::optional<std::size_t> index = value.choice("kind", names);
  return index ? std::optional(static_cast<Kind>(*index)) : std::nullopt;
}

/// Takes nearly all that the field's type can hold. The invariants narrow that afterwards.
template <class T>
std::optional<T> read_field(const Rules& rules, const json::Value& value) {
  if constexpr (KeyedEnum<T>) {
    return value.choice<T>("value");
  } else if constexpr (model::Kind<T>) {
    return read_name<T>(value, rules.all(T{}));
  } else if constexpr (Is<T, bool>) {
    return value.flag();
  } else if constexpr (Is<T, RaiderId> || Is<T, MonsterId>) {
    return value.number(T{}, T{model::max_stored_id});
  } else if constexpr (std::is_enum_v<T>) {
    return value.number(T{}, T{std::numeric_limits<std::underlying_type_t<T>>::max()});
  } else if constexpr (Is<T, std::int64_t>) {
    return value.number<T>(0, model::max_stored_tick);
  } else {
    return value.number(from_raw<T>(-raw_limit), from_raw<T>(raw_limit));
  }
}

class StateReader {
 public:
  explicit StateReader(const Rules& rules) : rules_(rules) {}

  State read(const json::Value& document) {
    State state;
    read_object(document, [&] { visit_state(*this, rules_, state); });
    return state;
  }

  template <class T>
  void field(std::string_view name, T& value) {
    if (const std::optional<json::Value> given = open_->optional(name)) {
      value = read_field<T>(rules_, *given).value_or(value);
    }
  }

  template <class Visit>
  void group(std::string_view name, Visit visit_members) {
    if (const std::optional<json::Value> given = open_->optional(name)) {
      read_object(*given, visit_members);
    }
  }

  template <class Container, class Visit>
  void list(std::string_view name, Container& container, Visit visit_item) {
    const std::optional<json::Value> given = open_->optional(name);
    const std::vector<json::Value> items = given ? given->items() : std::vector<json::Value>();
    if (items.size() > Container::capacity) {
      given->fault(fmt::format("has {} items; at most {} fit", items.size(), Container::capacity));
      return;
    }
    container.resize(items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
      read_object(items[index], [&] { visit_item(index); });
    }
  }

  template <class T, class Visit>
  void maybe(std::string_view name, std::optional<T>& value, Visit visit_value) {
    if (open_->object().node().find(name) != nullptr) {
      value.emplace();
      visit_value();
    }
  }

 private:
  template <class Visit>
  void read_object(const json::Value& object, Visit visit_members) {
    json::Members members(object);
    json::Members* const outer = std::exchange(open_, &members);
    visit_members();
    open_ = outer;
    members.finish();
  }

  const Rules& rules_;
  json::Members* open_ = nullptr;
};

}  // namespace

json::Node write_state(const Rules& rules, const State& state) {
  return StateWriter(rules).write(state);
}

State read_state(const Rules& rules, const json::Value& document) {
  const State state = StateReader(rules).read(document);
  if (!document.report().faulty()) {
    for (const std::string& broken : broken_invariants(rules, state)) {
      document.fault("impossible: " + broken);
    }
  }
  return state;
}

}  // namespace cataclysm::formats
