#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cataclysm/ascent_names.hpp"
#include "cataclysm/units.hpp"

namespace cataclysm {

/// What the climber and the monsters are both made of.
struct Vitals {
  std::int32_t body = 1;
  std::int32_t mind = 1;
  /// A multiple of `AscentRules::Moving::pace`.
  Amount speed;
  Chance luck;
  std::int32_t hp = 1;

  std::int32_t of(Talent talent) const { return talent == Talent::body ? body : mind; }
};

/// Every figure of Ascent. docs/ascent-reference.md says what each means.
struct AscentRules {
  struct Digging {
    Weight straight_on;
    std::int32_t shortest_corridor = 1;
    std::int32_t shortest_branch = 1;
    Chance room_chance;
    std::int32_t smallest_room = 2;
    std::int32_t largest_room = 2;
  };

  struct Moving {
    Speed pace;
    Length reach;
    Amount least_speed;
  };

  struct Population {
    Amount first;
    Amount more;
    std::int32_t most = 0;
    std::int32_t distance = 0;
  };

  struct MonsterLevels {
    std::int32_t first_floor = 1;
    std::int32_t floors_each = 1;
    std::int32_t hp = 0;
    std::int32_t xp = 0;
  };

  struct Lingering {
    MonsterKind monster{};
    Duration after;
    Duration every;
    std::int32_t levels = 0;
  };

  struct Fights {
    std::int32_t critical = 1;
    Amount flee;
    Duration daze;
    Amount punch_bias;
    bool opening_cast = false;
  };

  struct Levels {
    std::int32_t first = 1;
    std::int32_t more = 0;
    std::int32_t hp = 0;
  };

  struct Monster {
    std::string name;
    Vitals vitals;
    std::int32_t xp = 0;
    std::int32_t first_floor = 1;
    Weight weight;
    Weight weight_per_floor;
    bool banned = false;
    Gait gait{};
    /// Each of these matters to some gaits only.
    Amount rush;
    std::int32_t range = 0;
    Chance rest_chance;
    Duration rest;
    Duration warning;
    Duration stand;
  };

  struct Item {
    std::string name;
    Weight weight;
    /// When it is used.
    std::int32_t heal = 0;
    EnumArray<Talent, std::int32_t> boost;
    /// While it is carried.
    Chance luck;
    Amount speed;
    std::int32_t places = 0;
    std::int32_t score = 0;
    bool clings = false;
    bool banned = false;
    bool granted = false;

    bool boosts() const { return boost[Talent::body] > 0 || boost[Talent::mind] > 0; }
  };

  Vitals climber;
  std::int32_t first_floor = 1;
  std::int32_t places = 0;
  std::int32_t floor_score = 0;
  Digging digging;
  Moving moving;
  Population population;
  MonsterLevels monster_levels;
  Lingering lingering;
  Fights fights;
  Levels levels;
  /// In order of name.
  std::vector<Monster> monsters;
  std::vector<Item> items;

  const std::vector<Monster>& all(MonsterKind /*kind*/) const { return monsters; }
  const std::vector<Item>& all(ItemKind /*kind*/) const { return items; }
  const auto& of(AscentKind auto kind) const { return all(kind)[index_of(kind)]; }
};

}  // namespace cataclysm
