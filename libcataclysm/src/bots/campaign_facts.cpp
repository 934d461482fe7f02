#include <algorithm>
#include <array>
#include <variant>

#include "bots/facts.hpp"
#include "bots/field.hpp"
#include "bots/options.hpp"

namespace cataclysm::bots {
namespace {

/// Makes a fact of a question about a Campaign run. In Classic it is 0, or false.
template <auto Ask>
Number in_campaign(const Look& look) {
  const std::optional<CampaignView> view = look.seen.campaign();
  return view ? number(Ask(*view, look)) : 0;
}

template <class Range, class Counts>
std::ptrdiff_t count_in(const Range& range, Counts counts) {
  return std::count_if(range.begin(), range.end(), counts);
}

std::int32_t act(const CampaignView& view, const Look& look) {
  return view.rules().act_of(look.seen.day());
}

std::int32_t night(const CampaignView& view, const Look& look) {
  return view.rules().night_in_act(look.seen.day());
}

std::int32_t nights_left(const CampaignView& view, const Look& look) {
  return view.rules().nights() - look.seen.day() + 1;
}

bool boss_night(const CampaignView& view, const Look& look) {
  return view.rules().is_boss_night(look.seen.day());
}

std::int32_t wave(const CampaignView& view, const Look& /*look*/) {
  return view.state().wave.index + 1;
}

std::int32_t waves(const CampaignView& view, const Look& /*look*/) {
  return view.waves();
}

Duration wave_time_left(const CampaignView& view, const Look& /*look*/) {
  return view.state().wave.time_left;
}

template <std::int32_t Campaign::* Field>
std::int32_t held(const CampaignView& view, const Look& /*look*/) {
  return view.state().*Field;
}

template <bool Manned>
std::ptrdiff_t plinths(const CampaignView& view, const Look& /*look*/) {
  return count_in(view.state().plinths,
                  [](const Plinth& plinth) { return plinth.sentry.has_value() == Manned; });
}

std::size_t deck_size(const CampaignView& view, const Look& /*look*/) {
  return view.state().deck.size();
}

std::ptrdiff_t deck_sentries(const CampaignView& view, const Look& /*look*/) {
  return count_in(view.state().deck, [&view](const DeckCard& card) {
    return view.rules().of(card.kind).sentry.has_value();
  });
}

template <Family Which>
std::ptrdiff_t deck_family(const CampaignView& view, const Look& /*look*/) {
  return count_in(view.state().deck, [&view](const DeckCard& card) {
    const auto& sentry = view.rules().of(card.kind).sentry;
    return sentry && sentry->family == Which;
  });
}

bool boss_here(const CampaignView& view, const Look& /*look*/) {
  return view.state().boss.fate == BossFate::fighting;
}

Length boss_x(const CampaignView& /*view*/, const Look& look) {
  const std::optional<std::size_t> row = boss_row(look.seen);
  return row ? look.seen.raider_xs()[*row] : Length{};
}

Points boss_hp(const CampaignView& /*view*/, const Look& look) {
  const std::optional<std::size_t> row = boss_row(look.seen);
  return row ? look.seen.raider_hps()[*row] : Points{};
}

template <Mechanic Which>
bool warns_of(const CampaignView& view, const Look& /*look*/) {
  return view.state().boss.warning > Duration{} && view.boss().mechanic == Which;
}

template <Mechanic Which>
bool fights_with(const CampaignView& view, const Look& look) {
  return boss_here(view, look) && view.boss().mechanic == Which;
}

Length mark_x(const CampaignView& view, const Look& /*look*/) {
  return view.state().boss.mark;
}

Length mark_radius(const CampaignView& view, const Look& /*look*/) {
  return view.boss().radius;
}

Number boss_attack_in(const Look& look) {
  const std::optional<CampaignView> view = look.seen.campaign();
  const bool warns = view && view->state().boss.warning > Duration{};
  return number(warns ? view->state().boss.warning : never);
}

Number target_is_boss(const Look& look) {
  return number(look.target && look.target == boss_row(look.seen));
}

Number hexers(const Look& look) {
  return number(count_in(look.seen.raider_kinds(), [&look](RaiderKind kind) {
    return look.seen.rules().of(kind).hex.has_value();
  }));
}

template <bool High>
Number hex_in(const Look& look) {
  return number(next_hex(look.seen, High).value_or(never));
}

std::int32_t climb_floor(const CampaignView& /*view*/, const Look& look) {
  const std::optional<AscentView> inside = look.seen.ascent();
  return inside ? inside->floor() : 0;
}

std::int32_t climber_level(const CampaignView& /*view*/, const Look& look) {
  const std::optional<AscentView> inside = look.seen.ascent();
  return inside ? inside->climber().level : 0;
}

std::int32_t falls(const CampaignView& view, const Look& /*look*/) {
  return view.state().story.falls;
}

std::int32_t lore_instead(const CampaignView& view, const Look& /*look*/) {
  return view.state().offer.lore;
}

constexpr auto all_campaign_facts = std::to_array<Fact>({
    {"campaign", Type::truth,
     [](const Look& look) { return number(look.seen.campaign().has_value()); },
     "Whether the run is a Campaign"},
    {"act", Type::number, in_campaign<act>, "The act, from 1"},
    {"night", Type::number, in_campaign<night>, "Tonight's place in its act, from 1"},
    {"nights_left", Type::number, in_campaign<nights_left>, "Nights to win, counting tonight"},
    {"boss_night", Type::truth, in_campaign<boss_night>, "Whether a boss comes tonight"},
    {"wave", Type::number, in_campaign<wave>, "The wave being fought, or the next, from 1"},
    {"waves", Type::number, in_campaign<waves>, "How many waves a raid has tonight"},
    {"wave_time_left", Type::number, in_campaign<wave_time_left>,
     "Seconds until the lull or the sunrise, which run once the last raider has entered"},
    {"plays", Type::number, in_campaign<held<&Campaign::plays>>, "Plays left in this turn"},
    {"shards", Type::number, in_campaign<held<&Campaign::shards>>, "Shards to spend"},
    {"sentries", Type::number, in_campaign<plinths<true>>, "Sentries standing"},
    {"free_plinths", Type::number, in_campaign<plinths<false>>, "Plinths with no sentry"},
    {"deck_size", Type::number, in_campaign<deck_size>, "Cards owned"},
    {"deck_sentries", Type::number, in_campaign<deck_sentries>, "Sentry cards owned"},
    {"deck_arrow", Type::number, in_campaign<deck_family<Family::arrow>>,
     "Arrow sentry cards owned"},
    {"deck_cannon", Type::number, in_campaign<deck_family<Family::cannon>>,
     "Cannon sentry cards owned"},
    {"deck_arcane", Type::number, in_campaign<deck_family<Family::arcane>>,
     "Arcane sentry cards owned"},
    {"deck_aegis", Type::number, in_campaign<deck_family<Family::aegis>>,
     "Aegis sentry cards owned"},
    {"boss", Type::truth, in_campaign<boss_here>, "Whether a boss is on the field"},
    {"boss_gazes", Type::truth, in_campaign<fights_with<Mechanic::gaze>>,
     "Whether a boss is on the field whose attack is the gaze"},
    {"boss_x", Type::number, in_campaign<boss_x>, "Where the boss is, or 0 if there is none"},
    {"boss_hp", Type::number, in_campaign<boss_hp>, "The boss's hit points, or 0 if there is none"},
    {"boss_attack_in", Type::number, boss_attack_in,
     "Seconds until the attack that a boss warns of, or 10000 if there is no warning"},
    {"quake", Type::truth, in_campaign<warns_of<Mechanic::quake>>,
     "Whether a boss warns of a quake: be in the air when it comes"},
    {"meteor", Type::truth, in_campaign<warns_of<Mechanic::meteor>>,
     "Whether a boss warns of a meteor: leave the mark"},
    {"gaze", Type::truth, in_campaign<warns_of<Mechanic::gaze>>,
     "Whether a boss warns of its gaze: hit it with aimed spells"},
    {"eclipse", Type::truth, in_campaign<warns_of<Mechanic::eclipse>>,
     "Whether a boss warns of an eclipse: reach the mark"},
    {"mark_x", Type::number, in_campaign<mark_x>, "Where the mark of the boss's warning is"},
    {"mark_radius", Type::number, in_campaign<mark_radius>, "How far that mark reaches"},
    {"target_is_boss", Type::truth, target_is_boss, "Whether the target is the boss"},
    {"hexers", Type::number, hexers, "Raiders on the field that throw hexes"},
    {"hexes", Type::number, [](const Look& look) { return number(look.seen.hexes().size()); },
     "Hexes in the air"},
    {"low_hex_in", Type::number, hex_in<false>,
     "Seconds until a low hex reaches where the wizard is, or 10000 if none will"},
    {"high_hex_in", Type::number, hex_in<true>,
     "Seconds until a high hex reaches where the wizard is, or 10000 if none will"},
    {"climb_floor", Type::number, in_campaign<climb_floor>, "The floor that a climb would try"},
    {"climber_level", Type::number, in_campaign<climber_level>, "The level reached by climbing"},
    {"falls", Type::number, in_campaign<falls>, "Climbs that have ended at 0 HP"},
    {"lore_instead", Type::number, in_campaign<lore_instead>,
     "The lore for passing over the cards on offer, which only a ladder gives"},
});

template <class Order>
Number is_order(const Look& look) {
  return number(std::holds_alternative<Order>(look.option->command));
}

template <Shelf Which>
bool is_from(const CampaignView& /*view*/, const Look& look) {
  const auto* order = std::get_if<Buy>(&look.option->command);
  return order != nullptr && order->shelf == Which;
}

template <CardType Which>
bool is_type(const CampaignView& view, const Look& look) {
  return look.option->card && view.rules().of(*look.option->card).type() == Which;
}

template <Family Which>
bool is_family(const CampaignView& view, const Look& look) {
  const Option& option = *look.option;
  return option.sentry ? view.rules().of(*option.sentry).sentry->family == Which
                       : option.piece->power.family == Which;
}

bool is_pulse(const CampaignView& view, const Look& look) {
  return look.option->sentry && view.rules().of(*look.option->sentry).sentry->pulses;
}

std::int32_t price(const CampaignView& view, const Look& look) {
  return view.price(look.option->command);
}

std::ptrdiff_t copies(const CampaignView& view, const Look& look) {
  return count_in(view.state().deck,
                  [&look](const DeckCard& card) { return card.kind == look.option->card; });
}

constexpr auto all_option_facts = std::to_array<Fact>({
    {"gain", Type::number, [](const Look& look) { return look.option->gain; },
     "Of an option: by how many percent it would strengthen the defence, at the policy's `worth`"},
    {"nights", Type::number, [](const Look& look) { return look.option->nights; },
     "Of an option: for how many nights it would count"},
    {"price", Type::number, in_campaign<price>, "Of an option: its price in shards"},
    {"copies", Type::number, in_campaign<copies>, "Of an option: how many of its card are owned"},
    {"plinth_x", Type::number, [](const Look& look) { return number(look.option->x); },
     "Of an option: where the plinth of a play or a boon is"},
    {"is_sentry", Type::truth, in_campaign<is_type<CardType::sentry>>,
     "Of an option: whether its card is a sentry"},
    {"is_mutation", Type::truth, in_campaign<is_type<CardType::mutation>>,
     "Of an option: whether its card is a mutation"},
    {"is_aura", Type::truth, in_campaign<is_type<CardType::aura>>,
     "Of an option: whether its card is an aura"},
    {"is_arrow", Type::truth, in_campaign<is_family<Family::arrow>>,
     "Of an option: whether it is, or is for, an arrow sentry"},
    {"is_cannon", Type::truth, in_campaign<is_family<Family::cannon>>,
     "Of an option: whether it is, or is for, a cannon sentry"},
    {"is_arcane", Type::truth, in_campaign<is_family<Family::arcane>>,
     "Of an option: whether it is, or is for, an arcane sentry"},
    {"is_aegis", Type::truth, in_campaign<is_family<Family::aegis>>,
     "Of an option: whether it is, or is for, an aegis sentry"},
    {"pulses", Type::truth, in_campaign<is_pulse>,
     "Of an option: whether it is, or is for, a sentry that hits nobody"},
    {"is_new_card", Type::truth, in_campaign<is_from<Shelf::cards>>,
     "Of an option: whether it buys a card"},
    {"is_equipment", Type::truth, in_campaign<is_from<Shelf::equipment>>,
     "Of an option: whether it buys equipment"},
    {"is_family_modifier", Type::truth, in_campaign<is_from<Shelf::family_modifiers>>,
     "Of an option: whether it buys a family modifier"},
    {"is_upgrade", Type::truth, is_order<UpgradeCard>, "Of an option: whether it upgrades a card"},
    {"is_class", Type::truth, is_order<ChooseClass>,
     "Of an option: whether it gives a card a class"},
    {"is_removal", Type::truth, is_order<RemoveCard>, "Of an option: whether it removes a card"},
});

}  // namespace

std::span<const Fact> campaign_facts() {
  return all_campaign_facts;
}

std::span<const Fact> option_facts() {
  return all_option_facts;
}

}  // namespace cataclysm::bots
