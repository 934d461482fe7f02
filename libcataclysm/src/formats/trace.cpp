#include "cataclysm/trace.hpp"

#include <optional>
#include <utility>

#include "cataclysm/inspect.hpp"

#include "formats/trace_line.hpp"

namespace cataclysm {
namespace {

using formats::Line;

/// The line for each event that has one.
struct Teller {
  using Result = std::optional<Line>;

  const Game& game;

  Line line(std::string_view event) const { return {game, event}; }

  Result operator()(const WorkDone& done) const { return line("work").with("action", done.work); }
  Result operator()(const NightFell& night) const {
    return night.raid ? line("night").with("kind", *night.raid)
                      : line("night").with_text("kind", "quiet");
  }
  Result operator()(const RaiderEntered& raider) const {
    return line("spawn")
        .with("id", raider.id)
        .with("kind", raider.kind)
        .with("hp", raider.hp)
        .with("x", raider.x)
        .with("trait", raider.trait);
  }
  Result operator()(const SpellCast& cast) const { return line("cast").with("spell", cast.spell); }
  Result operator()(const RaiderHit& hit) const {
    Line told =
        line("hit").with("id", hit.id).with("source", hit.source).with("damage", hit.damage);
    return game.rules().campaign ? told.with("manner", hit.manner).with("critical", hit.critical)
                                 : told;
  }
  Result operator()(const RaiderBanished& raider) const {
    return line("banish").with("id", raider.id);
  }
  Result operator()(const StrikeLanded& strike) const {
    return line("strike")
        .with("id", strike.id)
        .with("target", strike.target)
        .with("damage", strike.damage);
  }
  Result operator()(const PotionDrunk& /*event*/) const { return line("drink"); }
  Result operator()(const Dawned& /*event*/) const { return line("dawn"); }
  Result operator()(const HexThrown& hex) const {
    return line("hex").with("id", hex.id).with("high", hex.high);
  }
  Result operator()(const auto& event) const {
    if (Result told = formats::campaign_line(game, event)) {
      return told;
    }
    return formats::ascent_line(game, event);
  }
};

std::string status_line(const Game& game) {
  if (game.rules().is_ascent() || is_inside_tower(game.state().phase)) {
    return formats::ascent_status(game).text();
  }
  const State& state = game.state();
  Line line(game, "status");
  line.with("day", state.day)
      .with("phase", state.phase)
      .with("actions", state.actions)
      .with("life", state.wizard.life)
      .with("mana", state.wizard.mana)
      .with("tower", state.tower.integrity)
      .with("sanity", state.wizard.sanity)
      .with("ward", state.tower.ward)
      .with("herbs", state.stock.herbs)
      .with("dust", state.stock.dust)
      .with("stone", state.stock.stone)
      .with("lore", state.stock.lore)
      .with("potions", state.stock.potions);
  if (game.rules().campaign) {
    line.with("map", state.campaign.map)
        .with("plays", state.campaign.plays)
        .with("shards", state.campaign.shards);
  }
  return line.text();
}

std::string end_line(const Game& game, Outcome outcome) {
  const State& state = game.state();
  Line line(game, "end");
  line.with("outcome", outcome);
  if (game.rules().is_ascent()) {
    line.with("floor", state.ascent.floor.number).with("slain", state.ascent.slain);
  } else {
    line.with("days", state.days_survived()).with("banished", state.banished);
  }
  return line.with_text("hash", to_string(game.hash())).text();
}

}  // namespace

Tracer::Tracer(const Game& game, Output output) : output_(std::move(output)) {
  output_(status_line(game));
}

void Tracer::end_stalled(const Game& game) {
  output_(end_line(game, Outcome::stalled));
}

void Tracer::flush(const Game& game) {
  bool told = false;
  for (const Event& event : pending_.events()) {
    if (const std::optional<Line> line = std::visit(Teller{game}, event)) {
      output_(line->text());
      told = true;
    }
  }
  pending_.clear();
  if (told) {
    output_(status_line(game));
  }
  if (game.awaits() == Awaits::nothing) {
    output_(end_line(game, game.state().outcome));
  }
}

}  // namespace cataclysm
