#include "bots/defender.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cataclysm::bots {

namespace {

// Rules of thumb. They only have to put options in the right order.

/// A stretch of the path, and how much of a hard wave is spent there.
struct Stretch {
  Estimate from;
  Estimate to;
  Estimate weight;
};

constexpr auto raiders_path = std::to_array<Stretch>({{2, 4, Estimate::percent(34)},
                                                      {4, 9, Estimate::percent(16)},
                                                      {9, 11, Estimate::percent(16)},
                                                      {11, 19, Estimate::percent(22)},
                                                      {19, 31, Estimate::percent(12)}});
constexpr Estimate middling_plinth = 8;
/// For how much of a wave a side has raiders, if it has all of the threat.
constexpr Estimate busy_side = Estimate::percent(160);
constexpr Estimate wave_seconds = 30;
constexpr Estimate night_seconds = 80;
/// How many more raiders each point of pierce, and each unit of a splash's radius, hits.
constexpr Estimate hits_per_pierce = Estimate::percent(70);
constexpr Estimate hits_per_radius = Estimate::percent(70);
/// The most raiders that one shot, or one sentry's slowing, finds.
constexpr Estimate crowd = 8;
constexpr Estimate raider_speed = Estimate::percent(250);
/// What doubling a sentry's experience, and the effect of its boons, adds to its damage.
constexpr Estimate damage_per_experience = Estimate::percent(15);
constexpr Estimate damage_per_levels = Estimate::percent(35);
constexpr Estimate least_through_armour = Estimate::percent(25);

constexpr auto priced_stats = std::to_array<std::pair<Stat, Asset>>({
    {Stat::run_speed, Asset::run_speed},
    {Stat::max_life, Asset::max_life},
    {Stat::max_tower, Asset::max_tower},
    {Stat::shelter, Asset::shelter},
    {Stat::ward_kept, Asset::ward_kept},
    {Stat::plays, Asset::plays},
    {Stat::draws, Asset::draws},
    {Stat::actions, Asset::actions},
    {Stat::shards, Asset::shards},
    {Stat::prices, Asset::prices},
    {Stat::raider_hp, Asset::raider_hp},
    {Stat::raider_speed, Asset::raider_speed},
    {Stat::raider_damage, Asset::raider_damage},
});

/// How much of a wave on the right is spent within `reach` of `x`.
Estimate time_within(Estimate x, Estimate reach) {
  Estimate time;
  for (const Stretch& stretch : raiders_path) {
    const Estimate length = std::min(stretch.to, x + reach) - std::max(stretch.from, x - reach);
    if (length > 0) {
      time += stretch.weight * length / (stretch.to - stretch.from);
    }
  }
  return time;
}

bool deals_blows(EffectKind kind) {
  return kind == EffectKind::harm || kind == EffectKind::splash || kind == EffectKind::lightning;
}

}  // namespace

/// Follows one second's shots through the effects that they set off.
class Defender::Reckoning {
 public:
  Reckoning(const Defender& defender, const Outlook& outlook, Estimate uptime)
      : defender_(defender), outlook_(outlook) {
    occasions_[Trigger::spell_hit] = spell_hits;
    occasions_[Trigger::struck] = strikes;
    occasions_[Trigger::wave].times = 1 / wave_seconds;
    occasions_[Trigger::dawn].times = 1 / night_seconds;
    if (defender.sentry_ != nullptr) {
      shoot(uptime);
    }
    // Blows set off further effects, so they are counted first.
    for (const Triggered& triggered : defender.effects_) {
      if (deals_blows(triggered.effect->kind)) {
        add(triggered);
      }
    }
    if (defender.sentry_ != nullptr) {
      occasions_[Trigger::hit] = {hits_, harm_ / hits_};
    }
    for (const Triggered& triggered : defender.effects_) {
      if (!deals_blows(triggered.effect->kind)) {
        add(triggered);
      }
    }
  }

  /// `left` is the share of its harm that is done on the left.
  Yield yield(Estimate left) const {
    const Estimate harm = harm_ * boost_;
    return {.harm = {{harm * left, harm * (1 - left)}},
            .ward = ward_ * boost_,
            .mana = mana_ * boost_,
            .help = help_ * boost_};
  }

 private:
  /// How often a trigger comes each second, and with how much damage.
  struct Occasions {
    Estimate times;
    Estimate damage;
  };

  static constexpr Occasions spell_hits{1, 60};
  static constexpr Occasions strikes{Estimate::percent(60), 12};

  void shoot(Estimate uptime) {
    const Estimate critical = std::clamp<Estimate>(defender_.critical_, 0, 1);
    const Estimate plain = defender_.damage_ * (1 + defender_.patience_ / defender_.fire_rate_);
    const Estimate damage = plain * (1 + critical);
    const Estimate shots = defender_.fire_rate_ * uptime;
    occasions_[Trigger::fire] = {shots, damage};
    if (defender_.sentry_->pulses) {
      return;
    }
    const Estimate pierce = std::max<Estimate>(defender_.pierce_, 0);
    const Estimate hits = shots * (1 + tapered(pierce * hits_per_pierce, crowd));
    deal(hits, damage);
    occasions_[Trigger::hit] = {hits, damage};
    occasions_[Trigger::critical_hit] = {hits * critical, plain * 2};
    occasions_[Trigger::banish] = {harm_ / outlook_.hp, damage};
  }

  /// Armour wastes small blows, and overkill wastes large ones.
  void deal(Estimate hits, Estimate damage) {
    const Estimate through = std::max(damage - outlook_.armour, damage * least_through_armour);
    hits_ += hits;
    harm_ += hits * tapered(through, outlook_.hp * 3);
  }

  void add(const Triggered& triggered) {
    const Effect& effect = *triggered.effect;
    const Occasions& occasions = occasions_[triggered.trigger];
    const Estimate times = occasions.times * Estimate::of(effect.chance);
    const Estimate strength =
        Estimate::of(effect.amount) + occasions.damage * Estimate::percent(effect.share);
    if (acts_on_raiders(effect.kind)) {
      afflict(effect, times, strength);
    } else if (effect.kind == EffectKind::haste) {
      boost_ +=
          Estimate::percent(effect.percent) * tapered(2 * times * Estimate::of(effect.duration), 1);
    } else if (effect.kind == EffectKind::empower) {
      boost_ += Estimate::percent(effect.percent) * times * wave_seconds;
    } else {
      give(effect.kind, times * strength);
    }
  }

  void afflict(const Effect& effect, Estimate times, Estimate strength) {
    const Estimate distance = Estimate::of(effect.distance);
    const Estimate lasting = times * Estimate::of(effect.duration);
    switch (effect.kind) {
      case EffectKind::splash:
        deal(times * tapered(distance * defender_.area_ * hits_per_radius, crowd), strength);
        break;
      case EffectKind::lightning:
        deal(times * tapered(std::max<Estimate>(defender_.chains_ + effect.count, 0), crowd),
             strength);
        break;
      case EffectKind::poison:
        harm_ += lasting * strength;
        break;
      case EffectKind::slow:
        help_ += outlook_.worth[Asset::slow] * Estimate::percent(effect.percent) *
                 tapered(lasting, crowd);
        break;
      case EffectKind::knockback:
        help_ += outlook_.worth[Asset::slow] * times * distance / raider_speed;
        break;
      default:
        deal(times, strength);
    }
  }

  void give(EffectKind kind, Estimate amount) {
    if (kind == EffectKind::ward) {
      ward_ += amount;
    } else if (kind == EffectKind::mana) {
      mana_ += amount;
    } else if (kind == EffectKind::shards) {
      help_ += amount * outlook_.worth[Asset::loot];
    } else {
      help_ += amount * outlook_.worth[kind == EffectKind::heal ? Asset::heal : Asset::repair];
    }
  }

  const Defender& defender_;
  const Outlook& outlook_;
  EnumArray<Trigger, Occasions> occasions_;
  Estimate hits_;
  Estimate harm_;
  Estimate ward_;
  Estimate mana_;
  Estimate help_;
  Estimate boost_ = 1;
};

Defender::Defender(const CampaignRules::Sentry& sentry)
    : sentry_(&sentry),
      damage_(Estimate::of(sentry.damage)),
      fire_rate_(Estimate::of(sentry.fire_rate)),
      range_(Estimate::of(sentry.range)),
      critical_(Estimate::percent(sentry.critical)) {}

void Defender::stand_at(Length x, const Outlook& outlook) {
  x_ = x;
  for (const CampaignRules::Terrain& terrain : outlook.map->terrain) {
    if (terrain.kind == TerrainKind::ley_line && terrain.holds(x)) {
      range_ *= 1 + Estimate::percent(terrain.percent);
    }
  }
}

void Defender::strengthen(const Power& power, std::int32_t held) {
  const auto share = [&power](Stat stat) { return Estimate::percent(power.modifiers[stat]); };
  const auto scale = [&](Estimate& figure, Estimate more) {
    if (more != 0) {
      figure *= std::max<Estimate>(1 + more / (1 + more * held), 0);
    }
  };
  scale(damage_, share(Stat::damage));
  scale(damage_, share(Stat::experience) * damage_per_experience);
  scale(damage_, share(Stat::levels) * damage_per_levels);
  scale(fire_rate_, share(Stat::fire_rate));
  scale(range_, share(Stat::range));
  scale(area_, share(Stat::area));
  critical_ += share(Stat::critical);
  patience_ += share(Stat::patience);
  kinship_ += share(Stat::kinship);
  pierce_ += Estimate::of(power.modifiers[Stat::pierce]);
  chains_ += Estimate::of(power.modifiers[Stat::chains]);
}

void Defender::add_perks(const Power& power, const Worth& worth) {
  const auto share = [&power](Stat stat) { return Estimate::percent(power.modifiers[stat]); };
  perks_.spell_damage += share(Stat::spell_damage);
  perks_.spell_cost += share(Stat::spell_cost);
  perks_.mana_regen += share(Stat::mana_regen);
  perks_.ward_gain += share(Stat::ward_gain);
  for (const auto& [stat, asset] : priced_stats) {
    if (power.modifiers[stat] != Amount{}) {
      perks_.other += share(stat) * worth[asset];
    }
  }
  if (power.hides_forecast) {
    perks_.other += worth[Asset::hides_forecast] / 100;
  }
}

// How much of a wave from each side it can shoot at.
EnumArray<Side, Estimate> Defender::cover() const {
  const Estimate blind = std::min(Estimate::of(sentry_->blind_range), range_);
  const auto from = [&](Estimate x) {
    return time_within(x, range_) - (blind > 0 ? time_within(x, blind) : 0);
  };
  const Estimate x = x_ ? Estimate::of(*x_) : middling_plinth;
  return {{from(0 - x), from(x)}};
}

Yield Defender::yield(const Outlook& outlook) const {
  if (sentry_ == nullptr) {
    return Reckoning(*this, outlook, 0).yield(outlook.share[Side::left]);
  }
  EnumArray<Side, Estimate> busy = cover();
  for (const Side side : all_of<Side>()) {
    busy[side] *= std::min<Estimate>(outlook.share[side] * busy_side, 1);
  }
  const Estimate left = busy[Side::left];
  const Estimate right = busy[Side::right];
  const Estimate uptime =
      (left + right - left * right) * (sentry_->spares_fliers ? 1 - outlook.fliers : 1);
  return Reckoning(*this, outlook, uptime)
      .yield(x_ ? left / (left + right) : outlook.share[Side::left]);
}

}  // namespace cataclysm::bots
