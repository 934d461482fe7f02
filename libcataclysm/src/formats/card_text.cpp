#include "cataclysm/card_text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace cataclysm {
namespace {

struct Phrase {
  std::string_view usual;
  /// For exactly one, if that reads differently.
  std::string_view singular;
};

constexpr EnumArray<Stat, Phrase> stat_phrases{{{
    {"{}% damage"},
    {"{}% fire rate"},
    {"{}% range"},
    {"{}% critical chance"},
    {"{} pierce"},
    {"{}% splash radius"},
    {"{} lightning leaps", "{} lightning leap"},
    {"{}% damage for each second of held fire"},
    {"{}% damage for each other sentry of its family"},
    {"{}% effect from levels"},
    {"{}% experience"},
    {"{}% spell damage"},
    {"{}% mana cost"},
    {"{}% mana regained"},
    {"{}% running speed"},
    {"{} maximum Life"},
    {"{} maximum Tower"},
    {"ward takes {}% of blows to the hero"},
    {"{}% ward gained"},
    {"{}% of ward kept at dawn"},
    {"{} plays each turn", "{} play each turn"},
    {"{} cards drawn each turn", "{} card drawn each turn"},
    {"{} actions each day", "{} action each day"},
    {"{}% shards"},
    {"{}% prices"},
    {"{}% hit points"},
    {"{}% speed"},
    {"{}% damage"},
    {"{} armour"},
    {"{}% of hit points regained each second"},
    {"{} hits blocked", "{} hit blocked"},
}}};

constexpr EnumArray<Trigger, std::string_view> own_triggers{
    {"On each shot", "On hit", "On a critical hit", "On banishing", "When a spell hits",
     "When the tower is struck", "As each wave begins", "At dawn"}};
constexpr EnumArray<Trigger, std::string_view> sentries_deeds{
    {"fire", "hit", "hit critically", "banish"}};
constexpr EnumArray<Lasts, std::string_view> lasting{
    {"Lasts one wave.", "Lasts tonight.", "Lasts the map. Exhausts.", "Lasts the run. Exhausts."}};

std::string capitalised(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
  }
  return text;
}

std::string counted(std::int32_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string phrase_for(Stat stat, Amount amount) {
  const Phrase& phrase = stat_phrases[stat];
  const bool is_one = abs(amount) == Amount::whole(1) && !phrase.singular.empty();
  const std::string number =
      fmt::format("{}{}", amount < Amount{} ? "−" : "+", to_string(abs(amount)));
  return fmt::format(fmt::runtime(is_one ? phrase.singular : phrase.usual), number);
}

/// Such as "12 ward", "40% of the damage as ward", or the two together.
std::string strength_of(const Effect& effect, std::string_view noun) {
  std::string amount = fmt::format("{} {}", to_string(effect.amount), noun);
  if (effect.share == Amount{}) {
    return amount;
  }
  const std::string part =
      effect.share == Amount::whole(100) ? "" : fmt::format("{}% of ", to_string(effect.share));
  const std::string share = fmt::format("{}the damage", part);
  if (effect.amount > Points{}) {
    return fmt::format("{} plus {}", amount, share);
  }
  return noun == "damage" ? share : fmt::format("{} as {}", share, noun);
}

std::string deed_on_raiders(const Effect& effect) {
  const std::string damage = strength_of(effect, "damage");
  const std::string distance = to_string(effect.distance);
  const std::string duration = to_string(effect.duration);
  switch (effect.kind) {
    case EffectKind::poison:
      return fmt::format("add poison of {} a second, which ends {} s after the last dose", damage,
                         duration);
    case EffectKind::splash:
      return fmt::format("splash {} within {}", damage, distance);
    case EffectKind::lightning:
      return fmt::format("send lightning to {} for {}", counted(effect.count, "more raider"),
                         damage);
    case EffectKind::slow:
      return fmt::format("slow by {}% for {} s", to_string(effect.percent), duration);
    case EffectKind::knockback:
      return fmt::format("knock back by {}", distance);
    default:
      return "deal " + damage;
  }
}

std::string deed_of(const Effect& effect, bool for_all_sentries) {
  const std::string_view gain = for_all_sentries ? "give sentries" : "gain";
  const std::string percent = to_string(effect.percent);
  switch (effect.kind) {
    case EffectKind::haste:
      return fmt::format("{} +{}% fire rate for {} s", gain, percent, to_string(effect.duration));
    case EffectKind::empower:
      return fmt::format("{} +{}% damage until dawn", gain, percent);
    case EffectKind::ward:
      return "gain " + strength_of(effect, "ward");
    case EffectKind::mana:
      return "gain " + strength_of(effect, "mana");
    case EffectKind::heal:
      return "restore " + strength_of(effect, "Life");
    case EffectKind::repair:
      return "restore " + strength_of(effect, "Tower");
    case EffectKind::shards:
      return "gain " + strength_of(effect, effect.amount == Points::whole(1) ? "shard" : "shards");
    case EffectKind::split:
      return fmt::format("split into {}, each with {}% of its hit points", effect.count, percent);
    case EffectKind::stun:
      return fmt::format("stun sentries within {} for {} s", to_string(effect.distance),
                         to_string(effect.duration));
    default:
      return deed_on_raiders(effect);
  }
}

/// Puts one power into words.
class PowerTeller {
 public:
  PowerTeller(const Power& power, Holder holder, bool pulses)
      : power_(power), holder_(holder), pulses_(pulses) {}

  RulesText tell() {
    // What a pulse makes is the point of its sentry, so it comes first.
    if (pulses_) {
      add_effects(Trigger::fire);
    }
    add_modifiers(holder_ == Holder::run ? capitalised(sentries()) + ": " : "", is_sentry_stat);
    add_modifiers("", [](Stat stat) { return !is_sentry_stat(stat) && !is_raider_stat(stat); });
    add_modifiers(holder_ == Holder::raider ? "" : "Raiders: ", is_raider_stat);
    for (const Trigger trigger : all_of<Trigger>()) {
      if (!pulses_ || trigger != Trigger::fire) {
        add_effects(trigger);
      }
    }
    if (power_.hides_forecast) {
      text_.emplace_back("The forecast is hidden.");
    }
    if (holder_ == Holder::sentry && power_.family) {
      text_.push_back(fmt::format("For {} only.", sentries()));
    }
    return std::move(text_);
  }

 private:
  std::string sentries() const {
    return power_.family ? fmt::format("{} sentries", key_of(*power_.family)) : "sentries";
  }

  void add_modifiers(std::string_view whose, bool (*is_theirs)(Stat)) {
    std::vector<std::string> phrases;
    for (const Stat stat : all_of<Stat>()) {
      if (is_theirs(stat) && power_.modifiers[stat] != Amount{}) {
        phrases.push_back(phrase_for(stat, power_.modifiers[stat]));
      }
    }
    if (!phrases.empty()) {
      text_.push_back(capitalised(fmt::format("{}{}.", whose, fmt::join(phrases, ", "))));
    }
  }

  std::string occasion(Trigger trigger) const {
    if (holder_ == Holder::raider) {
      return "When banished";
    }
    if (holder_ == Holder::run && is_sentry_trigger(trigger)) {
      return fmt::format("When {} {}", sentries(), sentries_deeds[trigger]);
    }
    return std::string(pulses_ && trigger == Trigger::fire ? "On each pulse"
                                                           : own_triggers[trigger]);
  }

  void add_effects(Trigger trigger) {
    std::vector<std::string> deeds;
    deeds.reserve(power_.effects[trigger].size());
    for (const Effect& effect : power_.effects[trigger]) {
      const std::string percent = decimal_text(effect.chance.raw(), Chance::scale / 100);
      const std::string odds = effect.chance == Chance::whole(1) ? "" : percent + "% chance to ";
      deeds.push_back(odds +
                      deed_of(effect, holder_ == Holder::run && !is_sentry_trigger(trigger)));
    }
    if (!deeds.empty()) {
      text_.push_back(fmt::format("{}: {}.", occasion(trigger), fmt::join(deeds, "; ")));
    }
  }

  const Power& power_;
  Holder holder_;
  bool pulses_;
  RulesText text_;
};

void add_limits(RulesText& text, const CampaignRules::Sentry& sentry) {
  if (sentry.pulses) {
    text.emplace_back("Needs a raider in range.");
  }
  if (sentry.blind_range > Length{}) {
    text.push_back(fmt::format("Cannot aim within {}.", to_string(sentry.blind_range)));
  }
  if (sentry.spares_fliers) {
    text.emplace_back("Cannot hit fliers.");
  }
}

void add_reach(RulesText& text, const CampaignRules::Aura& aura) {
  const std::string nights = counted(aura.nights, "night");
  text.push_back(aura.conjures
                     ? fmt::format("Raises a plinth amid {} others, for {}.", aura.span, nights)
                     : fmt::format("Covers {} for {}.", counted(aura.span, "plinth"), nights));
  if (aura.crosses_maps) {
    text.emplace_back("Lasts into later maps.");
  }
}

std::string threat_of(const CampaignRules::Boss& boss) {
  const std::string damage = to_string(boss.damage);
  switch (boss.mechanic) {
    case Mechanic::quake:
      return fmt::format("Shakes the ground for {} damage. Be in the air as it lands.", damage);
    case Mechanic::meteor:
      return fmt::format("Calls a meteor down on you for {} damage. Leave the mark.", damage);
    case Mechanic::gaze:
      return fmt::format("Stares at the tower for {} damage. Break the gaze with {}.", damage,
                         counted(boss.hits, "aimed spell"));
    case Mechanic::eclipse:
      break;
  }
  return fmt::format("Brings an eclipse for {} damage. Reach the lit circle.", damage);
}

}  // namespace

std::string title_from(std::string_view name) {
  std::string title;
  while (!name.empty()) {
    const std::string_view word = name.substr(0, name.find('_'));
    title += (title.empty() ? "" : " ") + capitalised(std::string(word));
    name.remove_prefix(std::min(word.size() + 1, name.size()));
  }
  return title;
}

RulesText rules_text(const Power& power, Holder holder) {
  return PowerTeller(power, holder, false).tell();
}

RulesText rules_text(const CampaignRules::Card& card) {
  RulesText text =
      PowerTeller(card.power, Holder::sentry, card.sentry && card.sentry->pulses).tell();
  if (card.sentry) {
    add_limits(text, *card.sentry);
  } else if (card.mutation) {
    text.emplace_back(lasting[card.mutation->lasts]);
  } else if (card.aura) {
    add_reach(text, *card.aura);
  }
  return text;
}

RulesText rules_text(const CampaignRules::Class& sentry_class) {
  RulesText text = rules_text(sentry_class.power, Holder::sentry);
  if (sentry_class.aim != Aim::nearest_to_tower) {
    text.push_back(fmt::format("Aims at the {}.", key_of(sentry_class.aim)));
  }
  return text;
}

RulesText rules_text(const CampaignRules::Boss& boss) {
  RulesText text{threat_of(boss)};
  if (boss.stun > Duration{}) {
    const std::string whom =
        stuns_locally(boss.mechanic) ? "sentries within " + to_string(boss.radius) : "every sentry";
    text.push_back(fmt::format("If you fail, it stuns {} for {} s.", whom, to_string(boss.stun)));
  }
  return text;
}

RulesText rules_text(const CampaignRules::Terrain& terrain) {
  const std::string percent = to_string(terrain.percent);
  return {terrain.kind == TerrainKind::mire
              ? fmt::format("Slows raiders on foot by {}%.", percent)
              : fmt::format("Sentries on it have +{}% range.", percent)};
}

}  // namespace cataclysm
