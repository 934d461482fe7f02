#include <cstdint>
#include <string_view>

#include "cataclysm/ascent_state.hpp"

#include "formats/rules_visitor.hpp"

// The keys of Ascent's figures.

namespace cataclysm::formats {
namespace {

constexpr std::size_t longest_passage = 48;
constexpr std::size_t widest_room = 6;
constexpr std::size_t highest_critical = 10;

constexpr Range<std::int32_t> points = range::counts<0, 1000>;
constexpr Range<std::int32_t> positive_points = range::counts<1, 1000>;
constexpr Range<std::int32_t> tiles = range::counts<0, floor_side>;
constexpr Range<std::int32_t> places = range::counts<0, Climber::max_places>;
constexpr Range<Amount> speed{{}, model::max_walking_speed};
constexpr Range<Amount> factor{{}, Amount::whole(100)};

void visit_figures(RulesVisitor& v, Vitals& vitals) {
  v.figure("body", vitals.body, positive_points, "BODY, which is the damage of a punch");
  v.figure("mind", vitals.mind, positive_points, "MIND, which makes a spell stronger and surer");
  v.figure("speed", vitals.speed, speed,
           "A multiple of the pace. The faster side of a fight usually acts first");
  v.figure("luck", vitals.luck, range::chance,
           "The chance of a critical hit, and of acting before a faster foe");
  v.figure("hp", vitals.hp, positive_points, "HP at level 1");
}

void visit_figures(RulesVisitor& v, AscentRules::Digging& digging) {
  constexpr Range<Weight> some_weight{Weight::from_raw(1), model::max_weight};
  constexpr Range<std::int32_t> length = range::counts<1, longest_passage>;
  constexpr Range<std::int32_t> side = range::counts<2, widest_room>;
  v.figure("straight_on", digging.straight_on, some_weight,
           "How much likelier the digger is to keep its heading than to take a given turn");
  v.figure("shortest_corridor", digging.shortest_corridor, length,
           "A floor whose main corridor has fewer tiles is dug again");
  v.figure("shortest_branch", digging.shortest_branch, length, "The same for its branch");
  v.figure("room_chance", digging.room_chance, range::chance,
           "The chance, at each tile, that the digger tries to open a room");
  v.figure("smallest_room", digging.smallest_room, side, "The least tiles along a room's side");
  v.figure("largest_room", digging.largest_room, side, "The most");
  v.check(digging.smallest_room <= digging.largest_room,
          "smallest_room must not be more than largest_room");
}

void visit_figures(RulesVisitor& v, AscentRules::Moving& moving) {
  // No two walkers can then pass each other in a tick.
  constexpr Range<Speed> pace{Speed::whole(1), Speed::whole(10)};
  constexpr Range<Length> reach{Length::from_raw(Length::scale / 2), Length::whole(1)};
  constexpr Range<Amount> some_speed{Amount::from_raw(Amount::scale / 100), speed.high};
  v.figure("pace", moving.pace, pace, "Tiles a second at speed 1");
  v.figure("reach", moving.reach, reach, "How near a monster must be for a fight to begin");
  v.figure("least_speed", moving.least_speed, some_speed,
           "The climber's speed, however laden the pack");
}

void visit_figures(RulesVisitor& v, AscentRules::Population& population) {
  v.figure("first", population.first, factor, "Monsters on floor 1");
  v.figure("more", population.more, factor,
           "More for each floor above it. The sum is rounded down");
  v.figure("most", population.most, range::counts<0, Floor::max_monsters>,
           "The most that a floor begins with");
  v.figure("distance", population.distance, tiles,
           "They begin more than this many tiles from the climber, wherever there is room");
}

void visit_figures(RulesVisitor& v, AscentRules::MonsterLevels& levels) {
  v.figure("first_floor", levels.first_floor, range::positive_count,
           "The first floor whose monsters are of level 2");
  v.figure("floors_each", levels.floors_each, range::positive_count,
           "Floors from one level to the next");
  v.figure("hp", levels.hp, points, "HP that each level adds, besides a point of BODY or MIND");
  v.figure("xp", levels.xp, points, "More XP for slaying it, for each level");
}

void visit_figures(RulesVisitor& v, AscentRules::Fights& fights) {
  v.figure("critical", fights.critical, range::counts<1, highest_critical>,
           "What a critical hit multiplies damage by");
  v.figure("flee", fights.flee, factor, "The chance to flee, as a multiple of luck");
  v.figure("daze", fights.daze, range::positive_duration,
           "How long a monster neither moves nor fights after a flight");
  v.figure("punch_bias", fights.punch_bias, factor,
           "Monsters punch and cast in the ratio of this times their BODY to their MIND");
  v.flag("opening_cast", fights.opening_cast,
         "Whether the first spell at a monster that was seen first takes no turn");
}

void visit_figures(RulesVisitor& v, AscentRules::Levels& levels) {
  v.figure("first", levels.first, positive_points, "XP for level 2");
  v.figure("more", levels.more, points, "How much more each level takes than the last");
  v.figure("hp", levels.hp, points, "What each level adds to HP and to its maximum");
}

void visit_gait(RulesVisitor& v, AscentRules::Monster& monster) {
  v.choice("gait", monster.gait, "How it moves");
  v.sparse_figure("rush", monster.rush, speed,
                  "Its speed while it chases or hurries, if that is not its usual one");
  v.sparse_figure("range", monster.range, tiles,
                  "In tiles: how far it sees (watch, mimic), goes to hide (hide), or may sprout "
                  "from the climber (sprout)");
  v.sparse_figure("rest_chance", monster.rest_chance, range::chance,
                  "The chance that it roosts at a wall (flit)");
  v.sparse_figure("rest", monster.rest, range::duration,
                  "How long it roosts (flit) or stays sunk (sprout)");
  v.sparse_figure("warning", monster.warning, range::duration,
                  "How long its tile shows before it stands there (sprout)");
  v.sparse_figure("stand", monster.stand, range::duration, "How long it stands (sprout)");
}

void visit_figures(RulesVisitor& v, AscentRules::Monster& monster) {
  constexpr Range<Weight> signed_weight{-model::max_weight, model::max_weight};
  visit_figures(v, monster.vitals);
  v.figure("xp", monster.xp, points, "XP for slaying it at level 1");
  v.sparse_figure("first_floor", monster.first_floor, range::positive_count,
                  "The lowest floor that it lives on", 1);
  v.figure("weight", monster.weight, range::weight,
           "Its share of that floor's monsters, relative to the other kinds");
  v.sparse_figure("weight_per_floor", monster.weight_per_floor, signed_weight,
                  "Added to its weight on each floor above that");
  v.flag("banned", monster.banned, "Whether it never appears");
  visit_gait(v, monster);
}

void visit_figures(RulesVisitor& v, AscentRules::Item& item) {
  constexpr Range<Chance> signed_chance{Chance::whole(-1), Chance::whole(1)};
  constexpr Range<Amount> signed_speed{-speed.high, speed.high};
  v.figure("weight", item.weight, range::weight, "Its share of finds, relative to the other items");
  v.sparse_figure("heal", item.heal, points, "HP that using it restores");
  v.sparse_figure("body", item.boost[Talent::body], points,
                  "BODY that using it adds, until the end of the next fight");
  v.sparse_figure("mind", item.boost[Talent::mind], points, "The same for MIND");
  v.sparse_figure("luck", item.luck, signed_chance, "Added to luck while it is carried");
  v.sparse_figure("speed", item.speed, signed_speed, "Added to speed while it is carried");
  v.sparse_figure("places", item.places, places,
                  "Places that it adds to the pack. It takes one itself");
  v.sparse_figure("score", item.score, points, "Score for each ladder that it is carried up");
  v.flag("clings", item.clings, "Whether it cannot be dropped on the floor where it was taken");
  v.flag("banned", item.banned, "Whether it is never found");
  v.flag("granted", item.granted, "Whether a run starts with one, if it fits");
  v.check(item.places == 0 || (item.heal == 0 && !item.boosts()),
          "an item that adds places cannot also be used up; drop places, or heal, body and mind");
}

void visit_lingering(RulesVisitor& v, AscentRules& ascent) {
  AscentRules::Lingering& lingering = ascent.lingering;
  v.reference("monster", lingering.monster, ascent.monsters, "The kind that comes");
  v.figure("after", lingering.after, range::positive_duration,
           "Time on a floor until the first. Fights do not count");
  v.figure("every", lingering.every, range::positive_duration, "Time from each to the next");
  v.figure("levels", lingering.levels, points, "How many levels each has over the last");
}

}  // namespace

void visit_ascent(RulesVisitor& v, AscentRules& ascent) {
  const auto section = [&v](std::string_view key, auto& part, std::string_view meaning) {
    v.section(key, meaning, [&] { visit_figures(v, part); });
  };
  v.sparse_figure("first_floor", ascent.first_floor, range::positive_count,
                  "The floor that a run starts on, at level 1", 1);
  v.figure("places", ascent.places, places, "How many items the pack holds");
  v.figure("floor_score", ascent.floor_score, points, "Score for each ladder");
  section("climber", ascent.climber, "What the climber begins with");
  section("digging", ascent.digging, "How floors are carved");
  section("moving", ascent.moving, "How fast everyone walks, and when they meet");
  section("population", ascent.population, "How many monsters a floor begins with");
  section("monster_levels", ascent.monster_levels, "How monsters grow on higher floors");
  section("fights", ascent.fights, "What luck does in a fight, and how monsters choose");
  section("levels", ascent.levels, "How the climber grows");
  v.entries("monsters", ascent.monsters, "The kinds of monster, by name",
            [&](auto& monster) { visit_figures(v, monster); });
  v.entries("items", ascent.items, "The kinds of item, by name. Each floor has one",
            [&](auto& item) { visit_figures(v, item); });
  v.section("lingering", "What comes for a climber who stays on a floor",
            [&] { visit_lingering(v, ascent); });
}

}  // namespace cataclysm::formats
