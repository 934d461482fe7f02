#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "cataclysm/units.hpp"

#include "core/raw.hpp"

// Each struct of the state has one list of its fields, which drives saving, loading, hashing and
// comparing. Names are part of the hash and of the save format. A visitor has:
//
//   field(name, value)                   one number, flag or enumeration
//   group(name, visit_members)           a struct
//   list(name, container, visit_item)    visit_item(index) visits one item's members
//   maybe(name, optional, visit_value)   visit_value() visits the value, under the same name
//
// The lists are in namespace cataclysm, beside their structs, so that these helpers find them.

namespace cataclysm {

template <class Visitor, class T>
void visit_group(Visitor& visitor, std::string_view name, T& value) {
  visitor.group(name, [&] { visit_fields(visitor, value); });
}

/// A list of structs, or of kinds.
template <class Visitor, class List>
void visit_list(Visitor& visitor, std::string_view name, List& items) {
  visitor.list(name, items, [&](std::size_t index) {
    if constexpr (std::is_enum_v<std::remove_cvref_t<decltype(items[index])>>) {
      visitor.field("kind", items[index]);
    } else {
      visit_fields(visitor, items[index]);
    }
  });
}

/// A field that may be optional.
template <class Visitor, class T>
void visit_field(Visitor& visitor, std::string_view name, T& value) {
  if constexpr (requires { value.has_value(); }) {
    visitor.maybe(name, value, [&] { visitor.field(name, *value); });
  } else {
    visitor.field(name, value);
  }
}

template <class Visitor, class T>
  requires Is<T, Point> || Is<T, Direction>
void visit_fields(Visitor& visitor, T& vector) {
  visitor.field("x", vector.x);
  visitor.field("y", vector.y);
}

}  // namespace cataclysm
