#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

// What lets one list of fields treat every kind of field alike.

namespace cataclysm {

/// `T`, const or not, so that one list serves readers and writers.
template <class Given, class T>
concept Is = std::same_as<std::remove_const_t<Given>, T>;

/// A number, flag or enumeration as the whole number that it is stored as.
template <class T>
constexpr std::int64_t raw_of(T value) {
  if constexpr (requires { value.raw(); }) {
    return value.raw();
  } else {
    return static_cast<std::int64_t>(value);
  }
}

/// How many raw steps make one.
template <class T>
constexpr std::int64_t scale_of() {
  if constexpr (requires { T::scale; }) {
    return T::scale;
  } else {
    return 1;
  }
}

/// The inverse of `raw_of`.
template <class T>
constexpr T from_raw(std::int64_t raw) {
  if constexpr (requires { T::scale; }) {
    return T::from_raw(static_cast<std::int32_t>(raw));
  } else {
    return static_cast<T>(raw);
  }
}

}  // namespace cataclysm
