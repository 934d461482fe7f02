#include "cataclysm/trace.hpp"

#include <optional>
#include <utility>

#include "cataclysm/inspect.hpp"

#include "formats/json/node.hpp"
#include "model/state_fields.hpp"

namespace cataclysm {
namespace {

class Line {
 public:
  Line(const Game& game, std::string_view event) : rules_(&game.rules()) {
    with("tick", game.state().tick).with_text("event", event);
  }

  template <class T>
  Line& with(std::string_view key, T value) {
    if constexpr (model::Named<T>) {
      return with_text(key, model::text_of(*rules_, value));
    } else {
      object_.add(key, json::Node::of_digits(model::text_of(*rules_, value)));
      return *this;
    }
  }

  Line& with_text(std::string_view key, std::string_view text) {
    object_.add(key, json::Node::of_text(text));
    return *this;
  }

  std::string text() const { return json::to_line(object_); }

 private:
  const Rules* rules_;
  json::Node object_ = json::Node::object();
};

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
        .with("x", raider.x);
  }
  Result operator()(const SpellCast& cast) const { return line("cast").with("spell", cast.spell); }
  Result operator()(const RaiderHit& hit) const {
    return line("hit").with("id", hit.id).with("source", hit.source).with("damage", hit.damage);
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
  Result operator()(const auto& /*event*/) const { return std::nullopt; }
};

std::string status_line(const Game& game) {
  const State& state = game.state();
  return Line(game, "status")
      .with("day", state.day)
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
      .with("potions", state.stock.potions)
      .text();
}

std::string end_line(const Game& game, Outcome outcome) {
  return Line(game, "end")
      .with("outcome", outcome)
      .with("days", game.state().days_survived())
      .with("banished", game.state().banished)
      .with_text("hash", to_string(game.hash()))
      .text();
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
