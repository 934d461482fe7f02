#include "scene/actors.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include <glm/common.hpp>

#include "render/motion.hpp"
#include "scene/crowd.hpp"
#include "scene/physique.hpp"

namespace cataclysm::scene {
namespace {

using art::Clip;
using art::Figure;
using view::to_float;

constexpr float idle_seconds = 1.5F;
constexpr float hurt_seconds = 0.24F;
constexpr float flash_seconds = 0.16F;
constexpr float attack_seconds = 0.3F;
constexpr float entry_seconds = 0.35F;
constexpr float banish_seconds = 0.55F;
/// A frame may fall between two ticks, so one without motion does not yet mean standing still.
constexpr float stopping_seconds = 0.05F;
/// Moon Ward moves raiders at once, but they are shown sliding there.
constexpr float slide_seconds = 0.25F;
constexpr float slide_rate = 24;
constexpr float elbowing_rate = 2.5F;
/// How brightly a graze flashes, beside a spell's hit.
constexpr float graze_flash = 0.55F;
constexpr float stilling_rate = 8;
constexpr float fleeing_seconds = 1.5F;
constexpr float fleeing_speed = 6;

glm::vec2 anchor_of(glm::vec2 centre, Figure figure, const Rules::Raider& kind) {
  return physique_of(figure).hovers ? centre : centre - glm::vec2(0, to_float(kind.height));
}

float facing_toward(float offset, float otherwise) {
  return offset == 0 ? otherwise : std::copysign(1.F, offset);
}

}  // namespace

void Actors::Role::age(float seconds) {
  idled = glm::fract(idled + seconds / idle_seconds);
  for (float* timer :
       {&since_entry, &since_moving, &since_hit, &since_grazed, &since_thrown, &since_attack}) {
    *timer += seconds;
  }
}

void Actors::Role::step_to(glm::vec2 anchor) {
  const float step = anchor.x - actor.anchor.x;
  if (step != 0) {
    walked = glm::fract(walked + std::abs(step) / physique_of(actor.figure).stride / actor.scale);
    since_moving = 0;
  }
  actor.anchor = anchor;
  actor.flash = std::max(render::ramp(flash_seconds, 0, since_hit),
                         render::ramp(flash_seconds, 0, since_grazed) * graze_flash);
}

void Actors::Role::play(Clip clip, float progress) {
  actor.clip = clip;
  actor.progress = progress;
}

void Actors::Role::play_walk_or_idle() {
  if (since_moving < stopping_seconds) {
    play(Clip::walk, walked);
  } else {
    play(Clip::idle, idled);
  }
}

// Sentries hit so often that a raider who flinched at each would never be seen to walk.
void Actors::Role::take(const RaiderHit& hit) {
  if (is_spell(hit.source) && !physique_of(actor.figure).boss) {
    since_hit = 0;
  } else if (hit.manner != Manner::poison && since_grazed > flash_seconds) {
    since_grazed = 0;
  }
  if (hit.source == DamageSource::moon_ward) {
    since_thrown = 0;
  }
}

void Actors::Role::depart(float seconds) {
  since_banished += seconds;
  if (!flees) {
    const float lingering = physique_of(actor.figure).boss ? 2 : 1;
    actor.flash = render::ramp(flash_seconds, 0, since_banished);
    play(Clip::banish, since_banished / (banish_seconds * lingering));
    return;
  }
  age(seconds);
  step_to(actor.anchor + glm::vec2(actor.facing * fleeing_speed * seconds, 0));
  play(Clip::walk, walked);
  actor.scorch = render::ramp(0, fleeing_seconds / 2, since_banished);
  actor.opacity = render::ramp(fleeing_seconds, fleeing_seconds / 2, since_banished);
}

Actors::Actors(const Game& game) {
  if (const std::optional<CampaignView> campaign = game.campaign()) {
    wizard_.actor.figure = art::hero_figure(campaign->hero().name);
  }
  const view::GameView still{game, game};
  wizard_.actor.anchor = still.wizard_feet();
  wizard_.since_banished = game.state().phase == Phase::over ? long_ago : 0;
  update(still, 0);
}

void Actors::update(const view::GameView& view, float seconds) {
  wizard_.age(seconds);
  wizard_.since_banished += view.game.state().phase == Phase::over ? seconds : 0;
  for (Role& role : raiders_) {
    role.age(seconds);
  }
  for (Role& role : banished_) {
    role.depart(seconds);
  }
  std::erase_if(banished_, [](const Role& role) {
    return role.flees ? role.actor.opacity <= 0 : role.actor.progress >= 1;
  });
  for (const Event& event : view.events) {
    hear(event, view.game);
    hear_campaign(event, view.game);
  }

  const std::size_t count = view.game.state().raiders.size();
  for (std::size_t row = 0; row < count; ++row) {
    direct_raider(view, row, seconds);
  }
  raiders_.resize(count);
  direct_wizard(view);
  line_up();
}

void Actors::line_up() {
  all_.clear();
  offsets_.clear();
  for (const Role& role : banished_) {
    all_.push_back(role.actor);
  }
  const auto is_behind = [](const Actor& a, const Actor& b) { return a.elbowed.z < b.elbowed.z; };
  for (const Role& role : raiders_) {
    const auto living = all_.begin() + static_cast<std::ptrdiff_t>(banished_.size());
    all_.insert(std::upper_bound(living, all_.end(), role.actor, is_behind), role.actor);
    offsets_.push_back(role.actor.elbowed);
  }
  all_.push_back(wizard_.actor);
}

Actors::Role Actors::new_role(const Game& game, RaiderId id, RaiderKind kind) {
  constexpr float phase_step = 0.382F;
  const Rules::Raider& rules = game.rules().of(kind);
  const Figure figure = art::figure_for(rules, id);
  const float scale = std::clamp(to_float(rules.radius) / physique_of(figure).radius, 0.4F, 4.F);
  const float phase = glm::fract(static_cast<float>(id) * phase_step);
  return {.id = id, .actor = {.figure = figure, .scale = scale}, .walked = phase, .idled = phase};
}

Actors::Role* Actors::find(RaiderId id) {
  const auto found = std::find_if(raiders_.begin(), raiders_.end(),
                                  [id](const Role& role) { return role.id == id; });
  return found == raiders_.end() ? nullptr : &*found;
}

void Actors::restart(RaiderId id, float Role::* timer) {
  if (Role* role = find(id)) {
    role->*timer = 0;
  }
}

void Actors::hear(const Event& event, const Game& game) {
  if (const auto* cast = std::get_if<SpellCast>(&event)) {
    wizard_.since_attack = 0;
    wizard_.actor.facing = facing_toward(to_float(cast->direction.x), wizard_.actor.facing);
  } else if (const auto* entered = std::get_if<RaiderEntered>(&event)) {
    Role& role = raiders_.emplace_back(new_role(game, entered->id, entered->kind));
    role.actor.anchor.x = to_float(entered->x);
    role.since_entry = 0;
  } else if (const auto* hit = std::get_if<RaiderHit>(&event)) {
    if (Role* role = find(hit->id)) {
      role->take(*hit);
    }
  } else if (const auto* landed = std::get_if<StrikeLanded>(&event)) {
    // A hex lands long after it was thrown.
    const std::optional<std::size_t> row = game.state().raiders.row_of(landed->id);
    if (!row || !game.rules().of(game.state().raiders.kind[*row]).hex) {
      restart(landed->id, &Role::since_attack);
    }
    if (landed->target == StrikeTarget::wizard) {
      wizard_.since_hit = 0;
    }
  } else if (const auto* missed = std::get_if<StrikeMissed>(&event)) {
    restart(missed->id, &Role::since_attack);
  } else if (const auto* banished = std::get_if<RaiderBanished>(&event)) {
    banish(*banished, game);
  }
}

void Actors::hear_campaign(const Event& event, const Game& game) {
  if (const auto* thrown = std::get_if<HexThrown>(&event)) {
    restart(thrown->id, &Role::since_attack);
  } else if (const auto* attack = std::get_if<BossAttacked>(&event)) {
    const bool broken =
        attack->answered && game.rules().of(attack->boss).mechanic == Mechanic::gaze;
    restart(game.state().campaign.boss.id, broken ? &Role::since_hit : &Role::since_attack);
  } else if (const auto* fled = std::get_if<RaiderFled>(&event)) {
    drive_off(fled->id);
  }
}

void Actors::drive_off(RaiderId id) {
  if (const Role* const living = find(id)) {
    Role& role = banished_.emplace_back(*living);
    role.flees = true;
    role.actor.condition = {};
    role.actor.facing = facing_toward(role.actor.anchor.x, 1);
    role.play(Clip::walk, role.walked);
  }
}

void Actors::banish(const RaiderBanished& banished, const Game& game) {
  const Role* const living = find(banished.id);
  if (living == nullptr || banished_.size() >= Raiders::capacity) {
    return;
  }
  Role& role = banished_.emplace_back(*living);
  role.actor.anchor =
      anchor_of(view::to_vec(banished.at), role.actor.figure, game.rules().of(banished.kind));
  role.actor.flash = 1;
  role.actor.condition = {};
  role.play(Clip::banish, 0);
}

void Actors::direct_raider(const view::GameView& view, std::size_t row, float seconds) {
  const RaiderView raider = view.game.raider(row);
  const Rules& rules = view.game.rules();
  const auto slot = [&] { return raiders_.begin() + static_cast<std::ptrdiff_t>(row); };
  raiders_.erase(slot(), std::find_if(slot(), raiders_.end(),
                                      [&](const Role& role) { return role.id >= raider.id; }));
  const glm::vec2 centre = view.raider_centre(row);
  const glm::vec3 place = place_in_crowd(view.game, row);
  const float stillness = view.game.state().phase == Phase::lull ? 1 : 0;
  if (row == raiders_.size() || raiders_[row].id != raider.id) {
    Actor& found = raiders_.insert(slot(), new_role(view.game, raider.id, raider.kind))->actor;
    found.anchor = centre;
    found.elbowed = place;
    found.stillness = stillness;
  }

  Role& role = raiders_[row];
  glm::vec2 anchor = anchor_of(centre, role.actor.figure, rules.of(raider.kind));
  if (role.since_thrown < slide_seconds) {
    anchor.x = glm::mix(role.actor.anchor.x, anchor.x, render::catch_up(slide_rate, seconds));
  }
  role.step_to(anchor);
  role.actor.elbowed += (place - role.actor.elbowed) * render::catch_up(elbowing_rate, seconds);
  role.actor.opacity = render::ramp(0, entry_seconds, role.since_entry);
  role.actor.condition = condition_of(rules, raider);
  role.actor.stillness +=
      (stillness - role.actor.stillness) * render::catch_up(stilling_rate, seconds);

  const bool winding_up = raider.windup > Duration{} && view.game.state().phase == Phase::raid;
  const bool striking = role.since_attack < attack_seconds;
  const bool at_wizard =
      winding_up || striking ? raider.target == StrikeTarget::wizard : raider.chasing;
  role.actor.facing =
      facing_toward((at_wizard ? view.wizard_feet().x : 0) - anchor.x, role.actor.facing);
  choose_clip(role, raider, view.game);
}

// A hit never hides a warning or a wind-up, which the player needs to see.
void Actors::choose_clip(Role& role, const RaiderView& raider, const Game& game) {
  const Phase phase = game.state().phase;
  const BossFight& fight = game.state().campaign.boss;
  if (phase == Phase::lull) {
    role.play(Clip::walk, role.walked);
  } else if (phase == Phase::raid && raider.id == fight.id && fight.warning > Duration{}) {
    role.play(Clip::special,
              1 - to_float(fight.warning) / to_float(game.campaign()->boss().warning));
  } else if (phase == Phase::raid && raider.windup > Duration{}) {
    role.play(Clip::windup, 1 - to_float(raider.windup) / to_float(game.rules().raid.windup));
  } else if (role.since_attack < attack_seconds) {
    role.play(Clip::strike, role.since_attack / attack_seconds);
  } else if (role.since_hit < hurt_seconds) {
    role.play(Clip::hurt, role.since_hit / hurt_seconds);
  } else {
    role.play_walk_or_idle();
  }
}

void Actors::direct_wizard(const view::GameView& view) {
  const State& state = view.game.state();
  const glm::vec2 feet = view.wizard_feet();
  const bool casting = wizard_.since_attack < attack_seconds;
  if (!casting) {
    wizard_.actor.facing = facing_toward(feet.x - wizard_.actor.anchor.x, wizard_.actor.facing);
  }
  wizard_.step_to(feet);

  const float rise = to_float(state.wizard.rise);
  const float jump_speed = std::max(to_float(view.game.rules().wizard.jump_speed), 1.F);
  const float ending = std::min(wizard_.since_banished / (3 * banish_seconds), 1.F);
  if (state.outcome == Outcome::life) {
    wizard_.play(Clip::banish, ending);
  } else if (state.outcome == Outcome::sanity) {
    // He stays standing, but there is less and less of him.
    wizard_.play(Clip::idle, 0);
    wizard_.actor.opacity = 1 - ending / 2;
  } else if (casting && state.wizard.on_ground() && wizard_.since_moving < stopping_seconds) {
    const float step = to_float(state.wizard.position.x - view.previous.state().wizard.position.x);
    const bool backs_away = step * wizard_.actor.facing < 0;
    wizard_.play(Clip::running_cast, backs_away ? 1 - wizard_.walked : wizard_.walked);
  } else if (casting) {
    wizard_.play(Clip::cast, wizard_.since_attack / attack_seconds);
  } else if (wizard_.since_hit < hurt_seconds) {
    wizard_.play(Clip::hurt, wizard_.since_hit / hurt_seconds);
  } else if (!state.wizard.on_ground()) {
    wizard_.play(rise > 0 ? Clip::jump : Clip::fall,
                 rise > 0 ? 1 - rise / jump_speed : -rise / jump_speed);
  } else {
    wizard_.play_walk_or_idle();
  }
}

}  // namespace cataclysm::scene
