#include "siege/bosses.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "model/bodies.hpp"
#include "model/damage.hpp"
#include "model/limits.hpp"
#include "siege/lottery.hpp"
#include "siege/muster.hpp"
#include "siege/sentries.hpp"

namespace cataclysm::siege {
namespace {

Span around(Length x, Length radius) {
  return {x - radius, x + radius};
}

/// One tick of a boss that is on the field.
class BossTurn {
 public:
  BossTurn(const model::World& world, std::size_t row)
      : world_(world),
        fight_(world.state.campaign.boss),
        kind_(world.rules.of(world.state.campaign.map).boss),
        boss_(world.rules.of(kind_)),
        row_(row) {}

  void play() {
    if (fight_.warning > Duration{}) {
      fight_.warning -= one_tick;
      const bool broken = boss_.mechanic == Mechanic::gaze && is_answered();
      if (fight_.warning == Duration{} || broken) {
        attack();
      }
    } else if (abs(x()) <= boss_.reach) {
      fight_.until_warning = reduced(fight_.until_warning, one_tick);
      if (fight_.until_warning == Duration{}) {
        warn();
      }
    }
  }

 private:
  Length x() const { return world_.state.raiders.x[row_]; }
  const Wizard& wizard() const { return world_.state.wizard; }

  void warn() {
    fight_.warning = boss_.warning;
    fight_.hits = 0;
    fight_.mark = choose_mark();
    update_pace(world_, row_);
    world_.emit([this] { return BossWarned{kind_, fight_.mark}; });
  }

  Length choose_mark() const {
    switch (boss_.mechanic) {
      case Mechanic::quake:
        return x();
      case Mechanic::meteor:
        return wizard().position.x;
      case Mechanic::eclipse:
        return choose_shelter();
      case Mechanic::gaze:
        break;
    }
    return {};
  }

  /// At least half its scatter from the wizard, so that standing still is no answer.
  Length choose_shelter() const {
    RandomStream random = next_roll(world_.state);
    const Length distance =
        Length::from_raw(random.between(boss_.scatter.raw() / 2, boss_.scatter.raw()));
    const Length offset = random.between(0, 1) == 0 ? -distance : distance;
    const Length from = wizard().position.x;
    const Length edge = world_.rules.field.half_width;
    return std::clamp(abs(from + offset) <= edge ? from + offset : from - offset, -edge, edge);
  }

  bool is_answered() const {
    const bool on_mark = around(fight_.mark, boss_.radius).holds(wizard().position.x);
    switch (boss_.mechanic) {
      case Mechanic::quake:
        return !wizard().on_ground();
      case Mechanic::meteor:
        return !on_mark;
      case Mechanic::gaze:
        return fight_.hits >= boss_.hits;
      case Mechanic::eclipse:
        break;
    }
    return on_mark;
  }

  void attack() {
    const bool answered = is_answered();
    const Point from = model::centre_of(world_, row_);
    fight_.warning = {};
    fight_.until_warning = boss_.period;
    update_pace(world_, row_);
    world_.emit([&] { return BossAttacked{kind_, from, fight_.mark, answered}; });
    if (answered) {
      return;
    }
    const StrikeTarget target =
        boss_.mechanic == Mechanic::gaze ? StrikeTarget::tower : StrikeTarget::wizard;
    const Points damage = with_percent(boss_.damage, world_.state.bonuses.of(std::nullopt).damage);
    model::land_strike(world_, {fight_.id, target, damage, from});
    stun_sentries(
        world_,
        around(fight_.mark, stuns_locally(boss_.mechanic) ? boss_.radius : model::world_edge),
        boss_.stun);
  }

  const model::World& world_;
  BossFight& fight_;
  BossKind kind_;
  const CampaignRules::Boss& boss_;
  std::size_t row_;
};

}  // namespace

void begin_boss_fight(const model::World& world, std::size_t row) {
  Campaign& campaign = world.state.campaign;
  const BossKind kind = world.rules.of(campaign.map).boss;
  campaign.boss = {.fate = BossFate::fighting,
                   .id = world.state.raiders.id[row],
                   .until_warning = world.rules.of(kind).period};
  world.emit([&] { return BossEntered{kind, campaign.boss.id}; });
}

void boss_acts(const model::World& world) {
  const BossFight& fight = world.state.campaign.boss;
  if (fight.fate != BossFate::fighting) {
    return;
  }
  if (const std::optional<std::size_t> row = world.state.raiders.row_of(fight.id)) {
    BossTurn(world, *row).play();
  }
}

}  // namespace cataclysm::siege
