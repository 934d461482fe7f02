#include "bots/survey.hpp"

#include <algorithm>

#include "cataclysm/ascent_figures.hpp"

namespace cataclysm::bots {
namespace {

Estimate chance_to_land(Attack attack, const Vitals& attacker) {
  return attack == Attack::punch ? 1 : 1 - Estimate::of(spell_failure(attacker.mind));
}

Estimate mean_damage(const AscentRules& rules, Attack attack, const Vitals& attacker) {
  const Estimate with_criticals = 1 + Estimate::of(attacker.luck) * (rules.fights.critical - 1);
  return damage_of(attack, attacker) * chance_to_land(attack, attacker) * with_criticals;
}

Estimate mean_harm(const AscentRules& rules, const Vitals& foe) {
  const Estimate punches = Estimate::of(rules.fights.punch_bias) * foe.body;
  const Estimate punching = punches / (punches + foe.mind);
  return punching * mean_damage(rules, Attack::punch, foe) +
         (1 - punching) * mean_damage(rules, Attack::spell, foe);
}

/// It counts on no critical hit.
Estimate turns_to_slay(Attack attack, const Vitals& attacker, std::int32_t hp) {
  const std::int32_t damage = damage_of(attack, attacker);
  const std::int32_t hits = (hp + damage - 1) / damage;
  return hits / chance_to_land(attack, attacker);
}

bool is_threat(const Sighting& monster) {
  return !monster.dazed;
}

}  // namespace

bool is_among(std::span<const std::string> ids, const std::string& id) {
  return ids.empty() || std::find(ids.begin(), ids.end(), id) != ids.end();
}

Survey::Survey(const AscentView& view)
    : view_(view),
      monsters_(view.monsters()),
      here_(view.climber().walker.next),
      steps_(view.open(), here_),
      foe_(view.foe()) {
  if (foe_) {
    return;
  }
  const auto distance = [this](const Sighting& seen) { return steps_to(tile_at(seen.position)); };
  for (const Sighting& monster : monsters_) {
    if (is_threat(monster) && (!foe_ || distance(monster) < distance(*foe_))) {
      foe_ = monster;
    }
  }
}

std::int32_t Survey::steps_to(Tile tile) const {
  return steps_.to(tile).value_or(tiles_apart(here_, tile));
}

Odds Survey::odds() const {
  if (!foe_) {
    return {};
  }
  const AscentRules& rules = view_.rules();
  const std::int32_t level = monster_level_on(rules, view_.floor());
  const Vitals own = vitals_of(rules, view_.climber());
  const Vitals foe = vitals_of(rules, foe_->kind, level);
  const std::int32_t hardest =
      std::max(damage_of(Attack::punch, foe), damage_of(Attack::spell, foe));
  Odds odds{.foe_hp = std::max(foe.hp - foe_->wounds, 1),
            .xp = xp_for_slaying(rules, foe_->kind, level),
            .foe_is_faster = foe.speed > own.speed,
            .harm = mean_harm(rules, foe),
            .worst_blow = hardest * rules.fights.critical};
  const Estimate leads = odds.foe_is_faster ? Estimate::of(own.luck) : 1 - Estimate::of(foe.luck);
  const auto cost_of = [&](Estimate turns) {
    return std::max<Estimate>(turns - leads, 0) * odds.harm;
  };
  const Estimate free_casts = view_.has_opening() ? 1 : 0;
  odds.cost[Attack::punch] = cost_of(turns_to_slay(Attack::punch, own, odds.foe_hp));
  odds.cost[Attack::spell] = cost_of(turns_to_slay(Attack::spell, own, odds.foe_hp) - free_casts);
  const Estimate escape = Estimate::of(own.luck) * Estimate::of(rules.fights.flee);
  odds.cost_of_flight = cost_of(1 / std::clamp<Estimate>(escape, Estimate::percent(1), 1));
  return odds;
}

std::optional<Loot> Survey::nearest_find(std::span<const std::string> ids) const {
  std::optional<Loot> nearest;
  for (const Loot& find : view_.finds()) {
    if (!find.dropped && is_among(ids, view_.rules().of(find.kind).name) &&
        (!nearest || steps_to(find.tile) < steps_to(nearest->tile))) {
      nearest = find;
    }
  }
  return nearest;
}

TileSet Survey::safe_tiles() const {
  TileSet safe = view_.open();
  for (const Sighting& monster : monsters_) {
    const Tile tile = tile_at(monster.position);
    if (is_threat(monster)) {
      safe.erase(tile);
    }
  }
  safe.insert(here_);
  return safe;
}

/// The climber takes the shortest way to a tile, so a chosen way is given one straight at a time.
std::optional<Tile> Survey::first_leg(const TileSet& safe, Tile goal) const {
  const std::optional<Tiles> path = find_path(safe, here_, goal);
  if (!path) {
    return std::nullopt;
  }
  const auto is_off_line = [this](Tile tile) { return tile.x != here_.x && tile.y != here_.y; };
  const Tile* const bend = std::find_if(path->begin(), path->end(), is_off_line);
  return bend == path->begin() ? here_ : *(bend - 1);
}

std::optional<Tile> Survey::safe_step() const {
  return first_leg(safe_tiles(), view_.ladder());
}

std::optional<Tile> Survey::refuge() const {
  if (!foe_) {
    return std::nullopt;
  }
  const TileSet safe = safe_tiles();
  const StepCounts own_steps(safe, here_);
  const StepCounts foe_steps(view_.open(), tile_at(foe_->position));
  Tile best = here_;
  for (const Tile tile : safe.tiles()) {
    if (own_steps.to(tile) && foe_steps.to(tile) > foe_steps.to(best)) {
      best = tile;
    }
  }
  return best == here_ ? std::nullopt : first_leg(safe, best);
}

}  // namespace cataclysm::bots
