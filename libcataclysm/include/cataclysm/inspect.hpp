#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cataclysm/rules.hpp"
#include "cataclysm/state.hpp"

namespace cataclysm {

enum class StateHash : std::uint64_t {};

/// A field at zero adds nothing, so a new field, or a layer that a mode leaves inactive, changes
/// no existing hash. Kinds count by name, so neither does a new kind of raider or raid.
StateHash hash_of(const Rules& rules, const State& state);

/// Sixteen hexadecimal digits.
std::string to_string(StateHash hash);

/// Folds one more hash into a digest of many. The order matters.
StateHash chain(StateHash digest, StateHash next);

/// One value of a state, such as "raiders[0].hp" and "37".
struct Field {
  std::string path;
  std::string value;
};

std::vector<Field> fields_of(const Rules& rules, const State& state);

struct Difference {
  std::string path;
  std::string expected;
  std::string actual;
};

/// The first field in which two states differ, if there is one.
std::optional<Difference> first_difference(const Rules& rules, const State& expected,
                                           const State& actual);

/// What is impossible about `state` under `rules`. Empty for every state that play can reach.
std::vector<std::string> broken_invariants(const Rules& rules, const State& state);

}  // namespace cataclysm
