#include "audio/campaign_cues.hpp"

#include <array>
#include <cstddef>
#include <string_view>
#include <variant>

#include "view/game_view.hpp"

namespace cataclysm::audio {
namespace {

using view::to_float;
using Heard = std::optional<PlacedCue>;

/// In seconds: how long a sound waits for the one that caused it, and for the turn of a night.
constexpr float moment = 0.2F;
constexpr float pause = 0.7F;
/// A fourth, up or down, keeps a tuned shot in key.
constexpr float class_semitones = 5;
constexpr float heavy_gain = 1.3F;
constexpr float light_gain = 0.8F;

struct Namesake {
  std::string_view card;
  Cue cue{};
};

constexpr auto namesakes = std::to_array<Namesake>({
    {"archer", Cue::archer_fires},
    {"ballista", Cue::ballista_fires},
    {"cannon", Cue::cannon_fires},
    {"mortar", Cue::mortar_fires},
    {"obelisk", Cue::obelisk_fires},
    {"coil", Cue::coil_fires},
    {"font", Cue::font_fires},
    {"pylon", Cue::pylon_fires},
});

constexpr EnumArray<Family, Cue> family_cues{
    {Cue::archer_fires, Cue::cannon_fires, Cue::obelisk_fires, Cue::pylon_fires}};
constexpr EnumArray<CardType, Cue> play_cues{
    {Cue::sentry_played, Cue::mutation_played, Cue::aura_played}};
/// Plain harm is heard as the hit that follows it.
constexpr EnumArray<EffectKind, std::optional<Cue>> effect_cues{
    {std::nullopt, Cue::poison, Cue::splash, Cue::lightning, Cue::frost, Cue::knockback, Cue::haste,
     Cue::empower, Cue::ward_gain, Cue::mana_gain, Cue::mend, Cue::mend, Cue::shard_gain,
     Cue::split, Cue::burst}};

struct AttackCues {
  Cue warning{};
  Cue lands{};
  Cue answered{};
};

constexpr EnumArray<Mechanic, AttackCues> attack_cues{{{
    {Cue::quake_warning, Cue::quake_lands, Cue::quake_answered},
    {Cue::meteor_warning, Cue::meteor_lands, Cue::meteor_answered},
    {Cue::gaze_warning, Cue::gaze_lands, Cue::gaze_answered},
    {Cue::eclipse_warning, Cue::eclipse_lands, Cue::eclipse_answered},
}}};

/// A card that a rules file invents sounds like the first of its family.
Cue shot_of(std::string_view card, Family family) {
  for (const Namesake& namesake : namesakes) {
    if (namesake.card == card) {
      return namesake.cue;
    }
  }
  return family_cues[family];
}

/// A class that favours damage over fire rate is deeper and louder, and the reverse is lighter.
PlacedCue weighted(PlacedCue shot, const CampaignRules::Class& chosen) {
  const Modifiers& modifiers = chosen.power.modifiers;
  if (modifiers[Stat::damage] != modifiers[Stat::fire_rate]) {
    const bool heavy = modifiers[Stat::damage] > modifiers[Stat::fire_rate];
    shot.semitones = heavy ? -class_semitones : class_semitones;
    shot.gain = heavy ? heavy_gain : light_gain;
  }
  return shot;
}

Cue impact_of(DamageSource source) {
  if (source == DamageSource::arrow) {
    return Cue::arrow_impact;
  }
  return source == DamageSource::cannon ? Cue::shell_impact : Cue::rune_impact;
}

PlacedCue after(float delay, Cue cue) {
  return {.cue = cue, .delay = delay};
}

struct CampaignCueChooser {
  const Game& game;
  const Heard& usual;

  const Rules& rules() const { return game.rules(); }
  const Campaign& campaign() const { return game.state().campaign; }

  /// Null if the plinth has gone since the event.
  const Plinth* find(PlinthId plinth) const {
    return index_of(plinth) < campaign().plinths.size() ? &campaign().of(plinth) : nullptr;
  }

  const DeckCard* card_on(PlinthId id) const {
    const Plinth* plinth = find(id);
    return plinth != nullptr && plinth->sentry ? &campaign().of(plinth->sentry->card) : nullptr;
  }

  PlacedCue on(PlinthId id, Cue cue) const {
    const Plinth* plinth = find(id);
    return plinth != nullptr ? PlacedCue{cue, to_float(plinth->x)} : PlacedCue{cue};
  }

  bool pulses(PlinthId plinth) const {
    const DeckCard* card = card_on(plinth);
    if (card == nullptr) {
      return false;
    }
    const auto& sentry = rules().of(card->kind).sentry;
    return sentry && sentry->pulses;
  }

  Heard operator()(const MapEntered& /*event*/) const { return PlacedCue{Cue::new_map}; }
  Heard operator()(const LullBegan& /*event*/) const { return PlacedCue{Cue::lull}; }
  Heard operator()(const SunRose& /*event*/) const { return PlacedCue{Cue::sunrise}; }
  Heard operator()(const BossEntered& /*event*/) const { return PlacedCue{Cue::boss_arrives}; }
  Heard operator()(const Reshuffled& /*event*/) const { return PlacedCue{Cue::shuffle}; }
  Heard operator()(const CardDrawn& /*event*/) const { return after(moment, Cue::card_drawn); }
  Heard operator()(const Offered& /*event*/) const { return after(moment, Cue::offer); }
  Heard operator()(const OfferDeclined& /*event*/) const { return PlacedCue{Cue::decline}; }
  Heard operator()(const CardGained& /*event*/) const { return PlacedCue{Cue::card_gained}; }
  Heard operator()(const RelicGained& /*event*/) const { return PlacedCue{Cue::relic}; }
  Heard operator()(const ShopOpened& /*event*/) const { return after(pause, Cue::shop); }
  Heard operator()(const ShardsSpent& /*event*/) const { return PlacedCue{Cue::purchase}; }
  Heard operator()(const EquipmentGained& /*event*/) const { return after(moment, Cue::equip); }
  Heard operator()(const CardUpgraded& /*event*/) const { return after(moment, Cue::upgrade); }
  Heard operator()(const ClassChosen& /*event*/) const { return after(moment, Cue::class_chosen); }
  Heard operator()(const CardRemoved& /*event*/) const { return after(moment, Cue::card_removed); }
  Heard operator()(const BoonChosen& boon) const { return on(boon.plinth, Cue::boon); }
  Heard operator()(const SentryLevelled& gain) const { return on(gain.plinth, Cue::level_up); }
  Heard operator()(const SentryStunned& stun) const { return on(stun.plinth, Cue::stunned); }

  // A piece that is bought is worn at once, and the two are heard as one.
  Heard operator()(const EquipmentWorn& /*event*/) const { return after(moment, Cue::equip); }

  Heard operator()(const FamilyModifierGained& /*event*/) const {
    return PlacedCue{.cue = Cue::upgrade, .semitones = -class_semitones, .delay = moment};
  }

  Heard operator()(const WaveBegan& began) const {
    return PlacedCue{began.wave == began.waves ? Cue::last_wave : Cue::wave};
  }

  Heard operator()(const RaiderFled& fled) const {
    return PlacedCue{Cue::flee, to_float(fled.at.x)};
  }

  Heard operator()(const PlinthFaded& faded) const {
    return PlacedCue{.cue = Cue::plinth_fades, .x = to_float(faded.x), .delay = pause};
  }

  Heard operator()(const CardPlayed& played) const {
    return on(played.plinth, play_cues[rules().of(played.kind).type()]);
  }

  Heard operator()(const SentryFired& fired) const {
    const CampaignRules::Card& kind = rules().of(fired.kind);
    if (!kind.sentry) {
      return std::nullopt;
    }
    const PlacedCue shot = on(fired.plinth, shot_of(kind.name, kind.sentry->family));
    const DeckCard* card = card_on(fired.plinth);
    return card != nullptr && card->branch ? weighted(shot, kind.sentry->of(*card->branch)) : shot;
  }

  // The shot of a font or a pylon is already the sound of what it makes.
  Heard operator()(const EffectActed& effect) const {
    const bool made = effect.kind == EffectKind::ward || effect.kind == EffectKind::mana;
    const std::optional<Cue> cue = effect_cues[effect.kind];
    if (!cue || (made && effect.plinth && pulses(*effect.plinth))) {
      return std::nullopt;
    }
    return PlacedCue{*cue, to_float(effect.to.x)};
  }

  // Splash, lightning and poison are heard as they take hold, and not for each raider they harm.
  Heard operator()(const RaiderHit& hit) const {
    if (hit.manner != Manner::direct) {
      return std::nullopt;
    }
    if (is_spell(hit.source)) {
      return usual;
    }
    return PlacedCue{hit.critical ? Cue::critical_hit : impact_of(hit.source), to_float(hit.at.x)};
  }

  Heard operator()(const HitBlocked& blocked) const {
    return PlacedCue{Cue::hit_blocked, to_float(blocked.at.x)};
  }

  Heard operator()(const HexThrown& hex) const {
    return PlacedCue{hex.high ? Cue::hex_high : Cue::hex_low, to_float(hex.from.x)};
  }

  Heard operator()(const RaiderBanished& banished) const {
    const bool is_boss = banished.kind == rules().of(rules().of(campaign().map).boss).raider;
    return is_boss ? PlacedCue{Cue::boss_falls, to_float(banished.at.x)} : usual;
  }

  Heard operator()(const BossWarned& warned) const {
    const Mechanic mechanic = rules().of(warned.boss).mechanic;
    return PlacedCue{attack_cues[mechanic].warning, warning_x(game, mechanic, warned.mark)};
  }

  Heard operator()(const BossAttacked& attack) const {
    const Mechanic mechanic = rules().of(attack.boss).mechanic;
    const AttackCues& cues = attack_cues[mechanic];
    const Length x = mechanic == Mechanic::gaze ? attack.from.x : attack.mark;
    return PlacedCue{attack.answered ? cues.answered : cues.lands, to_float(x)};
  }

  // The last dawn is left to the ending.
  Heard operator()(const Dawned& /*event*/) const {
    return is_win(game.state().outcome) ? std::nullopt : usual;
  }

  Heard operator()(const RunEnded& ended) const {
    if (!is_win(ended.outcome)) {
      return PlacedCue{Cue::crushing_loss};
    }
    return after(pause, ended.outcome == Outcome::narrow_win ? Cue::narrow_win : Cue::dominant_win);
  }

  template <class Other>
  Heard operator()(const Other& /*event*/) const {
    return usual;
  }
};

}  // namespace

std::optional<PlacedCue> campaign_cue_for(const Event& event, const Game& game,
                                          const std::optional<PlacedCue>& usual) {
  return std::visit(CampaignCueChooser{game, usual}, event);
}

float warning_x(const Game& game, Mechanic mechanic, Length mark) {
  const State& state = game.state();
  const std::optional<std::size_t> row = state.raiders.row_of(state.campaign.boss.id);
  return to_float(mechanic == Mechanic::gaze && row ? state.raiders.x[*row] : mark);
}

}  // namespace cataclysm::audio
