#include "ascent/dungeon.hpp"

#include <stdexcept>

#include "cataclysm/ascent_figures.hpp"
#include "cataclysm/rules_file.hpp"

#include "ascent/monsters.hpp"

namespace cataclysm::support {
namespace {

template <class Kind>
Kind kind_named(const Rules& rules, std::string_view name) {
  for (std::size_t index = 0; index < rules.all(Kind{}).size(); ++index) {
    if (rules.all(Kind{})[index].name == name) {
      return static_cast<Kind>(index);
    }
  }
  throw std::invalid_argument("no such kind: " + std::string(name));
}

std::vector<std::string> never_lingering(std::vector<std::string> overrides) {
  overrides.insert(overrides.begin(), "lingering.after=3600");
  return overrides;
}

template <class List>
std::vector<std::string> names_in(const Rules& rules, const List& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) {
    names.push_back(rules.of(item.kind).name);
  }
  return names;
}

}  // namespace

SharedRules ascent_rules(const std::vector<std::string>& overrides) {
  static const SharedRules shipped = load_rules("ascent");
  std::vector<std::string> whole;
  whole.reserve(overrides.size());
  for (const std::string& change : overrides) {
    whole.push_back("ascent." + change);
  }
  return whole.empty() ? shipped : with_overrides(*shipped, whole);
}

MonsterKind monster_named(const Rules& rules, std::string_view name) {
  return kind_named<MonsterKind>(rules, name);
}

ItemKind item_named(const Rules& rules, std::string_view name) {
  return kind_named<ItemKind>(rules, name);
}

Dungeon::Dungeon(const std::vector<std::string>& drawing, const std::vector<std::string>& overrides)
    : rules_(ascent_rules(never_lingering(overrides))), state_(Game(rules_, Seed{1}).state()) {
  Floor& floor = state_.ascent.floor;
  floor = {.number = floor.number, .until_drawn = floor.until_drawn};
  for (std::size_t y = 0; y < drawing.size(); ++y) {
    for (std::size_t x = 0; x < drawing[y].size(); ++x) {
      const Tile tile{static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
      const char mark = drawing[y][x];
      if (mark != '#') {
        floor.open.insert(tile);
      }
      floor.arrival = mark == '@' ? tile : floor.arrival;
      floor.ladder = mark == '>' ? tile : floor.ladder;
    }
  }
  state_.ascent.climber.walker = Walker::standing_on(floor.arrival);
}

Dungeon& Dungeon::monster(std::string_view kind, Tile tile, std::int32_t level) {
  Floor& floor = state_.ascent.floor;
  floor.last_monster = static_cast<MonsterId>(floor.monsters.size() + 1);
  Monster added{.id = floor.last_monster,
                .kind = monster_named(*rules_, kind),
                .level = level,
                .walker = Walker::standing_on(tile)};
  if (rules_->of(added.kind).gait == Gait::mimic) {
    added.guise = item_named(*rules_, "potion");
  }
  RandomStream random(Seed{1}, Purpose::monsters);
  ascent::take_first_pose(*rules_->ascent, floor, added, random);
  floor.monsters.push_back(added);
  return *this;
}

Dungeon& Dungeon::item(std::string_view kind, Tile tile) {
  state_.ascent.floor.loot.push_back({item_named(*rules_, kind), tile});
  return *this;
}

Dungeon& Dungeon::carrying(const std::vector<std::string_view>& kinds) {
  for (const std::string_view kind : kinds) {
    state_.ascent.climber.pack.push_back({item_named(*rules_, kind)});
  }
  return *this;
}

Dungeon& Dungeon::hp(std::int32_t hp) {
  state_.ascent.climber.hp = hp;
  return *this;
}

Game Dungeon::game(std::uint32_t seed) const {
  State state = state_;
  state.seed = Seed{seed};
  return {rules_, state};
}

Vitals Delve::vitals() const {
  return vitals_of(*game_.rules().ascent, climber());
}

std::vector<std::string> Delve::pack() const {
  return names_in(game_.rules(), climber().pack);
}

std::vector<std::string> Delve::loot() const {
  return names_in(game_.rules(), ascent().floor.loot);
}

void Delve::ticks(std::int32_t count, Heading held) {
  for (std::int32_t tick = 0; tick < count; ++tick) {
    game_.tick({.heading = held}, &log_);
  }
}

std::int32_t Delve::until_fight() {
  for (std::int32_t tick = 1; tick <= 60 * ticks_per_second; ++tick) {
    ticks(1);
    if (phase() == Phase::fight) {
      return tick;
    }
  }
  throw std::runtime_error("no fight began");
}

}  // namespace cataclysm::support
