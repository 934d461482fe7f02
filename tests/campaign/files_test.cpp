// Campaign's rules files, the words made from them, and its saves.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/card_text.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/save.hpp"

#include "campaign/siege.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string joined(const RulesText& text) {
  std::string all;
  for (const std::string& sentence : text) {
    all += (all.empty() ? "" : " ") + sentence;
  }
  return all;
}

/// The words on one of the yard's cards, with changes to its keys.
std::string words_on(const std::string& card, Overrides changes) {
  for (std::string& change : changes) {
    change.insert(0, "campaign.cards." + card + ".");
  }
  return joined(rules_text(named(yard(changes)->campaign->cards, card)));
}

TEST(RulesText, FollowsACardsData) {
  EXPECT_EQ(words_on("charm", {}), "+50% damage. Lasts tonight.");
  EXPECT_EQ(words_on("charm", {"damage=-12.5", "chains=1", "mutation.lasts=map", "family=arcane"}),
            "−12.5% damage, +1 lightning leap. For arcane sentries only. Lasts the map. Exhausts.");
  EXPECT_EQ(
      words_on("charm", {"damage=0", "on_critical_hit.haste.percent=80",
                         "on_critical_hit.haste.duration=3", "on_critical_hit.haste.chance=0.25"}),
      "On a critical hit: 25% chance to gain +80% fire rate for 3 s. Lasts tonight.");
  EXPECT_EQ(words_on("halo", {"aura.nights=1", "aura.crosses_maps=true"}),
            "+50% damage. Covers 2 plinths for 1 night. Lasts into later maps.");
  EXPECT_EQ(words_on("post", {"sentry.spares_fliers=true", "on_hit.splash.share=60",
                              "on_hit.splash.distance=1.8"}),
            "On hit: splash 60% of the damage within 1.8. Cannot hit fliers.");
  EXPECT_EQ(words_on("post", {"sentry.pulses=true", "kinship=10", "on_fire.ward.share=100"}),
            "On each pulse: gain the damage as ward. +10% damage for each other sentry of its "
            "family. Needs a raider in range.");
}

TEST(RulesText, SpeaksOfWhoeverHoldsThePower) {
  Power power{.family = Family::cannon};
  power.modifiers[Stat::fire_rate] = Amount::whole(20);
  power.modifiers[Stat::raider_speed] = Amount::whole(10);
  EXPECT_THAT(rules_text(power, Holder::run),
              ElementsAre("Cannon sentries: +20% fire rate.", "Raiders: +10% speed."));
  power.modifiers[Stat::fire_rate] = {};
  EXPECT_THAT(rules_text(power, Holder::raider), ElementsAre("+10% speed."));
}

void expect_figures_in_words(const Power& power, const RulesText& text) {
  const std::string words = joined(text);
  const auto expect = [&words](auto figure) {
    if (figure.raw() != 0) {
      EXPECT_THAT(words, HasSubstr(to_string(abs(figure))));
    }
  };
  for (const Amount modifier : power.modifiers.items) {
    expect(modifier);
  }
  for (const std::vector<Effect>& effects : power.effects.items) {
    for (const Effect& effect : effects) {
      expect(effect.amount);
      expect(effect.share == Amount::whole(100) ? Amount{} : effect.share);
      expect(effect.percent);
      expect(effect.duration);
      expect(Amount::whole(effect.count));
      expect(effect.kind == EffectKind::lightning ? Length{} : effect.distance);
    }
  }
}

TEST(RulesText, NamesEveryFigureOfEveryShippedPower) {
  const CampaignRules& campaign = *shipped_campaign()->campaign;
  const auto expect_of_all = [](const auto& entries, Holder holder) {
    for (const CampaignRules::Entry& entry : entries) {
      expect_figures_in_words(entry.power, rules_text(entry.power, holder));
    }
  };
  for (const CampaignRules::Card& card : campaign.cards) {
    expect_figures_in_words(card.power, rules_text(card));
    if (card.sentry) {
      expect_of_all(card.sentry->classes, Holder::sentry);
    }
  }
  expect_of_all(campaign.boons, Holder::sentry);
  expect_of_all(campaign.traits, Holder::raider);
  expect_of_all(campaign.relics, Holder::run);
  expect_of_all(campaign.equipment, Holder::run);
  expect_of_all(campaign.family_modifiers, Holder::run);
  expect_of_all(campaign.heroes, Holder::run);
}

struct BadRule {
  /// Under "campaign".
  std::string_view change;
  std::string_view place;
  std::string_view advice;
};

TEST(CampaignRules, AFaultIsNamedWithItsPlaceAndWhatIsAllowed) {
  constexpr auto bad_rules = std::to_array<BadRule>({
      {"hero=wardn", "campaign.hero", "warden"},
      {"acts=3", "campaign", "act 3 has no map"},
      {"first_act=3", "campaign", "first_act must not be more than acts"},
      {"cards.charm.damge=5", "charm.damge", "damage"},
      {"cards.charm.damage=-101", "charm.damage", "-100"},
      {"cards.charm.mutation.lasts=nights", "lasts", "night"},
      {"cards.charm.on_hit.slow.percent=30", "on_hit.slow", "duration"},
      {"cards.charm.on_hit.ward.chance=85", "ward.chance", "0 to 1"},
      {"cards.charm.on_hit.split.count=2", "on_hit.split", "unknown"},
      {"cards.charm.on_dawn.harm.amount=2", "on_dawn.harm", "unknown"},
      {"cards.halo.mutation.lasts=map", "cards.halo", "exactly one of"},
      {"cards.blank.price=1", "cards.blank", "exactly one of"},
      {"cards.post.sentry.classes.third.damage=1", "post.sentry", "two classes"},
      {"cards.post.sentry.family=arow", "sentry.family", "arrow"},
      {"cards.post.sentry.fire_rate=0", "sentry.fire_rate", "0.01"},
      {"traits.mark.fire_rate=5", "mark.fire_rate", "unknown"},
      {"heroes.warden.deck.pots=1", "deck.pots", "post"},
      {"heroes.warden.deck.charm=62", "heroes.warden", "at most 64 cards"},
      {"bosses.giant.raider=gaint", "giant.raider", "giant"},
      {"maps.yard.mix.dummy=0", "yard.mix", "0"},
      {"maps.yard.plinths=4", "yard.plinths", "list"},
      {"maps.yard.nights.1.waves=6", "nights.1.waves", "1 to 5"},
  });
  for (const BadRule& bad : bad_rules) {
    EXPECT_THAT(complaint([&] { yard({"campaign." + std::string(bad.change)}); }),
                AllOf(HasSubstr(std::string(bad.place)), HasSubstr(std::string(bad.advice))));
  }
}

TEST(CampaignRules, EveryFaultInAFileIsNamedAtOnceWithItsLine) {
  const std::string faults = complaint([] {
    parse_rules(R"({"extends": "campaign", "campaign": {
        "maps": {"ashen_gate": {"plinths": [5, -5],
            "terrain": {"bog": {"kind": "mire", "from": 9, "to": 3, "percent": 10}}}},
        "cards": {"conjured_plinth": {"aura": {"span": 3}}}}})",
                "mine.json");
  });
  EXPECT_THAT(lines_of(faults),
              testing::UnorderedElementsAre(
                  AllOf(HasSubstr("mine.json:2"), HasSubstr("from left to right")),
                  AllOf(HasSubstr("mine.json:3"), HasSubstr(R"("from" must not be more)")),
                  AllOf(HasSubstr("mine.json:4"), HasSubstr("even span"))));
}

TEST(CampaignRules, WrittenOutAndReadAgainTheyAreTheSame) {
  for (const SharedRules& rules : {shipped_campaign(), yard()}) {
    const SharedRules again = parse_rules(to_json(*rules));
    EXPECT_EQ(to_json(*again), to_json(*rules));
    // What was never written would be missing from both texts.
    for (std::size_t index = 0; index < rules->campaign->cards.size(); ++index) {
      EXPECT_EQ(rules_text(again->campaign->cards[index]),
                rules_text(rules->campaign->cards[index]));
    }
    EXPECT_EQ(Game(again, Seed{1}).hash(), Game(rules, Seed{1}).hash());
  }
}

/// With a sentry, a mutation, an aura, a shot in the air and a poisoned raider.
Game mid_wave() {
  Siege siege({"campaign.cards.post.sentry.shot_speed=1", "campaign.relics.idol.granted=true",
               "campaign.equipment.band.granted=true",
               "campaign.cards.post.on_fire.poison.amount=1",
               "campaign.cards.post.on_fire.poison.duration=9"});
  siege.dusk(2).play("post").play("charm").play("halo").fight().raider("walker", 9).tick();
  return siege.game();
}

TEST(CampaignSave, AnEditedValueIsRefusedByName) {
  const std::string save = to_save(mid_wave());
  const auto refusal_of = [&save](std::string_view old_text, std::string_view new_text) {
    return complaint([&] { parse_save(replaced(save, old_text, new_text)); });
  };
  EXPECT_EQ(parse_save(save).hash(), mid_wave().hash());
  EXPECT_THAT(refusal_of(R"("level": 1)", R"("level": 9)"),
              HasSubstr("campaign.plinths[3].sentry.level must be from 1 to 4, but is 9"));
  EXPECT_THAT(refusal_of(R"("kind": "halo")", R"("kind": "hallo")"), HasSubstr("unknown kind"));
  EXPECT_THAT(refusal_of(R"("poisoner": 3)", R"("poisoner": 200)"), HasSubstr("poisoner must be"));
  EXPECT_THAT(refusal_of(R"("shards": 100)", R"("shards": 900)"), HasSubstr("checksum"));
}

struct Forgery {
  std::string_view complaint;
  void (*forge)(State& state, Campaign& campaign);
};

constexpr auto forgeries = std::to_array<Forgery>({
    {"day must be from 1 to 6", [](State& state, Campaign&) { state.day = 7; }},
    {"outcome", [](State& state, Campaign&) { state.outcome = Outcome::narrow_win; }},
    {"left with its map", [](State& state, Campaign&) { state.phase = Phase::shop; }},
    {"an offer at dawn", [](State& state, Campaign&) { state.phase = Phase::dawn; }},
    {"trait must be", [](State& state, Campaign&) { state.raiders.trait[0] = TraitKind{1}; }},
    {"slow must be", [](State& state, Campaign&) { state.raiders.slow[0] = Amount::whole(101); }},
    {"pace must be", [](State& state, Campaign&) { state.raiders.pace[0] = Speed::whole(99); }},
    {"one that hexes", [](State& state, Campaign&) { state.hexes.resize(1); }},
    {"map must be", [](State&, Campaign& run) { run.map = MapKind{2}; }},
    {"must be the map's", [](State&, Campaign& run) { run.map = MapKind{1}; }},
    {"the map's own", [](State&, Campaign& run) { run.plinths.resize(5); }},
    {"shards must be", [](State&, Campaign& run) { run.shards = -1; }},
    {"plays must be", [](State&, Campaign& run) { run.plays = -1; }},
    {"relics[1].kind must be owned once", [](State&, Campaign& run) { run.relics.resize(2); }},
    {"equipment[1].kind must be owned once",
     [](State&, Campaign& run) { run.equipment.resize(2); }},
    {"rank must be", [](State&, Campaign& run) { run.deck[9].rank = 3; }},
    {"type sentry", [](State&, Campaign& run) { run.deck[0].branch = Branch::first; }},
    {"type mutation", [](State&, Campaign& run) { run.deck[10].mutations[0] = CardKind{1}; }},
    {"exhausted", [](State&, Campaign& run) { run.deck[10].pile = Pile::draw; }},
    {"in the deck", [](State&, Campaign& run) { run.deck.resize(10); }},
    {"fewer than its levels", [](State&, Campaign& run) { run.of(home).sentry->boons.resize(1); }},
    {"haste must", [](State&, Campaign& run) { run.of(home).sentry->haste = Amount::whole(-100); }},
    {"type aura", [](State&, Campaign& run) { run.auras[0].kind = CardKind{0}; }},
    {"auras[0].plinth", [](State&, Campaign& run) { run.auras[0].plinth = PlinthId{6}; }},
    {"nights_left", [](State&, Campaign& run) { run.auras[0].nights_left = 0; }},
    {"shots[0].plinth", [](State&, Campaign& run) { run.shots[0].plinth = PlinthId{0}; }},
    {"wave.index", [](State&, Campaign& run) { run.wave.index = 2; }},
    {"boss.hits", [](State&, Campaign& run) { run.boss.hits = -1; }},
    {"an offer at dawn", [](State&, Campaign& run) { run.offer.cards.resize(1); }},
    {"story.nights must", [](State&, Campaign& run) { run.story.nights.resize(2); }},
    {"story.damage", [](State&, Campaign& run) { run.story.damage[DamageSource::arrow] = -1; }},
    {"nights[0].tower",
     [](State&, Campaign& run) { run.story.nights[0].tower = Points::whole(-1); }},
});

TEST(CampaignSave, AStateThatNoPlayCouldReachIsRefusedForItsOwnReason) {
  const Game game = mid_wave();
  for (const Forgery& forgery : forgeries) {
    State state = game.state();
    forgery.forge(state, state.campaign);
    EXPECT_THAT(complaint([&] { Game(game.shared_rules(), state); }),
                HasSubstr(std::string(forgery.complaint)));
  }
}

}  // namespace
}  // namespace cataclysm::support
