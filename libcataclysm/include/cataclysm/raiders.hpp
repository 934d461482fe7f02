#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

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

  /// The one list of the columns: calls `visit(name, column)` for each.
  template <class Self, class Visit>
  static void for_each_column(Self& self, Visit visit) {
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
};

}  // namespace cataclysm
