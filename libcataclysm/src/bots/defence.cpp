#include "bots/defence.hpp"

#include <algorithm>

namespace cataclysm::bots {
namespace {

/// What the tower's own walls count for. It also keeps a gain from being a share of nothing.
constexpr Estimate walls = 20;
/// The most mana that a wizard finds a use for in a second.
constexpr Estimate mana_appetite = 70;
/// The mana that a wave begins with, spread over the wave.
constexpr Estimate mana_in_hand = 2;
/// How much of the damage that one side has too much of is wasted.
constexpr Estimate lopsided_waste = Estimate::percent(60);
constexpr Estimate least_factor = Estimate::percent(10);

/// Whether each sentry has a run's effect for itself, or the wizard has it once.
bool is_for_sentries(Trigger trigger, const Effect& effect) {
  return is_sentry_trigger(trigger) || acts_on_sentry(effect.kind);
}

/// Gives a sentry all that a power does, but for its perks.
void imbue(Defender& sentry, const Power& power, std::int32_t held = 0) {
  if (power.suits(sentry.sentry().family)) {
    sentry.strengthen(power, held);
    sentry.add_effects(power, [](Trigger /*trigger*/, const Effect& /*effect*/) { return true; });
  }
}

void share_with(Defender& sentry, const Power& power) {
  if (power.suits(sentry.sentry().family)) {
    sentry.strengthen(power);
    sentry.add_effects(power, is_for_sentries);
  }
}

Estimate factor(Estimate more) {
  return std::max(1 + more, least_factor);
}

}  // namespace

/// Adds up defenders' yields at their worth.
class Defence::Sum {
 public:
  explicit Sum(const Outlook& outlook) : outlook_(outlook) {}

  void add(const Yield& yield, const Perks& perks, Estimate kin_factor, Asset harm) {
    const Estimate worth = outlook_.worth[harm] * kin_factor;
    left_ += yield.harm[Side::left] * worth;
    right_ += yield.harm[Side::right] * worth;
    ward_ += yield.ward * kin_factor;
    mana_ += yield.mana * kin_factor;
    help_ += yield.help;
    perks_.spell_damage += perks.spell_damage;
    perks_.spell_cost += perks.spell_cost;
    perks_.mana_regen += perks.mana_regen;
    perks_.ward_gain += perks.ward_gain;
    perks_.other += perks.other;
  }

  Estimate strength() const {
    const Estimate lean = left_ - (left_ + right_) * outlook_.share[Side::left];
    const Estimate harm = left_ + right_ - std::max(lean, 0 - lean) * lopsided_waste;
    const Estimate ward = ward_ * factor(perks_.ward_gain) * outlook_.worth[Asset::ward];
    const Estimate all = walls + harm + spells() + ward + help_;
    return std::max<Estimate>(all * factor(perks_.other), 1);
  }

 private:
  Estimate spells() const {
    const Estimate mana = outlook_.mana_regen * factor(perks_.mana_regen) + mana_in_hand + mana_;
    return tapered(mana / factor(perks_.spell_cost), mana_appetite) * outlook_.damage_per_mana *
           factor(perks_.spell_damage) * outlook_.worth[Asset::spells];
  }

  const Outlook& outlook_;
  Estimate left_;
  Estimate right_;
  Estimate ward_;
  Estimate mana_;
  Estimate help_;
  Perks perks_;
};

template <class Visit>
void Defence::for_each_owned_power(Visit visit) const {
  const CampaignRules& rules = view_.rules();
  const Campaign& campaign = view_.state();
  visit(view_.hero().power);
  visit(view_.hero().passive.power);
  visit(outlook_->map->power);
  for (const RelicKind relic : campaign.relics) {
    visit(rules.of(relic).power);
  }
  for (const EquipmentKind piece : campaign.equipment) {
    if (piece != taken_off_ && view_.is_worn(piece)) {
      visit(rules.of(piece).power);
    }
  }
  for (const FamilyModifierKind modifier : campaign.family_modifiers) {
    visit(rules.of(modifier).power);
  }
}

Defence::Defence(const CampaignView& view, const Outlook& outlook,
                 std::optional<EquipmentKind> taken_off)
    : view_(view), outlook_(&outlook), taken_off_(taken_off) {
  for_each_owned_power([this](const Power& power) { give_wizard(power); });
  wizard_yield_ = wizard_.yield(outlook);
}

void Defence::give_wizard(const Power& power) {
  wizard_.add_perks(power, outlook_->worth);
  wizard_.add_effects(power, [](Trigger trigger, const Effect& effect) {
    return !is_for_sentries(trigger, effect);
  });
}

Defender Defence::recruit(const DeckCard& card) const {
  const CampaignRules& rules = view_.rules();
  const CampaignRules::Card& kind = rules.of(card.kind);
  Defender sentry(*kind.sentry);
  teach(sentry, kind.power);
  if (card.branch) {
    teach(sentry, kind.sentry->of(*card.branch).power);
  }
  for (std::int32_t rank = 0; rank < card.rank; ++rank) {
    teach(sentry, rules.shop.upgrade, rank);
  }
  for (const CardKind mutation : card.mutations) {
    teach(sentry, rules.of(mutation).power);
  }
  for_each_owned_power([&sentry](const Power& power) { share_with(sentry, power); });
  return sentry;
}

void Defence::teach(Defender& sentry, const Power& power, std::int32_t held) const {
  imbue(sentry, power, held);
  sentry.add_perks(power, outlook_->worth);
}

std::optional<std::size_t> Defence::place_of(CardId card) const {
  for (std::size_t place = 0; place < size(); ++place) {
    if (members_[place].card == card) {
      return place;
    }
  }
  return std::nullopt;
}

void Defence::add(CardId card, const Defender& sentry) {
  if (!members_.full()) {
    members_.push_back({card, sentry, sentry.yield(*outlook_)});
  }
}

void Defence::remove_weakest() {
  std::size_t weakest = 0;
  Estimate most_left;
  for (std::size_t place = 0; place < size(); ++place) {
    if (const Estimate left = strength_of(place, nullptr); left > most_left) {
      weakest = place;
      most_left = left;
    }
  }
  members_.erase(weakest);
}

void Defence::own(const Power& power) {
  give_wizard(power);
  wizard_yield_ = wizard_.yield(*outlook_);
  for (Member& member : members_) {
    share_with(member.sentry, power);
    member.yield = member.sentry.yield(*outlook_);
  }
}

void Defence::spread(const Power& aura, std::optional<Span> span, std::size_t most) {
  wizard_.add_perks(aura, outlook_->worth);
  for (std::size_t place = 0; place < size(); ++place) {
    Member& member = members_[place];
    const std::optional<Length>& x = member.sentry.x();
    if (span && x ? span->holds(*x) : place < most) {
      imbue(member.sentry, aura);
      member.yield = member.sentry.yield(*outlook_);
    }
  }
}

Estimate Defence::strength() const {
  return strength_of(size(), nullptr);
}

Estimate Defence::strength_with(std::size_t place, const Defender& sentry) const {
  const Member changed{{}, sentry, sentry.yield(*outlook_)};
  return strength_of(place, &changed);
}

Estimate Defence::strength_of(std::size_t place, const Member* changed) const {
  BoundedVector<const Member*, Campaign::max_plinths + 2> present;
  for (std::size_t index = 0; index < size(); ++index) {
    if (index != place) {
      present.push_back(&members_[index]);
    }
  }
  if (changed != nullptr) {
    present.push_back(changed);
  }
  EnumArray<Family, std::int32_t> standing;
  for (const Member* member : present) {
    ++standing[member->sentry.sentry().family];
  }
  Sum sum(*outlook_);
  sum.add(wizard_yield_, wizard_.perks(), 1, Asset::relics);
  for (const Member* member : present) {
    const Family family = member->sentry.sentry().family;
    static_assert(index_of(Asset::spells) == count_of<Family>);
    sum.add(member->yield, member->sentry.perks(),
            1 + member->sentry.kinship() * (standing[family] - 1), static_cast<Asset>(family));
  }
  return sum.strength();
}

}  // namespace cataclysm::bots
