#include "audio/event_cues.hpp"

#include <variant>

#include "art/atlas.hpp"
#include "audio/campaign_cues.hpp"
#include "view/game_view.hpp"

namespace cataclysm::audio {
namespace {

using view::to_float;
using Heard = std::optional<PlacedCue>;

constexpr EnumArray<Work, Cue> work_cues{
    {Cue::brew, Cue::research, Cue::rebuild, Cue::wards, Cue::anchor}};
constexpr EnumArray<Spell, Cue> spell_cues{{Cue::ember_bolt, Cue::moon_ward, Cue::void_lance}};
constexpr float tower_x = 0;
/// The climber is heard to fall before the run is heard to end.
constexpr float fall_seconds = 0.7F;

struct RaiderVoice {
  Cue call{};
  Cue windup{};
};

/// A kind that a rules file invents sounds like the figure that it is drawn as.
RaiderVoice voice_of(const Rules::Raider& kind) {
  switch (art::figure_for(kind)) {
    case art::Figure::rogue:
      return {Cue::rogue_call, Cue::rogue_windup};
    case art::Figure::demon:
      return {Cue::demon_call, Cue::demon_windup};
    case art::Figure::voidling:
      return {Cue::voidling_call, Cue::voidling_windup};
    case art::Figure::sapper:
      return {Cue::sapper_call, Cue::villager_windup};
    case art::Figure::hexer:
      return {Cue::hexer_call, Cue::villager_windup};
    case art::Figure::iron_reeve:
      return {Cue::reeve_call, Cue::demon_windup};
    case art::Figure::cinder_matron:
      return {Cue::matron_call, Cue::demon_windup};
    case art::Figure::hollow_eye:
      return {Cue::eye_call, Cue::voidling_windup};
    case art::Figure::rift_sovereign:
      return {Cue::sovereign_call, Cue::demon_windup};
    default:
      return {Cue::villager_call, Cue::villager_windup};
  }
}

struct CueChooser {
  const Rules& rules;
  float wizard_x = 0;

  Heard operator()(const WorkDone& done) const { return PlacedCue{work_cues[done.work]}; }
  Heard operator()(const Dawned& /*event*/) const { return PlacedCue{Cue::dawn}; }
  Heard operator()(const SpellChosen& /*event*/) const { return PlacedCue{Cue::choose_spell}; }
  Heard operator()(const SpellUnlocked& /*event*/) const { return PlacedCue{Cue::unlock}; }
  Heard operator()(const Jumped& /*event*/) const { return PlacedCue{Cue::jump, wizard_x}; }
  Heard operator()(const Landed& /*event*/) const { return PlacedCue{Cue::land, wizard_x}; }
  Heard operator()(const PotionDrunk& /*event*/) const { return PlacedCue{Cue::potion, wizard_x}; }

  Heard operator()(const NightFell& night) const {
    return PlacedCue{night.raid ? Cue::dusk : Cue::quiet_night};
  }

  Heard operator()(const RunEnded& ended) const {
    if (rules.is_ascent()) {
      return PlacedCue{.cue = Cue::last_floor, .delay = fall_seconds};
    }
    if (ended.outcome == Outcome::tower) {
      return PlacedCue{Cue::tower_falls};
    }
    return PlacedCue{ended.outcome == Outcome::sanity ? Cue::mind_breaks : Cue::wizard_falls};
  }

  Heard operator()(const RaiderEntered& entered) const {
    return PlacedCue{voice_of(rules.of(entered.kind)).call, to_float(entered.x)};
  }

  Heard operator()(const SpellCast& cast) const {
    const float x = cast.spell == Spell::moon_ward ? tower_x : to_float(cast.origin.x);
    return PlacedCue{spell_cues[cast.spell], x};
  }

  Heard operator()(const BoltSpent& bolt) const {
    if (!bolt.in_ground) {
      return std::nullopt;
    }
    return PlacedCue{Cue::fizzle, to_float(bolt.at.x)};
  }

  Heard operator()(const RaiderHit& hit) const {
    const bool burns = hit.source == DamageSource::ember_bolt;
    return PlacedCue{burns ? Cue::ember_impact : Cue::arcane_impact, to_float(hit.at.x)};
  }

  Heard operator()(const RaiderBanished& banished) const {
    return PlacedCue{Cue::banish, to_float(banished.at.x)};
  }

  // A blow that breaks through the ward is heard on stone, as that is the news.
  Heard operator()(const StrikeLanded& strike) const {
    if (strike.target == StrikeTarget::wizard) {
      return PlacedCue{Cue::strike_wizard, wizard_x};
    }
    const bool warded = strike.absorbed == strike.damage;
    return PlacedCue{warded ? Cue::strike_ward : Cue::strike_stone, to_float(strike.from.x)};
  }

  Heard operator()(const StrikeMissed& miss) const {
    return PlacedCue{Cue::strike_missed, to_float(miss.from.x)};
  }

  // Waiting out a cooldown is how a held cast repeats, and no mistake.
  Heard operator()(const Refused& refused) const {
    if (refused.reason == Refusal::cooling_down) {
      return std::nullopt;
    }
    return PlacedCue{Cue::refusal};
  }

  template <class Other>
  Heard operator()(const Other& /*event*/) const {
    return std::nullopt;
  }
};

}  // namespace

std::optional<PlacedCue> cue_for(const Event& event, const Game& game) {
  const Heard usual =
      std::visit(CueChooser{game.rules(), to_float(game.state().wizard.position.x)}, event);
  return game.campaign() ? campaign_cue_for(event, game, usual) : usual;
}

PlacedCue windup_cue(const RaiderView& raider, const Rules& rules) {
  return {voice_of(rules.of(raider.kind)).windup, to_float(raider.centre.x)};
}

}  // namespace cataclysm::audio
