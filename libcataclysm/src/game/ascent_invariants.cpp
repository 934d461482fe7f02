#include <algorithm>
#include <cstdint>
#include <utility>

#include "cataclysm/ascent_figures.hpp"

#include "ascent/fights.hpp"
#include "game/ascent_phases.hpp"
#include "game/audit.hpp"
#include "model/limits.hpp"

namespace cataclysm::game {
namespace {

class AscentAudit : public Audit {
 public:
  AscentAudit(const Rules& rules, const State& state)
      : Audit(rules, state),
        figures_(*rules.ascent),
        ascent_(state.ascent),
        floor_(ascent_.floor) {}

  std::vector<std::string> run() {
    if (is_inside()) {
      check_floor();
    }
    check_counts();
    each_of("ascent.floor.loot", floor_.loot.size(),
            [this](std::size_t index) { check_loot(floor_.loot[index]); });
    each_of("ascent.floor.monsters", floor_.monsters.size(),
            [this](std::size_t index) { check_monster(index); });
    check_climber(ascent_.climber);
    if (passed()) {
      check_standing(ascent_.climber);
    }
    return take();
  }

 private:
  /// Between Campaign's climbs there is no floor to stand on.
  bool is_inside() const { return rules().is_ascent() || is_inside_tower(state().phase); }

  void check_floor() {
    const auto is_row = [](std::int32_t row) { return row >= 0 && row < 1 << floor_side; };
    require(std::all_of(floor_.open.rows.begin(), floor_.open.rows.end(), is_row),
            "ascent.floor.open must have 16 bits in each row");
    const StepCounts steps(floor_.open, floor_.arrival);
    const Tiles open = floor_.open.tiles();
    require(steps.to(floor_.ladder) &&
                std::all_of(open.begin(), open.end(), [&](Tile tile) { return steps.to(tile); }),
            "ascent.floor must have a way from its arrival to its ladder and to every open tile");
    require(floor_.loot.size() + ascent_.climber.pack.size() <= Floor::max_loot,
            "ascent.floor.loot must leave room for what is in the pack");
  }

  void check_counts() {
    within("ascent.floor.number", floor_.number, figures_.first_floor, raw_limit);
    not_negative("ascent.floor.last_monster", floor_.last_monster);
    not_negative("ascent.floor.time", floor_.time);
    not_negative("ascent.floor.drawn", floor_.drawn);
    not_negative("ascent.floor.until_drawn", floor_.until_drawn);
    not_negative("ascent.floor.fights", floor_.fights);
    not_negative("ascent.floor.moves", floor_.moves);
    not_negative("ascent.floor.rolls", floor_.rolls);
    not_negative("ascent.slain", ascent_.slain);
    not_negative("ascent.score", ascent_.score);
  }

  void check_loot(const Loot& loot) {
    known("kind", loot.kind);
    require(floor_.open.contains(loot.tile), "tile must be open");
  }

  static bool is_over_floor(Point point) {
    const Length edge = Length::whole(floor_side - 1);
    return std::min(point.x, point.y) >= Length{} && std::max(point.x, point.y) <= edge;
  }

  /// Whether it is on its way between two open tiles that share a side, or on one.
  bool keeps_to_tiles(const Walker& walker) const {
    if (!is_over_floor(walker.position) || !floor_.open.contains(walker.next)) {
      return false;
    }
    const Length across = abs(centre_of(walker.next).x - walker.position.x);
    const Length along = abs(centre_of(walker.next).y - walker.position.y);
    return std::min(across, along) == Length{} && std::max(across, along) < Length::whole(1) &&
           floor_.open.contains(walker.tile()) && floor_.open.contains(walker.goal);
  }

  void check_monster(std::size_t index) {
    const Monster& monster = floor_.monsters[index];
    const MonsterId earlier = index == 0 ? MonsterId{} : floor_.monsters[index - 1].id;
    require(earlier < monster.id && monster.id <= floor_.last_monster,
            "id must rise from each monster to the next, up to last_monster");
    require(monster.guise.has_value() == (monster.activity == Activity::disguised),
            "guise must be there while it is disguised, and only then");
    if (monster.guise) {
      known("guise", *monster.guise);
      require(floor_.open.contains(monster.walker.next), "next must be open under a guise");
    }
    not_negative("timer", monster.timer);
    within("dazed", monster.dazed, {}, figures_.fights.daze);
    if (!known("kind", monster.kind) || !within("level", monster.level, 1, Climber::max_level)) {
      return;
    }
    within("wounds", monster.wounds, 0, vitals_of(figures_, monster.kind, monster.level).hp - 1);
    const bool floats = figures_.of(monster.kind).gait == Gait::haunt;
    require(floats ? is_over_floor(monster.walker.position) : keeps_to_tiles(monster.walker),
            "position must be one that its gait can reach");
  }

  void check_climber(const Climber& climber) {
    require(!is_inside() || keeps_to_tiles(climber.walker),
            "ascent.climber must be on or between open tiles");
    within("ascent.climber.level", climber.level, 1, Climber::max_level);
    not_negative("ascent.climber.xp", climber.xp);
    for (const Talent talent : all_of<Talent>()) {
      within("ascent.climber.trained", climber.trained[talent], 0, Climber::max_level);
      within("ascent.climber.boost", climber.boost[talent], 0, model::max_count);
    }
    each_of("ascent.climber.pack", climber.pack.size(),
            [&](std::size_t index) { known("kind", climber.pack[index].kind); });
  }

  /// Each figure is sound by itself.
  void check_standing(const Climber& climber) {
    within("ascent.climber.hp", climber.hp, 0, vitals_of(figures_, climber).hp);
    require(climber.unspent_points() >= 0, "ascent.climber.trained must come from levels");
    require(std::cmp_less_equal(climber.pack.size(), places_of(figures_, climber)),
            "ascent.climber.pack must have a place for each item");
    require(!ascent_.fight.is_on() || ascent::place_of_foe(ascent_) < floor_.monsters.size(),
            "ascent.fight.foe must be on the floor");
    require(ascent_.fight.is_on() || (!ascent_.fight.opening && climber.hp > 0),
            "ascent.fight must have a foe to give an opening or a defeat");
    require(phase_of(ascent_) == (is_inside() ? state().phase : Phase::floor),
            "phase must follow from how the climber stands");
  }

  const AscentRules& figures_;
  const Ascent& ascent_;
  const Floor& floor_;
};

}  // namespace

std::vector<std::string> broken_ascent_invariants(const Rules& rules, const State& state) {
  return AscentAudit(rules, state).run();
}

}  // namespace cataclysm::game
