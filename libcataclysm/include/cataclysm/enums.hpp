#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace cataclysm {

/// Specialised for each enumeration that files name: `keys` lists its values' names in order.
template <class Enum>
struct EnumKeys;

template <class Enum>
concept KeyedEnum = requires { EnumKeys<Enum>::keys; };

template <KeyedEnum Enum>
inline constexpr std::size_t count_of = EnumKeys<Enum>::keys.size();

template <class Enum>
constexpr std::size_t index_of(Enum value) {
  return static_cast<std::size_t>(value);
}

/// Whether `value` is one of the enumerators, which a cast from a number need not be.
template <KeyedEnum Enum>
constexpr bool is_enumerator(Enum value) {
  return index_of(value) < count_of<Enum>;
}

/// The name that files and the command line use, such as "ember_bolt".
template <KeyedEnum Enum>
constexpr std::string_view key_of(Enum value) {
  return EnumKeys<Enum>::keys.at(index_of(value));
}

template <KeyedEnum Enum>
constexpr std::array<Enum, count_of<Enum>> all_of() {
  std::array<Enum, count_of<Enum>> values{};
  for (std::size_t index = 0; index < count_of<Enum>; ++index) {
    values[index] = static_cast<Enum>(index);
  }
  return values;
}

template <KeyedEnum Enum>
constexpr std::optional<Enum> from_key(std::string_view key) {
  for (const Enum value : all_of<Enum>()) {
    if (key_of(value) == key) {
      return value;
    }
  }
  return std::nullopt;
}

/// One `T` for each value of `Enum`.
template <KeyedEnum Enum, class T>
struct EnumArray {
  std::array<T, count_of<Enum>> items{};

  constexpr T& operator[](Enum value) { return items[index_of(value)]; }
  constexpr const T& operator[](Enum value) const { return items[index_of(value)]; }
};

}  // namespace cataclysm
