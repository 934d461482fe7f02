#include <algorithm>
#include <string_view>
#include <vector>

#include "formats/rules_visitor.hpp"

// The keys of the vocabulary that all of Campaign's pieces are written in.

namespace cataclysm::formats {
namespace {

constexpr EnumArray<Stat, std::string_view> stat_meanings{{
    "Percent more damage for a sentry",
    "Percent more shots a second",
    "Percent more range",
    "More chance of a critical hit, in points of percent",
    "More raiders that each shot passes into",
    "Percent more radius for splashes",
    "More raiders that lightning leaps to",
    "Percent more damage for each second that it has held its fire",
    "Percent more damage for each other sentry of its family that stands",
    "Percent more effect from the modifiers of its boons",
    "Percent more experience",
    "Percent more damage for spells",
    "Percent more mana that spells cost",
    "Percent more mana regained",
    "Percent more running speed",
    "More Life when full",
    "More integrity when the tower is whole",
    "The percentage of blows to the wizard that ward takes",
    "Percent more ward from every source",
    "More of the ward that lasts through dawn, in points of percent",
    "More plays in each turn",
    "More cards drawn in each turn",
    "More actions each day",
    "Percent more shards earned",
    "Percent higher prices in the shop",
    "Percent more hit points for raiders",
    "Percent more speed for raiders",
    "Percent more damage from raiders",
    "Less damage that a raider takes from each hit",
    "The percentage of its hit points that a raider regains each second, unless poisoned",
    "How many hits a raider ignores",
}};

constexpr EnumArray<Trigger, std::string_view> trigger_meanings{{
    "Effects of each shot or pulse",
    "Effects of each hit by a sentry, its splashes and its lightning",
    "Effects of each critical hit",
    "Effects of a sentry's banishing a raider or, in a trait, of the raider's own banishing",
    "Effects of each hit by a spell",
    "Effects of each strike on the tower or its ward",
    "Effects as each wave begins",
    "Effects at each dawn",
}};

constexpr EnumArray<EffectKind, std::string_view> effect_meanings{{
    "More damage to the raider",
    "Damage each second, which stacks, and passes shields and armour",
    "Damage to the raiders round it",
    "Damage that leaps from raider to raider",
    "Slows the raider. The strongest slowing holds",
    "Throws the raider back, and breaks its wind-up",
    "More fire rate for a while. The strongest haste holds",
    "More damage until dawn, which stacks",
    "Adds ward",
    "Restores mana",
    "Restores Life",
    "Mends the tower",
    "Earns shards",
    "The raider leaves smaller ones behind",
    "The raider stuns the sentries near it",
}};

bool may_have(Holder holder, Stat stat) {
  return holder != Holder::raider || is_raider_stat(stat);
}

bool may_have(Holder holder, Trigger trigger) {
  return holder != Holder::raider || trigger == Trigger::banish;
}

bool may_have(Holder holder, Trigger trigger, EffectKind kind) {
  if (holder == Holder::raider || is_raiders_own(kind)) {
    return holder == Holder::raider && is_raiders_own(kind);
  }
  // No raider is about at the start of a wave, and dawn ends haste and growth.
  if (trigger == Trigger::wave || trigger == Trigger::dawn) {
    return !acts_on_raiders(kind) && (trigger == Trigger::wave || !acts_on_sentry(kind));
  }
  return true;
}

bool has_strength(EffectKind kind) {
  return kind <= EffectKind::lightning || (kind >= EffectKind::ward && kind <= EffectKind::shards);
}

void visit_strength(RulesVisitor& v, Effect& effect, Trigger trigger) {
  v.sparse_figure("amount", effect.amount, range::points, "Its strength, before its share");
  if (trigger != Trigger::wave && trigger != Trigger::dawn) {
    v.sparse_figure("share", effect.share, range::amount,
                    "More strength: this percentage of the damage that set it off");
  }
}

void visit_details(RulesVisitor& v, Effect& effect) {
  const auto duration = [&] {
    v.figure("duration", effect.duration, range::positive_duration, "How long it lasts");
  };
  const auto distance = [&](std::string_view meaning) {
    v.figure("distance", effect.distance, range::length, meaning);
  };
  const auto count = [&](std::string_view meaning) {
    v.figure("count", effect.count, range::counts<1, model::max_leaps>, meaning);
  };
  switch (effect.kind) {
    case EffectKind::poison:
      duration();
      break;
    case EffectKind::splash:
      distance("Its radius");
      break;
    case EffectKind::lightning:
      count("How many raiders it leaps to");
      distance("The longest leap");
      break;
    case EffectKind::slow:
      v.figure("percent", effect.percent, range::percent, "Percent less speed");
      duration();
      break;
    case EffectKind::knockback:
      distance("How far");
      break;
    case EffectKind::haste:
      v.figure("percent", effect.percent, range::amount, "Percent more fire rate");
      duration();
      break;
    case EffectKind::empower:
      v.figure("percent", effect.percent, range::amount, "Percent more damage");
      break;
    case EffectKind::split:
      count("How many it leaves");
      v.figure("percent", effect.percent, range::percent,
               "The percentage of its hit points that each has");
      break;
    case EffectKind::stun:
      distance("Its radius");
      duration();
      break;
    default:
      break;
  }
}

void visit_effect(RulesVisitor& v, std::vector<Effect>& effects, Trigger trigger, EffectKind kind) {
  const auto found = std::find_if(effects.begin(), effects.end(),
                                  [kind](const Effect& effect) { return effect.kind == kind; });
  v.sparse_section(key_of(kind), found != effects.end(), effect_meanings[kind], [&] {
    Effect& effect = found != effects.end() ? *found : effects.emplace_back(Effect{.kind = kind});
    v.sparse_figure("chance", effect.chance, range::chance, "The chance that it happens",
                    Chance::whole(1));
    if (has_strength(kind)) {
      visit_strength(v, effect, trigger);
    }
    visit_details(v, effect);
  });
}

void visit_trigger(RulesVisitor& v, std::vector<Effect>& effects, Holder holder, Trigger trigger) {
  v.sparse_section(key_of(trigger), !effects.empty(), trigger_meanings[trigger], [&] {
    for (const EffectKind kind : all_of<EffectKind>()) {
      if (may_have(holder, trigger, kind)) {
        visit_effect(v, effects, trigger, kind);
      }
    }
  });
}

}  // namespace

void visit_power(RulesVisitor& v, Power& power, Holder holder) {
  if (holder != Holder::raider) {
    v.choice("family", power.family, "The only family of sentries that it acts on");
  }
  for (const Stat stat : all_of<Stat>()) {
    if (may_have(holder, stat)) {
      v.sparse_figure(key_of(stat), power.modifiers[stat],
                      scales(stat) ? range::percent_change : range::signed_amount,
                      stat_meanings[stat]);
    }
  }
  for (const Trigger trigger : all_of<Trigger>()) {
    if (may_have(holder, trigger)) {
      visit_trigger(v, power.effects[trigger], holder, trigger);
    }
  }
  if (holder == Holder::run) {
    v.flag("hides_forecast", power.hides_forecast, "Whether it hides the forecast, from bots too");
  }
}

}  // namespace cataclysm::formats
