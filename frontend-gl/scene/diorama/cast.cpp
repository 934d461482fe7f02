#include "scene/diorama/cast.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/motion.hpp"
#include "scene/diorama/duel.hpp"
#include "scene/diorama/plan.hpp"

namespace cataclysm::scene::diorama {
namespace {

using art::Clip;
using render::ramp;

/// The ground that one cycle of a walk covers.
constexpr float climbers_stride = 4.6F;
constexpr float monsters_stride = 2.2F;
// In seconds.
constexpr float idle_cycle = 1.2F;
constexpr float trick_time = 0.35F;
constexpr float apparition_time = 0.9F;
constexpr float fall_time = 0.7F;
constexpr float long_ago = 100;
/// A frame may fall between two ticks, so a walk outlasts so short a halt.
constexpr float shortest_rest = 0.05F;
constexpr float opacity_in_wall = 0.5F;

art::Figure hero_of(const Game& game) {
  return game.campaign() ? art::hero_figure(game.campaign()->hero().name) : art::Figure::wizard;
}

glm::vec3 place_of(const view::GameView& view, MonsterId id) {
  const auto& monsters = view.game.state().ascent.floor.monsters;
  const auto is_it = [id](const Monster& monster) { return monster.id == id; };
  return on_floor(view.monster_position(*std::find_if(monsters.begin(), monsters.end(), is_it)));
}

Puppet staged(art::Figure figure, const Acting& acting, glm::vec3 mark, float forward, float time) {
  return {.figure = figure,
          .clip = acting.clip,
          .progress = acting.clip == Clip::idle ? time / idle_cycle : acting.progress,
          .feet = mark + glm::vec3(forward * acting.advance, 0, 0),
          .hop = acting.hop,
          .facing = acting.turns_tail ? -forward : forward,
          .lean = forward * acting.lean,
          .flash = acting.flash};
}

template <class Beat>
const Beat* beat_in(const view::Bout* bout) {
  return bout != nullptr && bout->beat ? std::get_if<Beat>(&*bout->beat) : nullptr;
}

}  // namespace

void Cast::Role::walk_to(glm::vec3 place, float seconds, float time) {
  const glm::vec3 step = place - puppet.feet;
  const bool is_climber = id == MonsterId{};
  walked += glm::length(step) / (is_climber ? climbers_stride : monsters_stride);
  walked = glm::fract(walked);
  rested = step == glm::vec3(0) ? rested + seconds : 0;
  age += seconds;
  if (std::abs(step.x) > 0.1F * std::abs(step.z)) {
    puppet.facing = step.x > 0 ? 1 : -1;
  }
  puppet.feet = place;
  puppet.clip = rested < shortest_rest ? Clip::walk : Clip::idle;
  puppet.progress = puppet.clip == Clip::walk ? walked : time / idle_cycle + walked;
}

void Cast::Role::act_out(const Sighting& sighting, const TileSet& open) {
  const auto play = [this](Clip clip, float progress) {
    puppet.clip = clip;
    puppet.progress = progress;
  };
  if (sighting.activity != activity) {
    activity = sighting.activity;
    age = 0;
  }
  puppet.sign = Sign::none;
  puppet.opacity = gait == Gait::haunt ? ramp(0, apparition_time, age) : 1;
  if (sighting.dazed) {
    puppet.sign = Sign::dazed;
    play(Clip::hurt, 1);
  } else if (!open.contains(tile_at(sighting.position))) {
    puppet.sign = Sign::in_wall;
    puppet.opacity *= opacity_in_wall;
  } else if (activity == Activity::roosting) {
    puppet.sign = Sign::asleep;
    play(Clip::special, age / trick_time);
  } else if (activity == Activity::sprouting) {
    puppet.sign = Sign::sprouting;
    play(Clip::special, 0);
  } else if (activity == Activity::chasing || activity == Activity::standing) {
    puppet.sign = activity == Activity::chasing ? Sign::chasing : Sign::none;
    if (age < trick_time && gait != Gait::hide) {
      play(Clip::special, age / trick_time);
    }
  }
}

/// It flattens or sinks where it was last seen.
void Cast::Role::leave(float seconds) {
  puppet.sign = Sign::none;
  puppet.opacity -= seconds / trick_time;
  puppet.clip = Clip::special;
  puppet.progress = gait == Gait::sprout ? puppet.opacity : 1 - puppet.opacity;
}

void Cast::update(const view::GameView& view, const Staging& staging, float seconds) {
  time_ = std::fmod(time_ + seconds, idle_cycle * long_ago);
  if (!placed_) {
    const glm::vec2 start =
        view.bout != nullptr ? view::to_vec(view.bout->climber_at) : view.climber_position();
    climber_ = {.puppet = {.figure = hero_of(view.game), .feet = on_floor(start)},
                .rested = long_ago};
  }
  if (view.bout != nullptr) {
    follow_fight(view, staging.marks, seconds);
  } else {
    follow_floor(view, seconds);
  }
  line_up(view, staging);
  placed_ = true;
}

Cast::Role& Cast::role_for(MonsterId id, const AscentRules::Monster& kind, glm::vec3 place) {
  for (Role& role : monsters_) {
    if (role.id == id) {
      return role;
    }
  }
  const float facing = place.x > climber_.puppet.feet.x ? -1 : 1;
  monsters_.push_back({.id = id,
                       .gait = kind.gait,
                       .puppet = {.figure = art::figure_for(kind), .feet = place, .facing = facing},
                       .rested = long_ago});
  return monsters_.back();
}

void Cast::follow_floor(const view::GameView& view, float seconds) {
  const AscentView ascent = view.game.ascent().value();
  climber_.walk_to(on_floor(view.climber_position()), seconds, time_);
  for (Role& role : monsters_) {
    role.in_sight = false;
  }
  for (const Sighting& sighting : ascent.monsters()) {
    const glm::vec3 place = place_of(view, sighting.id);
    Role& role = role_for(sighting.id, ascent.rules().of(sighting.kind), place);
    if (!placed_) {
      role.activity = sighting.activity;
      role.age = long_ago;
    }
    role.in_sight = true;
    role.walk_to(place, seconds, time_);
    role.act_out(sighting, ascent.open());
  }
  for (Role& role : monsters_) {
    if (!role.in_sight) {
      role.leave(seconds);
    }
  }
  std::erase_if(monsters_,
                [](const Role& role) { return !role.in_sight && role.puppet.opacity <= 0; });
}

void Cast::follow_fight(const view::GameView& view, const Marks& marks, float seconds) {
  const view::Bout& bout = *view.bout;
  foe_ = bout.foe;
  Role& foe =
      role_for(foe_, view.game.rules().ascent->of(bout.kind), on_floor(view::to_vec(bout.foe_at)));
  // One that has been slain does not come back with the floor.
  foe.puppet.opacity = bout.foe_hp > 0 ? 1 : 0;
  staged_foe_ =
      staged(foe.puppet.figure, acting_of(bout, Fighter::monster, marks), marks.foe, -1, time_);
  if (beat_in<MonsterSlain>(&bout) != nullptr) {
    staged_foe_.opacity = ramp(1, 0.7F, bout.progress);
  }

  Acting acting = acting_of(bout, Fighter::climber, marks);
  if (bout.climber_hp == 0) {
    since_fall_ += placed_ ? seconds : long_ago;
    acting.clip = Clip::banish;
    acting.progress = since_fall_ / fall_time;
  }
  staged_climber_ = staged(climber_.puppet.figure, acting, marks.climber, 1, time_);
}

// The two sides travel to their marks and back with the camera. All else fades meanwhile.
void Cast::line_up(const view::GameView& view, const Staging& staging) {
  const bool fighting = view.bout != nullptr;
  const auto fighter = [&](const Role& role, const Puppet& on_stage) {
    Puppet puppet = fighting ? on_stage : role.puppet;
    puppet.feet = glm::mix(role.puppet.feet, on_stage.feet, staging.closeness);
    return puppet;
  };
  const float presence = ramp(0.7F, 0, staging.closeness);
  puppets_.clear();
  for (const Role& role : monsters_) {
    if (role.id == foe_) {
      puppets_.push_back(fighter(role, staged_foe_));
    } else if (presence > 0) {
      puppets_.push_back(role.puppet);
      puppets_.back().opacity *= presence;
    }
  }
  puppets_.push_back(fighter(climber_, staged_climber_));

  const AscentView ascent = view.game.ascent().value();
  finds_.clear();
  for (const Loot& loot : presence > 0 ? ascent.finds() : AscentView::Finds()) {
    finds_.push_back(
        {art::trinket_for(ascent.rules().of(loot.kind)), middle_of(loot.tile), 0, presence});
  }
  if (const auto* used = beat_in<ItemUsed>(view.bout); fighting && used != nullptr) {
    const float progress = view.bout->progress;
    finds_.push_back({art::trinket_for(ascent.rules().of(used->item)),
                      climber().feet + glm::vec3(1.1F, 0, 0.1F),
                      1 + render::ease_out(progress) * 0.7F, ramp(1, 0.7F, progress)});
  }
}

}  // namespace cataclysm::scene::diorama
