#include "ascent/monsters.hpp"

#include <algorithm>
#include <optional>

#include "ascent/chance.hpp"
#include "ascent/travel.hpp"

namespace cataclysm::ascent {
namespace {

/// One monster's tick.
class Mover {
 public:
  Mover(const model::World& world, Monster& monster)
      : world_(world),
        kind_(world.rules.of(monster.kind)),
        open_(world.state.ascent.floor.open),
        climber_(world.state.ascent.climber.walker),
        monster_(monster),
        walker_(monster.walker) {}

  void move() {
    monster_.timer = reduced(monster_.timer, one_tick);
    switch (kind_.gait) {
      case Gait::wander:
        walk([this] { return any_neighbour(); });
        break;
      case Gait::flit:
        flit();
        break;
      case Gait::watch:
        watch();
        break;
      case Gait::haunt:
        haunt();
        break;
      case Gait::intercept:
        walk([this] { return climber_.goal; });
        break;
      case Gait::hide:
        hide();
        break;
      case Gait::mimic:
        mimic();
        break;
      case Gait::sprout:
        sprout();
        break;
    }
  }

  void become(Activity activity, Duration time = {}) {
    monster_.timer = time;
    monster_.guise.reset();
    if (monster_.activity != activity) {
      monster_.activity = activity;
      world_.emit(
          [&] { return MonsterStirred{monster_.id, monster_.kind, activity, walker_.tile()}; });
    }
  }

 private:
  bool is(Activity activity) const { return monster_.activity == activity; }
  bool has_arrived() const { return !walker_.is_between_tiles() && walker_.next == walker_.goal; }

  Length stride() const {
    const bool rushes = (is(Activity::chasing) || is(Activity::hurrying)) && kind_.rush > Amount{};
    return stride_at(*world_.rules.ascent, rushes ? kind_.rush : kind_.vitals.speed);
  }

  /// Asks for a goal on each tile.
  template <class ChooseGoal>
  void walk(ChooseGoal choose_goal) {
    for (Length left = stride(); left > Length{}; left = step_on(walker_, left)) {
      if (!walker_.is_between_tiles()) {
        walker_.goal = choose_goal();
        walker_.next = step_toward_goal(open_, walker_);
      }
      if (!walker_.is_between_tiles()) {
        return;
      }
    }
  }

  Heading any_way(RandomStream& random) const {
    BoundedVector<Heading, compass.size()> ways;
    for (const Heading heading : compass) {
      if (open_.contains(beside(walker_.next, heading))) {
        ways.push_back(heading);
      }
    }
    return ways.empty() ? Heading::none : ways[random.pick(ways.size())];
  }

  Tile any_neighbour() const {
    RandomStream random = stream_for_move(world_.state);
    return beside(walker_.next, any_way(random));
  }

  /// Straight to a wall, where it may roost.
  void flit() {
    if (is(Activity::roosting) && monster_.timer > Duration{}) {
      return;
    }
    walk([this] {
      if (!has_arrived()) {
        return walker_.goal;
      }
      RandomStream random = stream_for_move(world_.state);
      if (!is(Activity::roosting) && random.happens(kind_.rest_chance)) {
        become(Activity::roosting, kind_.rest);
        return walker_.next;
      }
      become(Activity::roaming);
      return end_of_run(open_, walker_.next, any_way(random));
    });
  }

  /// It rushes to where it last saw the climber, and drifts on from there.
  void watch() {
    const Tile seen_at = climber_.tile();
    if (tiles_apart(walker_.tile(), seen_at) <= kind_.range &&
        in_line_of_sight(open_, walker_.tile(), seen_at)) {
      walker_.goal = seen_at;
      become(Activity::chasing);
    } else if (has_arrived()) {
      become(Activity::roaming);
    }
    walk([this] { return is(Activity::chasing) ? walker_.goal : any_neighbour(); });
  }

  void haunt() {
    const std::int64_t across = (climber_.position.x - walker_.position.x).raw();
    const std::int64_t along = (climber_.position.y - walker_.position.y).raw();
    const std::int64_t distance = square_root(across * across + along * along);
    const std::int64_t step = stride().raw();
    if (distance <= step) {
      walker_.position = climber_.position;
    } else {
      walker_.position.x += Length::from_raw(saturate(divide_rounded(across * step, distance)));
      walker_.position.y += Length::from_raw(saturate(divide_rounded(along * step, distance)));
    }
    walker_.next = walker_.goal = walker_.tile();
  }

  void hide() {
    if (has_arrived()) {
      become(Activity::hidden);
    } else {
      walk([this] { return walker_.goal; });
    }
  }

  void mimic() {
    if (is(Activity::disguised)) {
      const Tile climber = climber_.tile();
      if (tiles_apart(walker_.next, climber) > kind_.range ||
          !in_line_of_sight(open_, walker_.next, climber)) {
        return;
      }
    }
    become(Activity::chasing);
    walk([this] { return climber_.next; });
  }

  void sprout() {
    if (monster_.timer > Duration{}) {
      return;
    }
    if (is(Activity::sprouting)) {
      become(Activity::standing, kind_.stand);
    } else if (is(Activity::standing)) {
      become(Activity::sunk, kind_.rest);
    } else {
      RandomStream random = stream_for_move(world_.state);
      const auto is_near = [this](Tile tile) {
        return tiles_apart(tile, climber_.tile()) <= kind_.range;
      };
      walker_ = Walker::standing_on(draw_tile(open_, random, is_near).value_or(walker_.next));
      become(Activity::sprouting, kind_.warning);
    }
  }

  const model::World& world_;
  const AscentRules::Monster& kind_;
  const TileSet& open_;
  const Walker& climber_;
  Monster& monster_;
  Walker& walker_;
};

/// A few steps away, and no nearer to the arrival than monsters may begin.
Tile hiding_place(const AscentRules& rules, const Floor& floor, const Monster& monster,
                  RandomStream& random) {
  const Tile start = monster.walker.next;
  const StepCounts steps(floor.open, start);
  const auto suits = [&](Tile tile) {
    return tile != start && steps.to(tile) <= rules.of(monster.kind).range &&
           tiles_apart(tile, floor.arrival) > rules.population.distance;
  };
  return draw_tile(floor.open, random, suits).value_or(start);
}

}  // namespace

void take_first_pose(const AscentRules& rules, const Floor& floor, Monster& monster,
                     RandomStream& random) {
  const AscentRules::Monster& kind = rules.of(monster.kind);
  if (kind.gait == Gait::hide) {
    monster.activity = Activity::hurrying;
    monster.walker.goal = hiding_place(rules, floor, monster, random);
  } else if (kind.gait == Gait::sprout) {
    monster.activity = Activity::sunk;
    monster.timer = Duration::from_raw(random.between(0, kind.rest.raw()));
  } else if (monster.guise) {
    monster.activity = Activity::disguised;
  }
}

void unmask(const model::World& world, Monster& monster) {
  if (!is_in_sight(monster)) {
    Mover(world, monster).become(Activity::standing);
  }
}

void monsters_move(const model::World& world) {
  for (Monster& monster : world.state.ascent.floor.monsters) {
    if (monster.dazed > Duration{}) {
      monster.dazed -= one_tick;
    } else {
      Mover(world, monster).move();
    }
  }
}

}  // namespace cataclysm::ascent
