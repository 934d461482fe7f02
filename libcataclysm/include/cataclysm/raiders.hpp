#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "cataclysm/campaign_names.hpp"
#include "cataclysm/names.hpp"
#include "cataclysm/units.hpp"

namespace cataclysm {

/// The raiders on the field, in order of entry. Each field is an array of its own, so that the
/// loop over them reads only what it needs and suits vector instructions.
struct Raiders {
  /// While the field holds this many, the next raider waits to enter.
  static constexpr std::size_t capacity = 256;

  template <class T>
  using Column = std::array<T, capacity>;

  std::size_t count = 0;
  Column<Length> x{};
  Column<Points> hp{};
  /// Time until it strikes, or zero if it is not winding up.
  Column<Duration> windup{};
  /// Time until it can wind up again.
  Column<Duration> recovery{};
  /// How long it has chased the wizard in all.
  Column<Duration> chased{};
  Column<bool> chasing{};
  /// What its latest wind-up was against.
  Column<StrikeTarget> target{};
  Column<RaiderKind> kind{};
  Column<RaiderId> id{};
  Column<std::int64_t> entered_at{};

  // Statuses, which rest at zero in Classic.
  Column<std::optional<TraitKind>> trait{};
  /// Zero for one that has its kind's hit points for the day.
  Column<Points> max_hp{};
  /// How many more hits it will ignore.
  Column<std::int32_t> shield{};
  /// Added to its kind's speed.
  Column<Speed> pace{};
  /// Percent less speed, while `slowed` runs.
  Column<Amount> slow{};
  Column<Duration> slowed{};
  /// Damage a second, while `poisoned` runs.
  Column<Points> poison{};
  Column<Duration> poisoned{};
  /// The sentry whose poison it is, if any.
  Column<std::optional<PlinthId>> poisoner{};

  // What follows from the rules and the columns above. A game works these out, and never stores or
  // hashes them.
  /// How far it walks in a tick.
  Column<Length> step{};
  Column<Length> radius{};
  /// How near the tower's centre it must be to attack it.
  Column<Length> tower_reach{};

  /// The one list of the columns, in three parts: each calls `visit(name, column)` for each of its
  /// own.
  template <class Self, class Visit>
  static void for_each_common_column(Self& self, Visit visit) {
    visit("id", self.id);
    visit("kind", self.kind);
    visit("entered_at", self.entered_at);
    visit("x", self.x);
    visit("hp", self.hp);
    visit("chasing", self.chasing);
    visit("chased", self.chased);
    visit("windup", self.windup);
    visit("target", self.target);
    visit("recovery", self.recovery);
  }

  template <class Self, class Visit>
  static void for_each_status_column(Self& self, Visit visit) {
    visit("trait", self.trait);
    visit("max_hp", self.max_hp);
    visit("shield", self.shield);
    visit("pace", self.pace);
    visit("slow", self.slow);
    visit("slowed", self.slowed);
    visit("poison", self.poison);
    visit("poisoned", self.poisoned);
    visit("poisoner", self.poisoner);
  }

  template <class Self, class Visit>
  static void for_each_derived_column(Self& self, Visit visit) {
    visit("step", self.step);
    visit("radius", self.radius);
    visit("tower_reach", self.tower_reach);
  }

  template <class Self, class Visit>
  static void for_each_column(Self& self, Visit visit) {
    for_each_common_column(self, visit);
    for_each_status_column(self, visit);
    for_each_derived_column(self, visit);
  }

  /// Empty once it has left the field.
  std::optional<std::size_t> row_of(RaiderId wanted) const {
    const RaiderId* const end = id.data() + count;
    const RaiderId* const found = std::lower_bound(id.data(), end, wanted);
    if (found == end || *found != wanted) {
      return std::nullopt;
    }
    return static_cast<std::size_t>(found - id.data());
  }

  std::size_t size() const { return count; }
  bool empty() const { return count == 0; }
  bool full() const { return count == capacity; }

  /// New rows start at zero.
  void resize(std::size_t rows) {
    assert(rows <= capacity);
    for (; count < rows; ++count) {
      for_each_column(*this, [&](const char* /*name*/, auto& column) { column[count] = {}; });
    }
    count = rows;
  }
};

/// One raider as a player sees it, with what follows from the rules worked out.
struct RaiderView {
  RaiderId id{};
  RaiderKind kind{};
  /// Of its hit circle.
  Point centre;
  Length radius;
  Points hp;
  Points max_hp;
  bool chasing = false;
  /// Time until it strikes `target`, or zero if it is not winding up.
  Duration windup;
  StrikeTarget target{};
  Duration recovery;
  std::optional<TraitKind> trait;
  std::int32_t shield = 0;
  bool slowed = false;
  bool poisoned = false;
  /// Whether the tower is within its reach.
  bool at_tower = false;
};

/// A missile that flies level toward the tower, and strikes the wizard instead if in its way.
struct Hex {
  /// While this many fly, a raider waits to throw.
  static constexpr std::size_t max_flying = 32;

  RaiderId thrower{};
  RaiderKind kind{};
  Length x;
  /// A high one passes over a wizard on the ground, and a low one under a wizard in the air.
  bool high = false;
  Points damage;
};

}  // namespace cataclysm
