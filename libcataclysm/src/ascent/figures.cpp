#include <algorithm>

#include "cataclysm/ascent_figures.hpp"

#include "core/arithmetic.hpp"
#include "model/limits.hpp"

namespace cataclysm {

Chance spell_failure(std::int32_t mind) {
  return Chance::from_raw(saturate(divide_rounded(std::int64_t{2} * Chance::scale, mind + 2)));
}

Vitals vitals_of(const AscentRules& rules, const Climber& climber) {
  Vitals vitals = rules.climber;
  vitals.body += climber.trained[Talent::body] + climber.boost[Talent::body];
  vitals.mind += climber.trained[Talent::mind] + climber.boost[Talent::mind];
  vitals.hp += rules.levels.hp * (climber.level - 1);
  for (const Carried& carried : climber.pack) {
    vitals.luck += rules.of(carried.kind).luck;
    vitals.speed += rules.of(carried.kind).speed;
  }
  vitals.luck = std::clamp(vitals.luck, Chance{}, Chance::whole(1));
  vitals.speed = std::clamp(vitals.speed, rules.moving.least_speed, model::max_walking_speed);
  return vitals;
}

// Its points go to each talent in turn, the better one first.
Vitals vitals_of(const AscentRules& rules, MonsterKind kind, std::int32_t level) {
  Vitals vitals = rules.of(kind).vitals;
  const std::int32_t points = level - 1;
  const std::int32_t to_body = (points + (vitals.body >= vitals.mind ? 1 : 0)) / 2;
  vitals.body += to_body;
  vitals.mind += points - to_body;
  vitals.hp += rules.monster_levels.hp * points;
  return vitals;
}

std::int32_t xp_for_slaying(const AscentRules& rules, MonsterKind kind, std::int32_t level) {
  return grown(rules.of(kind).xp, rules.monster_levels.xp, level - 1);
}

std::int32_t xp_for_level(const AscentRules& rules, std::int32_t level) {
  return grown(rules.levels.first, rules.levels.more, level - 1);
}

std::int32_t monster_level_on(const AscentRules& rules, std::int32_t floor) {
  const AscentRules::MonsterLevels& levels = rules.monster_levels;
  if (floor < levels.first_floor) {
    return 1;
  }
  return std::min(2 + (floor - levels.first_floor) / levels.floors_each, Climber::max_level);
}

std::int32_t places_of(const AscentRules& rules, const Climber& climber) {
  std::int32_t places = rules.places;
  for (const Carried& carried : climber.pack) {
    places += rules.of(carried.kind).places;
  }
  return std::min(places, static_cast<std::int32_t>(Climber::max_places));
}

}  // namespace cataclysm
