#include "scene/siege/sentry_models.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace cataclysm::scene {
namespace {

using render::rgb;

/// A card's own model, and those of its classes.
struct Lineage {
  std::string_view card;
  std::array<std::string_view, 2> classes;
  std::array<SentryModel (*)(), 3> builders;
};

constexpr auto lineages = std::to_array<Lineage>({
    {"archer", {"ranger", "sniper"}, {models::archer, models::ranger, models::sniper}},
    {"ballista", {"harpoon", "patient"}, {models::ballista, models::harpoon, models::patient}},
    {"cannon", {"firebrand", "grapeshot"}, {models::cannon, models::firebrand, models::grapeshot}},
    {"mortar", {"bombard", "earthshaker"}, {models::mortar, models::bombard, models::earthshaker}},
    {"obelisk", {"glacier", "leech"}, {models::obelisk, models::glacier, models::leech}},
    {"coil", {"capacitor", "tempest"}, {models::coil, models::capacitor, models::tempest}},
    {"font", {"lens", "wellspring"}, {models::font, models::lens, models::wellspring}},
    {"pylon", {"bastion", "thorn"}, {models::pylon, models::bastion, models::thorn}},
});

/// The number of lineages if there is none.
std::size_t lineage_named(std::string_view card) {
  const auto is_it = [card](const Lineage& lineage) { return lineage.card == card; };
  return static_cast<std::size_t>(std::find_if(lineages.begin(), lineages.end(), is_it) -
                                  lineages.begin());
}

/// Each is built when it is first needed.
const SentryModel& built(std::size_t lineage, std::size_t member) {
  static std::array<std::array<std::optional<SentryModel>, 3>, lineages.size()> cache;
  std::optional<SentryModel>& model = cache.at(lineage).at(member);
  if (!model) {
    model = lineages.at(lineage).builders.at(member)();
    for (Part* part : {&model->base, &model->turret, &model->arm, &model->cocked, &model->loosed,
                       &model->heart, &model->orbit, &model->missile}) {
      part->outline();
    }
  }
  return *model;
}

std::string_view most_like(const CampaignRules::Card& card) {
  const CampaignRules::Sentry& sentry = *card.sentry;
  switch (sentry.family) {
    case Family::arrow:
      return sentry.fire_rate < Amount::whole(1) ? "ballista" : "archer";
    case Family::cannon:
      return sentry.blind_range > Length{} ? "mortar" : "cannon";
    case Family::arcane:
      return sentry.pulses ? "font" : "obelisk";
    case Family::aegis:
      break;
  }
  return "pylon";
}

}  // namespace

const SentryModel& model_of(const CampaignRules::Card& card, std::optional<Branch> branch) {
  const std::size_t own = lineage_named(card.name);
  const std::size_t lineage = own < lineages.size() ? own : lineage_named(most_like(card));
  if (!branch) {
    return built(lineage, 0);
  }
  // Classes are in order of name, so a new one may have moved the one that was kept.
  const auto& classes = lineages.at(lineage).classes;
  const bool swapped = card.sentry->of(Branch::first).name == classes.back() ||
                       card.sentry->of(Branch::second).name == classes.front();
  return built(lineage, (*branch == Branch::second) == swapped ? 1 : 2);
}

render::Colour colour_of(Family family) {
  constexpr EnumArray<Family, render::Colour> colours{
      {rgb(0x48b858), rgb(0xe0602c), rgb(0x9c58f0), rgb(0x48b8e0)}};
  return colours[family];
}

render::Colour colour_of(EffectKind kind) {
  switch (kind) {
    case EffectKind::harm:
      return palette::blood;
    case EffectKind::poison:
      return rgb(0x98f030);
    case EffectKind::splash:
      return palette::ember;
    case EffectKind::lightning:
      return rgb(0xa898ff);
    case EffectKind::slow:
      return rgb(0x8cdcff);
    case EffectKind::knockback:
      return palette::cream;
    case EffectKind::haste:
    case EffectKind::stun:
      return rgb(0xffd838);
    case EffectKind::empower:
    case EffectKind::heal:
      return palette::brew;
    case EffectKind::ward:
      return palette::arcane;
    case EffectKind::mana:
      return rgb(0x4890ff);
    case EffectKind::repair:
      return palette::gold;
    case EffectKind::shards:
    case EffectKind::split:
      break;
  }
  return rgb(0xff5cc0);
}

render::Colour colour_of(const Power& power) {
  for (const std::vector<Effect>& effects : power.effects.items) {
    if (!effects.empty()) {
      return colour_of(effects.front().kind);
    }
  }
  if (power.modifiers[Stat::damage] > Amount{}) {
    return palette::cinder;
  }
  return power.modifiers[Stat::fire_rate] > Amount{} ? colour_of(EffectKind::haste)
                                                     : palette::cream;
}

}  // namespace cataclysm::scene
