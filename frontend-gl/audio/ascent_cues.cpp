#include "audio/ascent_cues.hpp"

#include <utility>
#include <variant>

#include "view/game_view.hpp"
#include "view/tiles.hpp"

namespace cataclysm::audio {
namespace {

using Cues = std::vector<PlacedCue>;

/// From the foot of a ladder until the trapdoor begins to close.
constexpr float climb_seconds = 0.4F;
/// An item sounds lower on its way down.
constexpr float dropped_semitones = -4;
/// A monster's spell is the climber's, in a deeper voice.
constexpr float foe_semitones = -5;
constexpr float lighter_foot = 0.75F;
/// This often, the nearest monster that is on the move is heard, if it is within earshot.
constexpr Duration stirring_period = Duration::whole(3);
constexpr std::int32_t earshot_tiles = 6;

struct MonsterVoice {
  Cue stirs{};
  Cue met{};
  Cue perishes{};
};

/// By gait, so that a kind that a rules file invents sounds like the one that it moves like.
constexpr EnumArray<Gait, MonsterVoice> monster_voices{{{
    {Cue::skeleton_stirs, Cue::skeleton_met, Cue::skeleton_perishes},
    {Cue::bat_stirs, Cue::bat_met, Cue::bat_perishes},
    {Cue::eye_stirs, Cue::eye_met, Cue::eye_perishes},
    {Cue::ghost_stirs, Cue::ghost_met, Cue::ghost_perishes},
    {Cue::spider_stirs, Cue::spider_met, Cue::spider_perishes},
    {Cue::jelly_stirs, Cue::jelly_met, Cue::jelly_perishes},
    {Cue::book_stirs, Cue::book_met, Cue::book_perishes},
    {Cue::sunflower_stirs, Cue::sunflower_met, Cue::sunflower_perishes},
}}};

const MonsterVoice& voice_of(MonsterKind kind, const Game& game) {
  return monster_voices[game.rules().of(kind).gait];
}

/// By effect, for the same reason.
Cue material_of(const AscentRules::Item& item) {
  if (item.heal > 0) {
    return Cue::glass;
  }
  if (item.boosts()) {
    return item.boost[Talent::body] > 0 ? Cue::paper : Cue::dust;
  }
  if (item.luck != Chance{}) {
    return item.luck > Chance{} ? Cue::leaf : Cue::bone;
  }
  if (item.score > 0 || item.speed < Amount{}) {
    return Cue::gold;
  }
  return item.speed > Amount{} ? Cue::feather : Cue::leather;
}

float x_of(Point place) {
  return view::to_float(place.x) * view::tile_side;
}

float climber_x(const Game& game) {
  return x_of(game.state().ascent.climber.walker.position);
}

float semitones_for(Fighter caster) {
  return caster == Fighter::climber ? 0 : foe_semitones;
}

struct AscentCueChooser {
  const Game& game;

  Cues operator()(const FloorReached& /*event*/) const {
    return {{.cue = Cue::ladder},
            {.cue = Cue::trapdoor, .x = climber_x(game), .delay = climb_seconds}};
  }

  Cues operator()(const ClimbEnded& ended) const {
    return {{ended.fell ? Cue::climber_falls : Cue::ladder}};
  }

  Cues operator()(const RunEnded& /*event*/) const {
    return game.rules().is_ascent() ? Cues{{Cue::climber_falls}} : Cues{};
  }

  // One that arrives hidden is not given away.
  Cues operator()(const MonsterDrawn& drawn) const {
    for (const Sighting& seen : game.ascent().value().monsters()) {
      if (seen.id == drawn.id) {
        return {{Cue::lingering, x_of(centre_of(drawn.tile))}};
      }
    }
    return {};
  }

  // One that is trodden on stands up too, but is heard as it is met.
  Cues operator()(const MonsterStirred& stirred) const {
    const float x = x_of(centre_of(stirred.tile));
    if (stirred.activity == Activity::sprouting) {
      return {{Cue::sprout_warning, x}};
    }
    const bool has_sprouted = stirred.activity == Activity::standing &&
                              game.rules().of(stirred.kind).gait == Gait::sprout;
    if (has_sprouted || stirred.activity == Activity::chasing) {
      return {{voice_of(stirred.kind, game).stirs, x}};
    }
    return {};
  }

  Cues operator()(const FightBegan& fight) const { return {{voice_of(fight.kind, game).met}}; }

  Cues operator()(const BlowStruck& blow) const {
    const bool is_own = blow.by == Fighter::climber;
    Cues heard;
    if (blow.attack == Attack::punch) {
      heard.push_back({is_own ? Cue::punch : Cue::climber_struck});
    } else if (blow.damage > 0) {
      heard.push_back({is_own ? Cue::fireball : Cue::climber_cursed});
    } else {
      heard.push_back({.cue = Cue::spell_fails, .semitones = semitones_for(blow.by)});
    }
    if (blow.critical) {
      heard.push_back({.cue = Cue::lucky_blow, .semitones = semitones_for(blow.by)});
    }
    return heard;
  }

  Cues operator()(const FlightTried& flight) const {
    return {{flight.escaped ? Cue::escape : Cue::stumble}};
  }

  Cues operator()(const MonsterSlain& slain) const {
    return {{voice_of(slain.kind, game).perishes}};
  }

  Cues operator()(const LevelGained& /*event*/) const { return {{Cue::climber_grows}}; }

  Cues operator()(const TalentTrained& trained) const {
    return {{trained.talent == Talent::body ? Cue::body_trained : Cue::mind_trained}};
  }

  Cues operator()(const ItemTaken& taken) const {
    return {{material_of(game.rules().of(taken.item)), climber_x(game)}};
  }

  Cues operator()(const ItemUsed& used) const {
    const AscentRules::Item& item = game.rules().of(used.item);
    if (item.heal > 0) {
      return {{Cue::potion}};
    }
    return {{item.boost[Talent::body] > 0 ? Cue::scroll_eaten : Cue::dust_sniffed}};
  }

  Cues operator()(const ItemDropped& dropped) const {
    return {{material_of(game.rules().of(dropped.item)), climber_x(game), dropped_semitones},
            {Cue::set_down, climber_x(game)}};
  }

  template <class Other>
  Cues operator()(const Other& /*event*/) const {
    return {};
  }
};

bool is_on_the_move(const Sighting& seen) {
  return !seen.dazed && (seen.activity == Activity::roaming || seen.activity == Activity::chasing ||
                         seen.activity == Activity::hurrying);
}

std::optional<PlacedCue> nearest_stirring(const Game& game, Tile climber) {
  std::optional<PlacedCue> heard;
  std::int32_t nearest = earshot_tiles + 1;
  for (const Sighting& seen : game.ascent().value().monsters()) {
    const std::int32_t distance = tiles_apart(tile_at(seen.position), climber);
    if (is_on_the_move(seen) && distance < nearest) {
      nearest = distance;
      heard = PlacedCue{.cue = voice_of(seen.kind, game).stirs,
                        .x = x_of(seen.position),
                        .gain = 1 - static_cast<float>(distance) / (2 * earshot_tiles)};
    }
  }
  return heard;
}

/// The spell that is on its way, if one is.
const BlowStruck* gathering_spell(const view::Bout* bout) {
  if (bout == nullptr || !bout->beat || bout->progress >= view::Bout::impact) {
    return nullptr;
  }
  const auto* blow = std::get_if<BlowStruck>(&*bout->beat);
  return blow != nullptr && blow->attack == Attack::spell ? blow : nullptr;
}

}  // namespace

std::vector<PlacedCue> ascent_cues_for(const Event& event, const Game& game) {
  return std::visit(AscentCueChooser{game}, event);
}

std::vector<PlacedCue> ClimbFollower::follow(const Game& game, const view::Bout* bout) {
  Cues heard;
  const BlowStruck* spell = gathering_spell(bout);
  if (!std::exchange(was_gathering_, spell != nullptr) && spell != nullptr) {
    heard.push_back({.cue = Cue::spell_gathers, .semitones = semitones_for(spell->by)});
  }
  if (game.state().phase != Phase::floor) {
    last_.reset();
    return heard;
  }

  const Ascent& ascent = game.state().ascent;
  const Moment now{.floor = ascent.floor.number,
                   .tile = ascent.climber.walker.tile(),
                   .turn = ascent.floor.time.raw() / stirring_period.raw()};
  const Moment before = std::exchange(last_, now).value_or(now);
  if (before.floor != now.floor) {
    return heard;
  }
  if (before.tile != now.tile) {
    left_foot_ = !left_foot_;
    heard.push_back(
        {.cue = Cue::footstep, .x = climber_x(game), .gain = left_foot_ ? lighter_foot : 1});
  }
  if (before.turn != now.turn) {
    if (const std::optional<PlacedCue> stirring = nearest_stirring(game, now.tile)) {
      heard.push_back(*stirring);
    }
  }
  return heard;
}

}  // namespace cataclysm::audio
