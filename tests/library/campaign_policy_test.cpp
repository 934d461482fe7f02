// Campaign's figures get retuned, so these tests pin or read the few that they depend on.

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/listener.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "bots/expression_parser.hpp"
#include "bots/mistakes.hpp"
#include "bots/options.hpp"
#include "support/scratch_folder.hpp"
#include "support/stage.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Words = std::vector<std::string>;

/// Short acts in which nobody can be hurt, so that any policy sees every kind of turn.
SharedRules harmless(Words overrides = {}) {
  overrides.insert(overrides.begin(), {"campaign.nights_per_act=2", "night.raid_chance=1",
                                       "raid.sanity_loss=0", "raid.sanity_loss_per_day=0",
                                       "work.research.sanity=0", "campaign.shards.start=200"});
  const SharedRules usual = load_rules("campaign");
  for (const Rules::Raider& raider : usual->raiders) {
    overrides.push_back("raiders." + raider.name + ".damage=0");
  }
  for (const CampaignRules::Boss& boss : usual->campaign->bosses) {
    overrides.push_back("campaign.bosses." + boss.name + ".damage=0");
  }
  return load_rules("campaign", overrides);
}

/// A policy that ends each day at once, with `lists` in its `campaign`.
SharedPolicy with_lists(const std::string& lists) {
  return parse_policy(R"({"day": [{"do": "end_day"}], "campaign": {)" + lists + "}}");
}

Intent campaign_intent_of(const SharedPolicy& policy, const Game& game, Seed luck = {}) {
  RandomStream random(luck, Purpose::bot_choices);
  return policy->clone()->decide(Observation(game), random);
}

Game played_until(Game game, const std::function<bool(const Game&)>& reached) {
  Bot bot(load_policy("steady"), Seed{1});
  while (!reached(game) && game.awaits() != Awaits::nothing) {
    bot.step(game);
  }
  EXPECT_TRUE(reached(game));
  return game;
}

Game at_turn(const SharedRules& rules, bots::Turn turn) {
  return played_until(Game(rules, Seed{1}), [turn](const Game& game) {
    return bots::turn_of(Observation(game)) == turn;
  });
}

double value_of(std::string_view text, const Game& game) {
  Words notes;
  const Observation seen(game);
  const bots::Expression expression = bots::parse_expression(text, bots::Type::number, {}, notes);
  return static_cast<double>(expression.evaluate({seen, std::nullopt})) / bots::number_scale;
}

TEST(CampaignBots, EachFinishesARunWithEachHeroAndSpendsNoTimeOnATurn) {
  const std::vector<CampaignRules::Hero> heroes = load_rules("campaign")->campaign->heroes;
  std::size_t runs = 0;
  for (const std::string& name : built_in_policies()) {
    const std::string& hero = heroes[runs++ % heroes.size()].name;
    Game game(harmless({"campaign.acts=2", "campaign.hero=" + hero}), Seed{2});
    Bot bot(load_policy(name), Seed{2}, load_skill("novice"));
    for (int step = 0; step < 200'000 && game.awaits() != Awaits::nothing; ++step) {
      const bool is_turn = bots::turn_of(Observation(game)).has_value();
      const std::int64_t tick = game.state().tick;
      bot.step(game);
      ASSERT_TRUE(!is_turn || game.state().tick == tick) << name;
    }
    EXPECT_TRUE(is_win(game.state().outcome)) << name;
  }
}

TEST(CampaignBots, ChangingOnlyHiddenStateNeverChangesADecision) {
  const SharedRules rules = harmless({"campaign.acts=2", "campaign.relics.blindfold.granted=true"});
  for (const char* name : {"steady", "bulwark", "random", "idle"}) {
    const SharedPolicy policy = load_policy(name);
    Game game(rules, Seed{8});
    Bot bot(policy, Seed{8});
    int other_omens = 0;
    for (std::uint32_t step = 0; game.awaits() != Awaits::nothing; ++step, bot.step(game)) {
      if (game.awaits() == Awaits::decision || step % 101 == 0) {
        const Game other = game.with_luck(Seed{step});
        const Intent real = campaign_intent_of(policy, game, Seed{step});
        const Intent imagined = campaign_intent_of(policy, other, Seed{step});
        ASSERT_TRUE(real.command == imagined.command && real.controls == imagined.controls)
            << name << " at " << step;
        other_omens += other.state().omen != game.state().omen ? 1 : 0;
      }
    }
    EXPECT_GT(other_omens, 0);
  }
}

/// A first dusk on a bare map with six plinths, and a hand of cards that no policy has heard of.
Game dusk_with(const std::string& cards, const std::string& deck, const std::string& map = "",
               Seed seed = Seed{1}) {
  const SharedRules rules = parse_rules(R"({"extends": "campaign", "night": {"raid_chance": 1},
    "campaign": {"hero": "tester",
      "turns": {"dusk": {"draws": 9}, "first_dusk_plays": 9},
      "heroes": {"tester": {"story": "Tests.", "passive": {"title": "None"}, "deck": {)" +
                                        deck + R"(}}}, "cards": {)" + cards + R"(},
      "maps": {"ashen_gate": {"act": 2}, "bare": {"act": 1, "boss": "iron_reeve",
        "plinths": [-16, -10, -5, 5, 10, 16], "mix": {"villager": 1},
        "nights": {"1": {"waves": 1, "groups": 1, "threat": 9, "toughness": 0, "trait_chance": 0}})" +
                                        map + "}}}}");
  Game game(rules, seed);
  game.apply(EndDay{});
  return game;
}

std::string sentry(const std::string& name, const std::string& figures) {
  return '"' + name +
         R"(": {"price": 1, "sentry": {"family": "arrow", "fire_rate": 1, "critical": 0,
      "classes": {"a": {"damage": 1}, "b": {"range": 1}}, )" +
         figures + "}}";
}

/// Where the policy plays each card before it calls the wave.
std::multimap<std::string, double> plays_of(const SharedPolicy& policy, Game game) {
  std::multimap<std::string, double> plays;
  while (game.state().phase == Phase::dusk) {
    const Command command = campaign_intent_of(policy, game).command.value();
    if (const auto* play = std::get_if<PlayCard>(&command)) {
      plays.emplace(game.campaign()->card(play->card).name,
                    to_double(game.state().campaign.of(play->plinth).x));
    }
    EXPECT_EQ(game.apply(command), std::nullopt);
  }
  return plays;
}

double place_of(const std::multimap<std::string, double>& plays, const std::string& card) {
  const auto found = plays.find(card);
  EXPECT_NE(found, plays.end()) << card;
  return found == plays.end() ? 0 : found->second;
}

TEST(Plays, CoverBothSidesAndLeaveTheInnerPlinthsToShortRanges) {
  const std::string cards = sentry("sling", R"("damage": 20, "range": 6)") + "," +
                            sentry("lob", R"("damage": 40, "range": 30, "blind_range": 9)");
  const auto plays = plays_of(load_policy("steady"), dusk_with(cards, R"("sling": 2, "lob": 1)"));
  EXPECT_THAT(plays,
              AllOf(Contains(testing::Pair("sling", -5)), Contains(testing::Pair("sling", 5))));
  EXPECT_EQ(std::abs(place_of(plays, "lob")), 16);
}

TEST(Plays, FaceTheForecastAndUseLeyLines) {
  const std::string cards = sentry("sling", R"("damage": 20, "range": 6)");
  const std::string ley =
      R"(, "terrain": {
      "east": {"kind": "ley_line", "from": 9, "to": 11, "percent": 100},
      "west": {"kind": "ley_line", "from": -11, "to": -9, "percent": 100}})";
  std::set<Side> sides;
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    const Game game = dusk_with(cards, R"("sling": 1)", "", Seed{seed});
    const Side side = game.campaign()->forecast()[0].groups[0].side;
    EXPECT_EQ(place_of(plays_of(load_policy("steady"), game), "sling"),
              side == Side::left ? -5 : 5);
    sides.insert(side);
  }
  EXPECT_EQ(sides.size(), 2);
  const auto plays = plays_of(load_policy("steady"), dusk_with(cards, R"("sling": 1)", ley));
  EXPECT_EQ(std::abs(place_of(plays, "sling")), 10);
}

TEST(Plays, PutEachMutationWhereItGainsMostAndAurasOverTheMostSentries) {
  const std::string cards = sentry("heavy", R"("damage": 60, "range": 12)") + "," +
                            replaced(sentry("quick", R"("damage": 4, "range": 12)"),
                                     R"("fire_rate": 1)", R"("fire_rate": 5)") +
                            R"(,
      "hone": {"price": 1, "mutation": {"lasts": "night"}, "damage": 50},
      "taint": {"price": 1, "mutation": {"lasts": "night"},
                "on_hit": {"poison": {"amount": 3, "duration": 2}}},
      "blunt": {"price": 1, "mutation": {"lasts": "night"}, "damage": -50},
      "hymn": {"price": 1, "aura": {"span": 2, "nights": 1}, "fire_rate": 20})";
  const Game game =
      dusk_with(cards, R"("heavy": 1, "quick": 1, "hone": 1, "taint": 1, "blunt": 1, "hymn": 1)");
  for (const char* name : {"steady", "idle"}) {
    const auto plays = plays_of(load_policy(name), game);
    EXPECT_EQ(place_of(plays, "hone"), place_of(plays, "heavy")) << name;
    EXPECT_EQ(place_of(plays, "taint"), place_of(plays, "quick")) << name;
    EXPECT_EQ(place_of(plays, "hymn"), std::min(place_of(plays, "heavy"), place_of(plays, "quick")))
        << name;
    EXPECT_EQ(plays.count("blunt"), 0) << name;
  }
}

TEST(PickRules, GoByOrderThenIdConditionAndScore) {
  const Game game = dusk_with(sentry("weak", R"("damage": 1, "range": 9)") + "," +
                                  sentry("strong", R"("damage": 50, "range": 9)"),
                              R"("weak": 1, "strong": 1)");
  const SharedPolicy policy = with_lists(R"("play": [
      {"id": "no_such_card", "do": "best"},
      {"if": "sentries == 1", "do": "pass"},
      {"id": ["gone", "weak"], "if": "plinth_x < 16 and is_arrow", "do": "best", "score": "plinth_x"},
      {"do": "best"}])");
  EXPECT_THAT(plays_of(policy, game), ElementsAre(testing::Pair("weak", 10)));
  EXPECT_THAT(plays_of(with_lists(R"("play": [])"), game), testing::IsEmpty());

  Game played = game;
  Bot bot(policy, Seed{1});
  bot.step(played);
  bot.step(played);
  const std::span<const std::int64_t> counts = bot.policy().rule_counts();
  EXPECT_THAT(std::vector(counts.begin(), counts.end()), ElementsAre(0, 0, 1, 1, 0));
  EXPECT_THAT(
      bot.policy().rule_descriptions()[3],
      testing::FieldsAre("campaign.play[2]", "plinth_x < 16 and is_arrow", "best of gone, weak"));
}

TEST(PickRules, WorthDecidesWhatIsBought) {
  const SharedRules rules = harmless({"campaign.shop.family_modifiers=6",
                                      "campaign.shards.start=5000", "campaign.shop.equipment=6"});
  const Game shop = at_turn(rules, bots::Turn::shop);
  const auto first_upgrade = [&shop](const std::string& worth) {
    const SharedPolicy policy =
        with_lists(R"("shop": [{"if": "is_upgrade", "do": "best"}], "worth": {)" + worth + "}");
    const Command command = campaign_intent_of(policy, shop).command.value();
    return shop.campaign()->card(std::get<UpgradeCard>(command).card).sentry.value().family;
  };
  EXPECT_EQ(first_upgrade(R"("arrow": 100)"), Family::arrow);
  EXPECT_EQ(first_upgrade(R"("ward": "50 * act")"), Family::aegis);

  Game spree = shop;
  Bot spendthrift(with_lists(R"("shop": [{"do": "best"}])"), Seed{1});
  for (int step = 0; step < 200 && spree.state().phase == Phase::shop; ++step) {
    spendthrift.step(spree);
  }
  EXPECT_EQ(spree.state().phase, Phase::day);
  EXPECT_EQ(spree.state().campaign.equipment.size(), 6);
}

TEST(Turns, RandomTriesEveryLegalCommandAndAMistakeIsAnotherOne) {
  const SharedRules rules = harmless();
  const SharedPolicy random = load_policy("random");
  const Skill clumsy{.mistake_chance = Chance::whole(1)};
  for (const bots::Turn turn : all_of<bots::Turn>()) {
    const Game game = at_turn(rules, turn);
    const Observation seen(game);
    std::vector<Command> tried;
    for (std::uint32_t luck = 0; luck < 600; ++luck) {
      const Command command = campaign_intent_of(random, game, Seed{luck}).command.value();
      ASSERT_EQ(game.refusal(command), std::nullopt);
      if (std::find(tried.begin(), tried.end(), command) == tried.end()) {
        tried.push_back(command);
      }
    }
    const bots::Commands options = bots::legal_options(seen, turn);
    EXPECT_EQ(tried.size(), options.size() + (turn == bots::Turn::boon ? 0 : 1)) << key_of(turn);

    RandomStream luck(Seed{1}, Purpose::bot_mistakes);
    Intent intent{options[0]};
    bots::add_mistakes(intent, clumsy, seen, luck);
    const Command slip = intent.command.value();
    EXPECT_TRUE(options.contains(slip) && (slip != options[0] || options.size() == 1))
        << key_of(turn);
  }
}

/// Counts a boss's attacks.
class Duel : public Listener {
 public:
  void on_event(const Event& event) override {
    if (const auto* attack = std::get_if<BossAttacked>(&event)) {
      ++(attack->answered ? answered : suffered);
    }
  }

  int answered = 0;
  int suffered = 0;
};

TEST(Bosses, SteadyAnswersEachMechanicAndIdleNone) {
  const SharedRules usual = harmless();
  for (const CampaignRules::Map& map : usual->campaign->maps) {
    const CampaignRules::Boss& boss = usual->of(map.boss);
    const std::string raider = "raiders." + usual->of(boss.raider).name;
    const SharedRules rules =
        harmless({"campaign.first_act=" + std::to_string(map.act), "campaign.nights_per_act=1",
                  "campaign.acts=" + std::to_string(map.act), raider + ".hp=100000"});
    const auto duel_of = [&rules](const char* policy) {
      Game game(rules, Seed{1});
      Bot bot(load_policy(policy), Seed{1});
      Duel duel;
      play(game, bot, {}, &duel);
      return std::pair(duel.answered, duel.suffered);
    };
    EXPECT_THAT(duel_of("steady"), testing::Pair(testing::Gt(1), 0)) << boss.name;
    EXPECT_THAT(duel_of("idle"), testing::Pair(0, testing::Gt(1))) << boss.name;
  }
}

TEST(CampaignFacts, DescribeTheRunAndAreZeroInClassic) {
  const Game dusk =
      dusk_with(sentry("sling", R"("damage": 20, "range": 6)"), R"("sling": 2, "whetstone": 1)");
  Game game = dusk;
  game.apply(campaign_intent_of(load_policy("steady"), game).command.value());
  const std::map<std::string, double> expected{{"act", 1},
                                               {"night", 1},
                                               {"wave", 1},
                                               {"waves", 1},
                                               {"plays", 8},
                                               {"sentries", 1},
                                               {"free_plinths", 5},
                                               {"deck_size", 3},
                                               {"deck_sentries", 2},
                                               {"deck_arrow", 2},
                                               {"nights_left", game.rules().campaign->nights()}};
  for (const auto& [fact, value] : expected) {
    EXPECT_EQ(value_of(fact, game), value) << fact;
    EXPECT_EQ(value_of(fact, Stage().game()), 0) << fact;
  }
  EXPECT_EQ(value_of("deck_cannon + hexers + hexes + boss_hp", game), 0);
  EXPECT_EQ(value_of("min(boss_attack_in, min(low_hex_in, high_hex_in))", game), 10'000);
}

TEST(CampaignFacts, CountDownToAHexAndLetTheThrowerBeTargeted) {
  const SharedRules rules =
      harmless({"campaign.maps.ashen_gate.mix.hexer=1000", "raiders.hexer.hp=100000",
                "raiders.hexer.hex.range=12", "raiders.hexer.hex.speed=5"});
  const Game thrown = played_until(Game(rules, Seed{1}),
                                   [](const Game& game) { return !game.state().hexes.empty(); });
  const Hex hex = thrown.state().hexes[0];
  const auto with_wizard_at = [&](Length x) {
    State state = thrown.state();
    state.wizard.position.x = x;
    return Game(rules, state);
  };
  const auto toward_tower = exactly<Length>(hex.x < Length{} ? 5 : -5);
  const Length body = hex.x < Length{} ? rules->wizard.radius : -rules->wizard.radius;
  const char* const fact = hex.high ? "high_hex_in" : "low_hex_in";
  EXPECT_EQ(value_of(fact, with_wizard_at(hex.x + toward_tower + body)), 1);
  EXPECT_EQ(value_of(fact, with_wizard_at({})), 10'000);

  const SharedPolicy hunter =
      with_lists(R"("target": [{"do": "boss"}, {"do": "hexer"}], "spell": [{"do": "ember_bolt"}])");
  EXPECT_EQ(campaign_intent_of(hunter, with_wizard_at(hex.x)).controls.aim.x,
            thrown.raider(thrown.state().raiders.row_of(hex.thrower).value()).centre.x);
}

TEST(CampaignSection, NamesEveryMistake) {
  const std::string text = R"({"day": [{"if": "gain > 0", "do": "end_day"}],
    "shop": [],
    "campaign": {"play": [{"if": "gian > 0", "do": "best"},
                          {"do": "bets", "id": []},
                          {"if": "is_sentry", "do": "pass", "score": 1}],
                 "boon": [{"do": "pass"}],
                 "worth": {"arow": 2,
                           "ward": "raid"},
                 "relics": []}})";
  EXPECT_THAT(
      lines_of(complaint([&] { parse_policy(text, "mine.json"); })),
      ElementsAre(AllOf(StartsWith("mine.json:1: day[0].if: "), HasSubstr("a fact of an option")),
                  AllOf(StartsWith("mine.json:2: shop: "), HasSubstr("campaign.shop")),
                  HasSubstr(R"(unknown fact "gian"; did you mean "gain"?)"),
                  HasSubstr(R"(campaign.play[1].do: unknown action "bets"; did you mean "best"?)"),
                  "mine.json:4: campaign.play[1].id: expected at least one id",
                  HasSubstr(R"("is_sentry" is a fact of an option)"),
                  HasSubstr("campaign.play[2].score: unknown key"),
                  HasSubstr("mine.json:6: campaign.boon[0].do: a boon must be taken"),
                  HasSubstr(R"(did you mean "campaign.worth.arrow"?)"),
                  HasSubstr("expected a number, but this is a condition"),
                  HasSubstr(R"(did you mean "campaign.relic"?)")));
}

TEST(CampaignSection, LeavesOlderFilesTheNamesOfItsFacts) {
  const SharedPolicy policy = parse_policy(R"({"parameters": {"wave": 7, "gain": 1},
      "day": [{"if": "wave + gain == 8", "do": "end_day"}]})");
  EXPECT_EQ(campaign_intent_of(policy, Game(harmless(), Seed{1})).command, Command(EndDay{}));
}

TEST(CampaignSection, HasParametersAndRulesOfItsOwn) {
  const SharedRules rules = harmless();
  const PolicyFile file = PolicyFile::parse(R"({"parameters": {"last": 0, "other": 1},
      "day": [{"if": "day <= last", "do": "anchor"}], "jump": [{"do": "jump"}],
      "campaign": {"parameters": {"last": 0}, "day": [{"if": "day <= last", "do": "end_day"}]}})");
  const PolicyFile changed = file.for_rules(*rules).with_parameters({"policy.last=1"});
  EXPECT_THAT(changed.parameters(),
              ElementsAre(Field(&Parameter::value, "1"), Field(&Parameter::name, "other")));
  EXPECT_THAT(changed.policy()->rule_descriptions(),
              ElementsAre(Field(&RuleDescription::place, "campaign.day[0]"),
                          Field(&RuleDescription::place, "jump[0]")));
  EXPECT_EQ(campaign_intent_of(changed.policy(), Game(rules, Seed{1})).command, Command(EndDay{}));
  EXPECT_EQ(campaign_intent_of(changed.policy(), Stage().game()).command, std::nullopt);
  EXPECT_THAT(changed.for_rules(*classic()).policy()->rule_descriptions(),
              Each(Field(&RuleDescription::place, Not(StartsWith("campaign")))));
}

TEST(Extends, MergesObjectsReplacesListsAndIsWrittenOutWhole) {
  const ScratchFolder folder;
  folder.write("base.json", R"({"parameters": {"a": {"value": 1, "max": 9}, "b": 2},
      "day": [{"do": "wait"}, {"do": "wait"}], "jump": [{"do": "jump"}]})");
  const PolicyFile file = PolicyFile::load(folder.write("mine.json", R"({"extends": "base.json",
      "parameters": {"a": {"value": 3}}, "day": [{"do": "end_day"}]})"));
  for (const PolicyFile& each : {file, PolicyFile::parse(file.to_json())}) {
    EXPECT_THAT(each.parameters(),
                ElementsAre(AllOf(Field(&Parameter::value, "3"), Field(&Parameter::highest, "9")),
                            Field(&Parameter::value, "2")));
    EXPECT_THAT(each.policy()->rule_descriptions(),
                ElementsAre(Field(&RuleDescription::action, "end_day"),
                            Field(&RuleDescription::action, "jump")));
  }
  EXPECT_THAT(complaint([] { parse_policy(R"({"extends": "stedy"})"); }),
              HasSubstr(R"(extends: unknown policy "stedy"; did you mean "steady"?)"));
  const std::string loop = folder.write("loop.json", R"({"extends": "loop.json"})");
  EXPECT_THAT(complaint([&] { load_policy(loop); }), HasSubstr("a cycle"));
}

}  // namespace
}  // namespace cataclysm::support
