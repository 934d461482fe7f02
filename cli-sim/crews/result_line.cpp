#include "crews/result_line.hpp"

#include <concepts>
#include <stdexcept>
#include <tuple>

#include <nlohmann/json.hpp>

#include "batch/annals.hpp"
#include "batch/chronicle.hpp"
#include "batch/logbook.hpp"

namespace cataclysm::sim {
namespace {

using nlohmann::json;

/// `Type`, whether const or not.
template <class T, class Type>
concept Of = std::same_as<std::remove_const_t<T>, Type>;

// The fields of each record, in the order of its array.

auto parts(Of<Uptake> auto& u) {
  return std::tie(u.offered, u.taken, u.played);
}
auto parts(Of<BossRecord> auto& b) {
  return std::tie(b.met, b.banished, b.outlasted, b.attacks, b.answered);
}
auto parts(Of<ClimbRecord> auto& c) {
  return std::tie(c.begun, c.ladders, c.falls, c.for_lore);
}
auto parts(Of<Annals> auto& a) {
  return std::tie(a.runs, a.picks.items, a.bosses, a.climbs, a.damage.items);
}
auto parts(Of<Chronicle::Day> auto& d) {
  return std::tie(d.runs, d.bars, d.stock, d.works);
}
auto parts(Of<Chronicle> auto& c) {
  return std::tie(c.days, c.damage, c.casts, c.mana, c.harm_to_tower, c.harm_to_wizard);
}
auto parts(Of<Logbook::Foe> auto& f) {
  return std::tie(f.fights, f.slain, f.fled_from, f.harm, f.deaths);
}
auto parts(Of<Logbook::Find> auto& f) {
  return std::tie(f.taken, f.used, f.dropped);
}
auto parts(Of<Logbook::Arrivals> auto& a) {
  return std::tie(a.runs, a.hp, a.max_hp, a.level);
}
auto parts(Of<Logbook> auto& l) {
  return std::tie(l.runs, l.monsters, l.items, l.floors);
}
auto parts(Of<LastStand> auto& s) {
  return std::tie(s.map, s.bosses_banished, s.cards, s.shards, s.tower, s.life, s.relics);
}
auto parts(Of<Summit> auto& s) {
  return std::tie(s.killer, s.level, s.score);
}
auto parts(Of<RunResult> auto& r) {
  return std::tie(r.seed, r.outcome, r.days, r.banished, r.ticks, r.hash, r.lore, r.last_raid,
                  r.rule_counts, r.chronicle, r.entered, r.last_stand, r.annals, r.summit,
                  r.logbook);
}

template <class T>
concept Record = requires(T& value) { parts(value); };
template <class T>
concept Map = requires { typename T::mapped_type; };
template <class T>
concept Maybe = requires(const T& value) { *value; };
template <class T>
concept List = !std::same_as<T, std::string> && requires(const T& value) { value.begin(); };

template <class T>
json packed(const T& value) {
  json array = json::array();
  if constexpr (Record<T>) {
    std::apply([&](const auto&... part) { (array.push_back(packed(part)), ...); }, parts(value));
  } else if constexpr (Map<T>) {
    for (const auto& [key, item] : value) {
      array.push_back(json::array({key, packed(item)}));
    }
  } else if constexpr (List<T>) {
    for (const auto& item : value) {
      array.push_back(packed(item));
    }
  } else if constexpr (Maybe<T>) {
    array = value ? packed(*value) : json();
  } else if constexpr (std::same_as<T, Points>) {
    array = value.raw();
  } else {
    array = value;
  }
  return array;
}

template <class T>
void unpack(const json& from, T& value);

template <class T>
T unpacked(const json& from) {
  T value{};
  unpack(from, value);
  return value;
}

template <class T>
void unpack(const json& from, std::optional<T>& value) {
  if (!from.is_null()) {
    value = unpacked<T>(from);
  }
}

template <class T>
void unpack(const json& from, std::shared_ptr<const T>& value) {
  if (!from.is_null()) {
    value = std::make_shared<const T>(unpacked<T>(from));
  }
}

template <class T, std::size_t Size>
void unpack(const json& from, std::array<T, Size>& items) {
  for (std::size_t index = 0; index < Size; ++index) {
    unpack(from.at(index), items[index]);
  }
}

template <class T, std::size_t Most>
void unpack(const json& from, BoundedVector<T, Most>& items) {
  if (from.size() > Most) {
    throw std::length_error("a list is too long");
  }
  for (const json& item : from) {
    items.push_back(item.get<T>());
  }
}

template <class T>
void unpack(const json& from, T& value) {
  if constexpr (Record<T>) {
    std::size_t index = 0;
    std::apply([&](auto&... part) { (unpack(from.at(index++), part), ...); }, parts(value));
  } else if constexpr (Map<T>) {
    for (const json& entry : from) {
      unpack(entry.at(1), value[entry.at(0).get<typename T::key_type>()]);
    }
  } else if constexpr (std::same_as<T, Points>) {
    value = Points::from_raw(from.get<std::int32_t>());
  } else {
    from.get_to(value);
  }
}

}  // namespace

std::string to_line(const RunResult& result) {
  return packed(result).dump(-1, ' ', true);
}

RunResult result_in(std::string_view line) {
  return unpacked<RunResult>(json::parse(line));
}

}  // namespace cataclysm::sim
