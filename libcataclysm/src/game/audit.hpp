#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "cataclysm/rules.hpp"
#include "cataclysm/state.hpp"

#include "core/arithmetic.hpp"
#include "model/field_text.hpp"

namespace cataclysm::game {

/// Gathers what is impossible about a state. The checks go far enough that no state that passes
/// can make a tick overflow or read out of bounds.
class Audit {
 public:
  Audit(const Rules& rules, const State& state) : rules_(rules), state_(state) {}

 protected:
  bool passed() const { return broken_.empty(); }
  std::vector<std::string> take() { return std::move(broken_); }

  const Rules& rules() const { return rules_; }
  const State& state() const { return state_; }

  /// Calls `check(index)` for each item, whose faults are then named after it.
  template <class Check>
  void each_of(std::string_view list, std::size_t size, Check check) {
    for (std::size_t index = 0; index < size; ++index) {
      item_ = {list, index};
      check(index);
    }
    item_ = {};
  }

  template <class T>
  bool within(std::string_view name, T value, T low, T high) {
    return (low <= value && value <= high) ||
           require(false, fmt::format("{} must be from {} to {}, but is {}", name,
                                      model::text_of(rules_, low), model::text_of(rules_, high),
                                      model::text_of(rules_, value)));
  }

  template <class T>
  bool not_negative(std::string_view name, T value) {
    return within(name, value, T{}, from_raw<T>(raw_limit));
  }

  template <class Kind>
  bool known(std::string_view name, Kind kind) {
    return index_of(kind) < rules_.all(kind).size() ||
           require(false, fmt::format("{} must be in the rules", name));
  }

  bool require(bool holds, std::string_view rule) {
    if (!holds) {
      broken_.push_back(item_.list.empty()
                            ? std::string(rule)
                            : fmt::format("{}[{}].{}", item_.list, item_.index, rule));
    }
    return holds;
  }

 private:
  struct Item {
    std::string_view list;
    std::size_t index = 0;
  };

  const Rules& rules_;
  const State& state_;
  /// The raider, card or other item being checked, if any.
  Item item_;
  std::vector<std::string> broken_;
};

/// What is impossible about Campaign's part of a state. It relies on nothing else being sound.
std::vector<std::string> broken_campaign_invariants(const Rules& rules, const State& state);
/// The same for Ascent's part.
std::vector<std::string> broken_ascent_invariants(const Rules& rules, const State& state);

}  // namespace cataclysm::game
