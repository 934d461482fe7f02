#include <variant>

#include "cataclysm/ascent_figures.hpp"

#include "formats/trace_line.hpp"

namespace cataclysm::formats {
namespace {

struct AscentTeller {
  using Result = std::optional<Line>;

  const Game& game;

  Line line(std::string_view event) const { return {game, event}; }
  Line line(std::string_view event, MonsterId id, MonsterKind kind) const {
    return line(event).with("id", id).with("kind", kind);
  }

  Result operator()(const FloorReached& event) const {
    return line("floor").with("floor", event.floor);
  }
  Result operator()(const MonsterDrawn& event) const {
    return line("drawn", event.id, event.kind).with("x", event.tile.x).with("y", event.tile.y);
  }
  Result operator()(const MonsterStirred& event) const {
    return line("stir", event.id, event.kind)
        .with("activity", event.activity)
        .with("x", event.tile.x)
        .with("y", event.tile.y);
  }
  Result operator()(const FightBegan& event) const {
    return line("fight", event.id, event.kind).with("opening", event.opening);
  }
  Result operator()(const BlowStruck& blow) const {
    return line("blow")
        .with("by", blow.by)
        .with("attack", blow.attack)
        .with("damage", blow.damage)
        .with("critical", blow.critical);
  }
  Result operator()(const FlightTried& flight) const {
    return line("flee").with("escaped", flight.escaped);
  }
  Result operator()(const MonsterSlain& event) const {
    return line("slay", event.id, event.kind).with("xp", event.xp);
  }
  Result operator()(const LevelGained& event) const {
    return line("level").with("level", event.level);
  }
  Result operator()(const TalentTrained& event) const {
    return line("train").with("talent", event.talent);
  }
  Result operator()(const ItemTaken& event) const { return line("take").with("item", event.item); }
  Result operator()(const ItemUsed& event) const { return line("use").with("item", event.item); }
  Result operator()(const ItemDropped& event) const {
    return line("drop").with("item", event.item);
  }
  Result operator()(const auto& /*event*/) const { return std::nullopt; }
};

}  // namespace

std::optional<Line> ascent_line(const Game& game, const Event& event) {
  return std::visit(AscentTeller{game}, event);
}

Line ascent_status(const Game& game) {
  const Ascent& ascent = game.state().ascent;
  const Vitals vitals = vitals_of(*game.rules().ascent, ascent.climber);
  return Line(game, "status")
      .with("floor", ascent.floor.number)
      .with("phase", game.state().phase)
      .with("hp", ascent.climber.hp)
      .with("max_hp", vitals.hp)
      .with("body", vitals.body)
      .with("mind", vitals.mind)
      .with("level", ascent.climber.level)
      .with("xp", ascent.climber.xp)
      .with("score", ascent.score);
}

}  // namespace cataclysm::formats
