#pragma once

#include <string>

#include "cataclysm/rules.hpp"

#include "core/raw.hpp"

namespace cataclysm::model {

/// An index into one of the rules' lists of named things.
template <class T>
concept Kind = requires(const Rules& rules, T kind) { rules.all(kind); };

/// A field whose values are written as names.
template <class T>
concept Named = KeyedEnum<T> || Kind<T>;

template <class T>
std::string text_of(const Rules& rules, T value) {
  if constexpr (KeyedEnum<T>) {
    return std::string(key_of(value));
  } else if constexpr (Kind<T>) {
    return rules.of(value).name;
  } else if constexpr (Is<T, bool>) {
    return value ? "true" : "false";
  } else {
    return decimal_text(raw_of(value), scale_of<T>());
  }
}

}  // namespace cataclysm::model
