#include "siege/effects.hpp"

#include <algorithm>
#include <utility>

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"
#include "model/bonuses.hpp"
#include "model/damage.hpp"
#include "model/limits.hpp"
#include "model/resources.hpp"
#include "siege/earnings.hpp"
#include "siege/lottery.hpp"
#include "siege/muster.hpp"
#include "siege/plinths.hpp"
#include "siege/targets.hpp"

namespace cataclysm::siege {
namespace {

constexpr std::uint32_t link_of(EffectKind kind) {
  return 1U << index_of(kind);
}

/// Of two hastes or two slowings the stronger holds and, if they are as strong, the longer.
void take_hold(const Effect& effect, Amount& percent, Duration& left) {
  if (left == Duration{} || std::pair(effect.percent, effect.duration) > std::pair(percent, left)) {
    percent = effect.percent;
    left = effect.duration;
  }
}

/// One effect, as it takes hold.
class Action {
 public:
  Action(const model::World& world, const Effect& effect, const Occasion& occasion)
      : world_(world),
        raiders_(world.state.raiders),
        effect_(effect),
        occasion_(occasion),
        cause_{occasion.cause.plinth, occasion.cause.depth + 1,
               occasion.cause.chain | link_of(effect.kind)},
        sentry_(cause_.plinth ? &*world.state.campaign.of(*cause_.plinth).sentry : nullptr),
        strength_(saturating_sum(effect.amount, share_of(occasion.damage, effect.share))) {}

  void on_raiders(std::size_t row) const {
    if (effect_.kind == EffectKind::splash) {
      splash(row);
    } else if (effect_.kind == EffectKind::lightning) {
      lightning(row);
    } else if (can_be_hit(world_, row, spares_fliers())) {
      announce(row, row);
      afflict(row);
    }
  }

  void on_sentry() const {
    Sentry& sentry = *world_.state.campaign.of(*cause_.plinth).sentry;
    if (effect_.kind == EffectKind::empower) {
      sentry.growth = std::min(sentry.growth + effect_.percent, model::max_stat);
    } else {
      take_hold(effect_, sentry.haste, sentry.hasted);
    }
    announce();
  }

  void on_wizard() const {
    if (effect_.kind == EffectKind::ward) {
      give_ward();
    } else if (effect_.kind == EffectKind::mana) {
      give_mana();
    } else if (effect_.kind == EffectKind::shards) {
      earn_shards(world_.state, converted<Amount>(strength_));
    } else {
      mend();
    }
    announce();
  }

 private:
  bool spares_fliers() const {
    return sentry_ != nullptr &&
           sentry_rules(world_.rules, world_.state.campaign, *sentry_).spares_fliers;
  }

  void afflict(std::size_t row) const {
    if (effect_.kind == EffectKind::harm) {
      deal_blow(world_, row, {strength_}, cause_);
    } else if (effect_.kind == EffectKind::poison) {
      raiders_.poison[row] = saturating_sum(raiders_.poison[row], strength_);
      raiders_.poisoned[row] = std::max(raiders_.poisoned[row], effect_.duration);
      raiders_.poisoner[row] = cause_.plinth;
    } else if (effect_.kind == EffectKind::knockback) {
      const Length room = reduced(world_.rules.field.spawn_x, abs(raiders_.x[row]));
      model::throw_back(world_, row, std::min(effect_.distance, room));
    } else {
      take_hold(effect_, raiders_.slow[row], raiders_.slowed[row]);
      update_pace(world_, row);
    }
  }

  // A raider that was just hit takes no splash on top.
  void splash(std::size_t origin) const {
    const bool was_hit = occasion_.trigger != Trigger::fire && occasion_.trigger != Trigger::struck;
    const Amount area = sentry_ != nullptr ? sentry_->figures.area : Amount{};
    const Length radius = std::min(with_percent(effect_.distance, area), model::max_length);
    const Length x = raiders_.x[origin];
    const bool spares = spares_fliers();
    announce(origin, origin, radius);
    for (std::size_t row = 0; row < raiders_.size(); ++row) {
      if (abs(raiders_.x[row] - x) <= radius && (row != origin || !was_hit) &&
          can_be_hit(world_, row, spares)) {
        deal_blow(world_, row, {strength_, Manner::splash}, cause_);
      }
    }
  }

  void lightning(std::size_t from) const {
    const std::int32_t more = sentry_ != nullptr ? sentry_->figures.chains : 0;
    const std::int32_t leaps = std::min(effect_.count + more, model::max_leaps);
    Rows passed;
    for (std::int32_t leap = 0; leap < leaps; ++leap) {
      passed.set(from);
      const std::optional<std::size_t> next =
          nearest_raider(world_, {raiders_.x[from], effect_.distance}, passed);
      if (!next) {
        return;
      }
      announce(from, *next);
      deal_blow(world_, *next, {strength_, Manner::lightning}, cause_);
      from = *next;
    }
  }

  void give_ward() const {
    const Points& ward = world_.state.tower.ward;
    const Points before = ward;
    model::receive(world_, {.ward = model::ward_gained(world_.state.bonuses, strength_)});
    if (sentry_ != nullptr && ward > before) {
      sentry_->ward = saturating_sum(sentry_->ward, ward - before);
    }
  }

  void give_mana() const {
    const Mana before = world_.state.wizard.mana;
    model::receive(world_, {.mana = converted<Mana>(strength_)});
    if (cause_.plinth) {
      const auto given = converted<Points>(world_.state.wizard.mana - before);
      earn_experience(world_, *cause_.plinth, times(given, world_.rules.campaign->levels.per_mana));
    }
  }

  // What has fallen in this tick stays fallen.
  void mend() const {
    const State& state = world_.state;
    if (state.wizard.life > Points{} && state.tower.integrity > Points{}) {
      const bool heals = effect_.kind == EffectKind::heal;
      model::receive(world_, heals ? Bundle{.life = strength_} : Bundle{.tower = strength_});
    }
  }

  void announce(std::size_t from, std::size_t to, Length radius = {}) const {
    world_.emit([&] {
      return EffectActed{effect_.kind, cause_.plinth, model::centre_of(world_, from),
                         model::centre_of(world_, to), radius};
    });
  }

  void announce() const {
    world_.emit([this] {
      const Point at{cause_.plinth ? world_.state.campaign.of(*cause_.plinth).x : Length{}, {}};
      return EffectActed{effect_.kind, cause_.plinth, at, at};
    });
  }

  const model::World& world_;
  Raiders& raiders_;
  const Effect& effect_;
  const Occasion& occasion_;
  Cause cause_;
  Sentry* sentry_;
  Points strength_;
};

}  // namespace

void apply_effect(const model::World& world, const Effect& effect, const Occasion& occasion) {
  const Cause& cause = occasion.cause;
  if (cause.depth >= world.rules.campaign->combat.effect_depth ||
      (cause.chain & link_of(effect.kind)) != 0 || !rolls(world.state, effect.chance)) {
    return;
  }
  const Action action(world, effect, occasion);
  if (acts_on_sentry(effect.kind)) {
    action.on_sentry();
  } else if (!acts_on_raiders(effect.kind)) {
    action.on_wizard();
  } else if (occasion.row) {
    action.on_raiders(*occasion.row);
  }
}

}  // namespace cataclysm::siege
