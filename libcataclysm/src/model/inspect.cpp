#include "cataclysm/inspect.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/hashing.hpp"
#include "model/field_text.hpp"
#include "model/state_fields.hpp"

namespace cataclysm {
namespace {

/// Sums a hash of each field's path and value, so that each field counts apart from the rest.
class Hasher {
 public:
  Hasher(const Rules& rules, const State& state)
      : rules_(rules),
        has_raid_(state.raid.entered > 0 || state.raid.waiting > 0 || state.phase == Phase::dusk) {}

  template <class T>
  void field(std::string_view name, T value) {
    if constexpr (model::Kind<T>) {
      add(name, hash_text(rules_.of(value).name));
    } else {
      add(name, static_cast<std::uint64_t>(raw_of(value)));
    }
  }

  void field(std::string_view name, RaidKind kind) {
    add(name, has_raid_ ? hash_text(rules_.of(kind).name) : 0);
  }

  template <class Visit>
  void group(std::string_view name, Visit visit_members) {
    within(hash_text(name), visit_members);
  }

  template <class Container, class Visit>
  void list(std::string_view name, const Container& items, Visit visit_item) {
    field(name, items.size());
    group(name, [&] {
      for (std::size_t index = 0; index < items.size(); ++index) {
        within(index, [&] { visit_item(index); });
      }
    });
  }

  template <class T, class Visit>
  void maybe(std::string_view name, const std::optional<T>& value, Visit visit_value) {
    if (value) {
      group(name, [&] { field("present", true); });
      visit_value();
    }
  }

  StateHash hash() const { return static_cast<StateHash>(sum_); }

 private:
  void add(std::string_view name, std::uint64_t value) {
    if (value != 0) {
      sum_ += combine(combine(path_, hash_text(name)), value);
    }
  }

  template <class Visit>
  void within(std::uint64_t step, Visit visit) {
    const std::uint64_t outer = std::exchange(path_, combine(path_, step));
    visit();
    path_ = outer;
  }

  const Rules& rules_;
  /// Between raids the kind rests at the first name, which means nothing.
  bool has_raid_;
  std::uint64_t path_ = 0;
  std::uint64_t sum_ = 0;
};

class Lister {
 public:
  explicit Lister(const Rules& rules) : rules_(rules) {}

  template <class T>
  void field(std::string_view name, T value) {
    fields_.push_back({prefix_ + std::string(name), model::text_of(rules_, value)});
  }

  template <class Visit>
  void group(std::string_view name, Visit visit_members) {
    const std::size_t outer = prefix_.size();
    prefix_.append(name).append(".");
    visit_members();
    prefix_.resize(outer);
  }

  template <class Container, class Visit>
  void list(std::string_view name, const Container& items, Visit visit_item) {
    group(name, [&] { field("count", items.size()); });
    for (std::size_t index = 0; index < items.size(); ++index) {
      group(fmt::format("{}[{}]", name, index), [&] { visit_item(index); });
    }
  }

  template <class T, class Visit>
  void maybe(std::string_view name, const std::optional<T>& value, Visit visit_value) {
    if (value) {
      visit_value();
    } else {
      fields_.push_back({prefix_ + std::string(name), "(none)"});
    }
  }

  std::vector<Field> take() { return std::move(fields_); }

 private:
  const Rules& rules_;
  std::string prefix_;
  std::vector<Field> fields_;
};

}  // namespace

StateHash hash_of(const Rules& rules, const State& state) {
  Hasher hasher(rules, state);
  visit_state(hasher, rules, state);
  return hasher.hash();
}

std::string to_string(StateHash hash) {
  return fmt::format("{:016x}", static_cast<std::uint64_t>(hash));
}

StateHash chain(StateHash digest, StateHash next) {
  return static_cast<StateHash>(
      combine(static_cast<std::uint64_t>(digest), static_cast<std::uint64_t>(next)));
}

std::vector<Field> fields_of(const Rules& rules, const State& state) {
  Lister lister(rules);
  visit_state(lister, rules, state);
  return lister.take();
}

// A list's count comes before its items, so the two listings line up until they first differ.
std::optional<Difference> first_difference(const Rules& rules, const State& expected,
                                           const State& actual) {
  const std::vector<Field> a = fields_of(rules, expected);
  const std::vector<Field> b = fields_of(rules, actual);
  const auto same = [](const Field& x, const Field& y) { return x.value == y.value; };
  const auto [in_a, in_b] = std::mismatch(a.begin(), a.end(), b.begin(), b.end(), same);
  if (in_a == a.end()) {
    return std::nullopt;
  }
  return Difference{in_a->path, in_a->value, in_b->value};
}

}  // namespace cataclysm
