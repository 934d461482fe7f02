#include "narration/narrator.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include <fmt/core.h>

#include "cataclysm/ascent_figures.hpp"

namespace cataclysm::narration {
namespace {

constexpr std::string_view name_gap = "{name}";
/// A line is left this long to be read before a mere stirring replaces it.
constexpr Duration reading_time = Duration::whole(4);
constexpr int blows_between_lines = 4;
constexpr int occasions_per_stale_line = 3;
/// HP is low at this fraction of its maximum.
constexpr std::int32_t low_hp_divisor = 3;

std::string filled(std::string line, std::string_view name) {
  if (const std::size_t gap = line.find(name_gap); gap != std::string::npos) {
    line.replace(gap, name_gap.size(), name);
  }
  return line;
}

/// The rest are either too slight to mention, or are a monster's going into hiding.
bool is_worth_a_line(Activity activity) {
  return activity == Activity::chasing || activity == Activity::roosting ||
         activity == Activity::sprouting;
}

bool is_badly_hurt(const Game& game) {
  const Climber& climber = game.state().ascent.climber;
  return climber.hp * low_hp_divisor <= vitals_of(game.rules().ascent.value(), climber).hp;
}

bool is_pack_full(const Game& game) {
  const Climber& climber = game.state().ascent.climber;
  return std::cmp_greater_equal(climber.pack.size(),
                                places_of(game.rules().ascent.value(), climber));
}

/// If it does not, the round that is being told ends it, and the ending has the line.
bool fight_goes_on(const Game& game) {
  return game.state().phase == Phase::fight;
}

Duration time_on_floor(const Game& game) {
  return game.state().ascent.floor.time;
}

}  // namespace

Narrator::Narrator(const Game& game)
    : script_(ascent_script()), shuffle_(index_of(game.state().seed)) {}

std::optional<std::string> Narrator::hear(const Event& event, const Game& game) {
  if (!game.rules().ascent) {
    return std::nullopt;
  }
  const auto answer = [&](const auto& happening) -> Line {
    if constexpr (requires { this->on(happening, game); }) {
      return on(happening, game);
    } else {
      return std::nullopt;
    }
  };
  Line line = std::visit(answer, event);
  if (line) {
    spoke_at_ = time_on_floor(game);
  }
  return line;
}

std::string Narrator::greet(const Game& game) {
  spoke_at_ = time_on_floor(game);
  if (const std::optional<Sighting> foe = game.ascent().value().foe()) {
    return say(about(foe->kind, "met", game));
  }
  return arrive_on(game.state().ascent.floor.number);
}

std::string Narrator::recall(ItemKind item, const Game& game) const {
  const Topic topic = about(item, "taken", game);
  return filled(script_.at(topic.set).front(), topic.name);
}

std::string Narrator::arrive_on(std::int32_t floor) {
  stirred_.clear();
  spilt_at_.reset();
  const Lines& promises = script_.at("trapdoor.by_floor");
  const bool is_new = floors_greeted_.insert(floor).second;
  const bool has_its_own = is_new && floor >= 1 && std::cmp_less_equal(floor, promises.size());
  const std::string promise = has_its_own ? promises[static_cast<std::size_t>(floor - 1)]
                                          : say({.set = "trapdoor.otherwise"});
  return fmt::format("{} {}", script_.at("trapdoor.refrain").front(), promise);
}

Narrator::Line Narrator::on(const FloorReached& reached, const Game& game) {
  return is_inside_tower(game.state().phase) ? Line(arrive_on(reached.floor)) : std::nullopt;
}

Narrator::Line Narrator::on(const MonsterDrawn& drawn, const Game& game) {
  // One that hides may be hidden already, and even its name would give it away.
  const AscentView::Sightings seen = game.ascent().value().monsters();
  const bool is_seen = std::any_of(seen.begin(), seen.end(),
                                   [&drawn](const Sighting& one) { return one.id == drawn.id; });
  return is_seen ? Line(say(about(drawn.kind, "drawn", game))) : std::nullopt;
}

Narrator::Line Narrator::on(const MonsterStirred& stirred, const Game& game) {
  if (!is_worth_a_line(stirred.activity) || time_on_floor(game) - spoke_at_ < reading_time ||
      !stirred_.insert(stirred.kind).second) {
    return std::nullopt;
  }
  return remark(about(stirred.kind, "stirs", game));
}

Narrator::Line Narrator::on(const FightBegan& fight, const Game& game) {
  blows_to_let_pass_ = 0;
  const Topic meeting = about(fight.kind, "met", game);
  return fight.opening ? remark_on_either(meeting, moment("opening")) : remark(meeting);
}

Narrator::Line Narrator::on(const BlowStruck& blow, const Game& game) {
  foe_ = blow.foe;
  if (!fight_goes_on(game)) {
    return std::nullopt;
  }
  const bool hurts = blow.by == Fighter::monster && blow.damage > 0;
  warned_of_wounds_ = warned_of_wounds_ && is_badly_hurt(game);
  Line line;
  if (hurts && is_badly_hurt(game) && !std::exchange(warned_of_wounds_, true)) {
    line = say(moment("low_hp"));
  } else if (blows_to_let_pass_ > 0) {
    --blows_to_let_pass_;
  } else if (const std::optional<Topic> topic = topic_of(blow, game)) {
    line = remark(*topic);
  }
  if (line) {
    blows_to_let_pass_ = blows_between_lines;
  }
  return line;
}

std::optional<Narrator::Topic> Narrator::topic_of(const BlowStruck& blow, const Game& game) const {
  const bool is_own = blow.by == Fighter::climber;
  if (blow.attack == Attack::spell && blow.damage == 0) {
    return moment(is_own ? "fizzled" : "foe_fizzled");
  }
  if (blow.critical) {
    return moment(is_own ? "critical" : "foe_critical");
  }
  return is_own ? std::nullopt : std::optional(about(blow.foe, "strikes", game));
}

Narrator::Line Narrator::on(const FlightTried& flight, const Game& game) {
  blows_to_let_pass_ = blows_between_lines;
  return remark(flight.escaped ? about(flight.foe, "fled", game) : moment("cornered"));
}

Narrator::Line Narrator::on(const MonsterSlain& slain, const Game& game) {
  const bool level_follows = game.state().phase == Phase::level_up;
  return level_follows ? std::nullopt : remark(about(slain.kind, "slain", game));
}

Narrator::Line Narrator::on(const LevelGained& gained, const Game& game) {
  const bool another_follows = gained.level < game.state().ascent.climber.level;
  return another_follows ? std::nullopt : Line(say(moment("level")));
}

Narrator::Line Narrator::on(const TalentTrained& trained, const Game& /*game*/) {
  return remark(moment(key_of(trained.talent)));
}

Narrator::Line Narrator::on(const ItemTaken& taken, const Game& game) {
  const Topic taking = about(taken.item, "taken", game);
  return is_pack_full(game) ? remark_on_either(taking, moment("pack_filled")) : remark(taking);
}

Narrator::Line Narrator::on(const ItemUsed& used, const Game& game) {
  blows_to_let_pass_ = blows_between_lines;
  return remark(about(used.item, "used", game));
}

Narrator::Line Narrator::on(const ItemDropped& dropped, const Game& game) {
  // What falls out with a bag gets no line of its own.
  if (spilt_at_ == time_on_floor(game)) {
    return std::nullopt;
  }
  if (game.rules().of(dropped.item).places > 0) {
    spilt_at_ = time_on_floor(game);
  }
  return remark(about(dropped.item, "dropped", game));
}

Narrator::Line Narrator::on(const Refused& refused, const Game& /*game*/) {
  switch (refused.reason) {
    case Refusal::pack_full:
      return say(moment("pack_full"));
    case Refusal::clings:
      return say(moment("clings"));
    case Refusal::unhurt:
      return say(moment("unhurt"));
    case Refusal::cannot_be_used:
      return say(moment("cannot_be_used"));
    default:
      return std::nullopt;
  }
}

Narrator::Line Narrator::on(const RunEnded& /*ended*/, const Game& game) {
  return game.rules().is_ascent() && foe_ ? Line(say(about(*foe_, "kills", game))) : std::nullopt;
}

Narrator::Line Narrator::on(const ClimbEnded& ended, const Game& /*game*/) {
  warned_of_wounds_ = false;
  if (ended.fell) {
    return say(moment("fell"));
  }
  return say(moment(ended.shards > 0 ? "climbed_with_gold" : "climbed"));
}

Narrator::Topic Narrator::moment(std::string_view occasion) {
  return {.set = fmt::format("moments.{}", occasion)};
}

Narrator::Topic Narrator::about(MonsterKind kind, std::string_view occasion,
                                const Game& game) const {
  return own_or_plain("monsters", game.rules().of(kind).name, occasion);
}

Narrator::Topic Narrator::about(ItemKind kind, std::string_view occasion, const Game& game) const {
  return own_or_plain("items", game.rules().of(kind).name, occasion);
}

Narrator::Topic Narrator::own_or_plain(std::string_view group, std::string name,
                                       std::string_view occasion) const {
  std::string set = fmt::format("{}.{}.{}", group, name, occasion);
  if (!script_.contains(set)) {
    set = fmt::format("{}.any.{}", group, occasion);
  }
  std::replace(name.begin(), name.end(), '_', ' ');
  return {std::move(set), std::move(name)};
}

std::string Narrator::say(const Topic& topic) {
  const Lines& lines = script_.at(topic.set);
  Tally& tally = tallies_[topic.set];
  const std::size_t turn = tally.told % lines.size();
  tally = {.told = tally.told + 1};
  const std::size_t others = lines.size() - 1;
  const std::size_t index = turn == 0 ? 0 : 1 + (shuffle_ % others + turn) % others;
  return filled(lines[index], topic.name);
}

Narrator::Line Narrator::remark(const Topic& topic) {
  Tally& tally = tallies_[topic.set];
  const bool is_used_up = tally.told >= script_.at(topic.set).size();
  if (is_used_up && ++tally.passed < occasions_per_stale_line) {
    return std::nullopt;
  }
  return say(topic);
}

Narrator::Line Narrator::remark_on_either(const Topic& topic, const Topic& aside) {
  if (tallies_.contains(topic.set) && !tallies_.contains(aside.set)) {
    return say(aside);
  }
  const Line line = remark(topic);
  return line ? line : remark(aside);
}

}  // namespace cataclysm::narration
