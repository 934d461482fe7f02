#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/rules.hpp"

#include "core/raw.hpp"
#include "core/text.hpp"
#include "formats/rules_ranges.hpp"

namespace cataclysm::formats {

/// Whether a file has to give a key. Every key added after a release can be left out, so that old
/// files open.
enum class Presence : std::uint8_t {
  required,
  /// It has a default, but is always written.
  optional,
  /// It has a default, and is written only when it differs from that.
  sparse,
};

/// What a number may be, as whole counts of 1 / `scale`.
struct Scale {
  std::int64_t low = 0;
  std::int64_t high = 0;
  std::int64_t scale = 1;
  std::string_view unit;
};

template <class T>
inline constexpr std::string_view unit_of;
template <>
inline constexpr std::string_view unit_of<Duration> = "seconds";
template <>
inline constexpr std::string_view unit_of<Length> = "units";
template <>
inline constexpr std::string_view unit_of<Speed> = "units/s";
template <>
inline constexpr std::string_view unit_of<Acceleration> = "units/s²";
template <>
inline constexpr std::string_view unit_of<Points> = "points";
template <>
inline constexpr std::string_view unit_of<Mana> = "mana";
template <>
inline constexpr std::string_view unit_of<ManaRate> = "mana/s";

template <class Item>
std::vector<std::string> names_in(const std::vector<Item>& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Item& item : items) {
    names.push_back(item.name);
  }
  return names;
}

/// Walks the one list of the rules' keys, which drives reading, checking and writing rules, their
/// schema and their reference page. The walk may change the rules, so a writer takes a copy.
class RulesVisitor {
 public:
  using Visit = std::function<void()>;

  virtual ~RulesVisitor() = default;

  /// True or false. A file may leave it out, for false.
  virtual void flag(std::string_view key, bool& value, std::string_view meaning) = 0;
  /// Words for the player. A file may leave them out.
  virtual void text(std::string_view key, std::string& value, std::string_view meaning) = 0;
  /// An object with fixed keys.
  virtual void section(std::string_view key, std::string_view meaning, const Visit& visit) = 0;
  /// The same, but a file may leave it out, or give null to drop the one that it inherits.
  virtual void sparse_section(std::string_view key, bool present, std::string_view meaning,
                              const Visit& visit) = 0;
  /// A condition on the object being visited.
  virtual void check(bool /*holds*/, std::string_view /*message*/) {}

  template <class T>
  void figure(std::string_view key, T& value, Range<T> range, std::string_view meaning) {
    typed_number({key, meaning, Presence::required}, value, range, value);
  }

  template <class T>
  void optional_figure(std::string_view key, T& value, Range<T> range, std::string_view meaning) {
    typed_number({key, meaning, Presence::optional}, value, range, value);
  }

  /// `fallback` is what `value` is before anything is read.
  template <class T>
  void sparse_figure(std::string_view key, T& value, Range<T> range, std::string_view meaning,
                     T fallback = {}) {
    typed_number({key, meaning, Presence::sparse}, value, range, fallback);
  }

  template <class T>
  void figure_list(std::string_view key, std::vector<T>& values, Range<T> range,
                   std::string_view meaning) {
    std::vector<std::int64_t> raws(values.size());
    std::transform(values.begin(), values.end(), raws.begin(), raw_of<T>);
    numbers({key, meaning}, raws, scale_for(range));
    values.resize(raws.size());
    std::transform(raws.begin(), raws.end(), values.begin(), from_raw<T>);
  }

  /// A sparse one defaults to the first of its keys.
  template <KeyedEnum Enum>
  void choice(std::string_view key, Enum& value, std::string_view meaning,
              Presence presence = Presence::required) {
    const bool left_out = presence == Presence::sparse && value == Enum{};
    std::optional<std::size_t> index = left_out ? std::nullopt : std::optional(index_of(value));
    name({key, meaning, presence}, index, keys_of<Enum>(), true);
    value = static_cast<Enum>(index.value_or(0));
  }

  template <KeyedEnum Enum>
  void choice(std::string_view key, std::optional<Enum>& value, std::string_view meaning) {
    std::optional<std::size_t> index = value ? std::optional(index_of(*value)) : std::nullopt;
    name({key, meaning, Presence::sparse}, index, keys_of<Enum>(), true);
    value = index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  /// The name of one of `items`, which have been visited.
  template <class Kind, class Item>
  void reference(std::string_view key, Kind& kind, const std::vector<Item>& items,
                 std::string_view meaning) {
    std::optional<std::size_t> index = index_of(kind);
    name({key, meaning}, index, names_in(items), false);
    kind = static_cast<Kind>(index.value_or(0));
  }

  template <class T, class VisitPart>
  void optional_section(std::string_view key, std::optional<T>& part, std::string_view meaning,
                        VisitPart visit_part) {
    // Clang 14 does not see that a nested struct with member initialisers needs no argument.
    sparse_section(key, part.has_value(), meaning,
                   [&] { visit_part(part ? *part : part.emplace(T{})); });
  }

  /// An object whose keys name the items. Null drops an item that a file inherits.
  template <class Item, class VisitItem>
  void entries(std::string_view key, std::vector<Item>& items, std::string_view meaning,
               VisitItem visit_item, Presence presence = Presence::required) {
    const auto visit_named = [&](std::size_t index, const std::string& name) {
      items.resize(std::max(items.size(), index + 1));
      items[index].name = name;
      visit_item(items[index]);
    };
    const auto visit_blank = [&] {
      Item blank;
      visit_item(blank);
    };
    named_objects({key, meaning, presence}, {names_in(items), visit_named, visit_blank});
  }

  /// A weight for each kind of raider. They may not all be 0.
  void mix(std::string_view key, std::vector<Weight>& weights,
           const std::vector<Rules::Raider>& raiders, std::string_view meaning);
  /// How many of each card. Those with none are left out.
  void deck(std::string_view key, std::vector<std::int32_t>& copies,
            const std::vector<CampaignRules::Card>& cards, std::string_view meaning);

 protected:
  struct Key {
    std::string_view name;
    std::string_view meaning;
    Presence presence = Presence::required;
  };

  struct Entries {
    /// Of the items that there are so far.
    std::vector<std::string> names;
    /// Adds the item if it is new.
    std::function<void(std::size_t index, const std::string& name)> visit;
    /// Visits an item with no name and every default.
    Visit visit_blank;
  };

  virtual void number(const Key& key, std::int64_t& raw, const Scale& scale,
                      std::int64_t fallback) = 0;
  virtual void numbers(const Key& key, std::vector<std::int64_t>& raws, const Scale& scale) = 0;
  /// `index` is empty for a sparse key that is left out. A `closed` list is the same in all rules.
  virtual void name(const Key& key, std::optional<std::size_t>& index,
                    const std::vector<std::string>& names, bool closed) = 0;
  virtual void named_objects(const Key& key, const Entries& entries) = 0;
  /// An object whose keys are names from elsewhere in the rules. `visit` visits its numbers.
  virtual void named_numbers(const Key& key, const Scale& /*scale*/, const Visit& visit) {
    section(key.name, key.meaning, visit);
  }
  /// Lets a key pass unread.
  virtual void skip(std::string_view /*key*/) {}

 private:
  template <class T>
  static Scale scale_for(Range<T> range) {
    return {raw_of(range.low), raw_of(range.high), scale_of<T>(), unit_of<T>};
  }

  template <class T>
  void typed_number(const Key& key, T& value, Range<T> range, T fallback) {
    std::int64_t raw = raw_of(value);
    number(key, raw, scale_for(range), raw_of(fallback));
    value = from_raw<T>(raw);
  }
};

void visit_rules(RulesVisitor& v, Rules& rules);
/// `raiders` have been visited.
void visit_campaign(RulesVisitor& v, CampaignRules& campaign,
                    const std::vector<Rules::Raider>& raiders);
void visit_ascent(RulesVisitor& v, AscentRules& ascent);
/// A power's keys stand beside those of the piece that holds it.
void visit_power(RulesVisitor& v, Power& power, Holder holder);

}  // namespace cataclysm::formats
