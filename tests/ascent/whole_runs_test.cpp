#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/pieces.hpp"
#include "cataclysm/playback.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/save.hpp"

#include "ascent/dungeon.hpp"
#include "support/monkey.hpp"

namespace cataclysm::support {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

constexpr int most_steps = 12'000;

/// High enough for every monster, with a full pack, and with the HP to meet many.
Game hardy_game(std::uint32_t seed) {
  static const SharedRules rules =
      ascent_rules({"first_floor=9", "climber.hp=150", "climber.body=3", "lingering.after=20",
                    "items.satchel.granted=true", "items.potion.granted=true",
                    "items.scroll.granted=true", "items.skull.granted=true"});
  return {rules, Seed{seed}};
}

template <class AfterStep>
void let_monkey_play(Game& game, Listener* listener, AfterStep after_step) {
  Monkey monkey(game.state().seed);
  for (int step = 0; step < most_steps && game.awaits() != Awaits::nothing; ++step) {
    monkey.step(game, listener);
    after_step(step);
  }
}

TEST(RandomAscent, HoldsTheInvariantsAndNeverLosesAnItem) {
  for (std::uint32_t seed = 1; seed <= 12 && !HasFailure(); ++seed) {
    Game game = hardy_game(seed);
    const Ascent& ascent = game.state().ascent;
    EventLog log;
    std::size_t items = ascent.climber.pack.size() + ascent.floor.loot.size();
    let_monkey_play(game, &log, [&](int step) {
      for (const Event& event : log.events()) {
        items -= std::holds_alternative<ItemUsed>(event) ? 1U : 0U;
        items =
            std::holds_alternative<FloorReached>(event) ? ascent.climber.pack.size() + 1 : items;
      }
      ASSERT_EQ(ascent.climber.pack.size() + ascent.floor.loot.size(), items);
      if (!log.events().empty() || step % 7 == 0) {
        ASSERT_THAT(broken_invariants(game.rules(), game.state()), IsEmpty()) << seed;
      }
      log.clear();
    });
  }
}

TEST(RandomAscent, ACommandIsRefusedJustAsForetoldAndThenChangesNothing) {
  Game game = hardy_game(3);
  Monkey other(Seed{99});
  let_monkey_play(game, nullptr, [&](int step) {
    if (game.awaits() != Awaits::time || step % 20 == 0) {
      const Command command = other.any_command(game);
      const std::optional<Refusal> foretold = game.refusal(command);
      const StateHash before = game.hash();
      ASSERT_EQ(game.apply(command), foretold);
      ASSERT_TRUE(!foretold || game.hash() == before);
    }
  });
}

TEST(RandomAscent, SavingAndLoadingInEveryPhaseEndsOnTheSameHash) {
  Game unbroken = hardy_game(4);
  Game reloaded = unbroken;
  let_monkey_play(unbroken, nullptr, [](int /*step*/) {});
  std::set<Phase> phases;
  let_monkey_play(reloaded, nullptr, [&](int step) {
    if (step % (reloaded.awaits() == Awaits::time ? 197 : 5) == 0) {
      reloaded = parse_save(to_save(reloaded));
      phases.insert(reloaded.state().phase);
    }
  });
  EXPECT_EQ(reloaded.hash(), unbroken.hash());
  EXPECT_THAT(phases, testing::IsSupersetOf({Phase::floor, Phase::fight, Phase::level_up}));
}

TEST(RandomAscent, ReplaysWithEveryCommandPlayAndSeekTrue) {
  std::set<std::size_t> commands;
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    Game game = hardy_game(seed);
    Recorder recorder(game);
    std::map<std::int64_t, StateHash> hashes;
    let_monkey_play(game, &recorder, [&](int /*step*/) {
      if (game.state().tick % 700 == 1) {
        hashes.try_emplace(game.state().tick, game.hash());
      }
    });
    const Replay replay = parse_replay(to_json(recorder.replay(game)));
    for (const Replay::Input& input : replay.inputs) {
      if (const auto* command = std::get_if<Command>(&input.action)) {
        commands.insert(command->index());
      }
    }
    Playback playback(replay);
    while (!playback.finished()) {
      playback.step();
    }
    EXPECT_THAT(playback.partings(), IsEmpty());
    EXPECT_EQ(playback.game().hash(), game.hash());
    for (const auto& [tick, hash] : hashes) {
      playback.seek(tick);
      EXPECT_EQ(playback.game().hash(), hash) << tick;
    }
  }
  EXPECT_EQ(commands.size(), Command(Climb{}).index() - Command(WalkTo{}).index());
}

std::vector<std::string> trouble_under(const SharedRules& rules) {
  static const SharedPolicy steady = load_policy("steady");
  Game game(rules, Seed{3});
  Bot bot(steady, Seed{3});
  for (int step = 0; step < 1500 && game.awaits() != Awaits::nothing; ++step) {
    bot.step(game);
    if (step % 50 == 0 && !broken_invariants(*rules, game.state()).empty()) {
      break;
    }
  }
  return broken_invariants(*rules, game.state());
}

// The sanitizers turn an overflow in any of these runs into a failure.
TEST(AscentExtremes, ManyFiguresAtTheirEndsAndBansAtOncePlay) {
  const SharedRules usual = ascent_rules();
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    RandomStream random(Seed{seed}, Purpose::bot_choices);
    std::vector<std::string> overrides{"ascent.first_floor=" + std::to_string(1 + seed * seed * 6)};
    for (const Figure& figure : figures_of(*usual)) {
      if (figure.key.starts_with("ascent.") && !figure.key.ends_with("smallest_room")) {
        const std::array values{figure.value, figure.lowest, figure.highest};
        overrides.push_back(figure.key + "=" + values.at(random.pick(values.size())));
      }
    }
    for (const Piece& piece : pieces_of(*usual)) {
      const std::vector<std::string>& change = random.pick(8) < seed % 9 ? piece.ban : piece.grant;
      overrides.insert(overrides.end(), change.begin(), change.end());
    }
    EXPECT_THAT(trouble_under(with_overrides(*usual, overrides)), IsEmpty()) << seed;
  }
}

TEST(AscentState, OneThatPlayCouldNotReachIsRefusedByName) {
  const Game game = Dungeon({"@.#.", "...>"}).monster("bat", {3, 0}).game();
  const auto expect_refused = [&game](const std::string& words, auto spoil) {
    State state = game.state();
    spoil(state.ascent);
    EXPECT_THAT([&] { return Game(game.shared_rules(), state).hash(); },
                ThrowsMessage<InputError>(HasSubstr(words)));
  };
  expect_refused("a way from its arrival", [](Ascent& a) { a.floor.open.erase({2, 1}); });
  expect_refused("climber must be on", [](Ascent& a) { a.climber.walker.next = {2, 0}; });
  expect_refused("climber.hp", [](Ascent& a) { a.climber.hp = 13; });
  expect_refused("must come from levels", [](Ascent& a) { a.climber.trained[Talent::mind] = 1; });
  expect_refused("place for each item", [](Ascent& a) { a.climber.pack.resize(4); });
  expect_refused("monsters[0].wounds", [](Ascent& a) { a.floor.monsters[0].wounds = 3; });
  expect_refused("monsters[0].position",
                 [](Ascent& a) { a.floor.monsters[0].walker.position.x = Length::whole(-9); });
  expect_refused("foe must be on the floor", [](Ascent& a) { a.fight.foe = MonsterId{5}; });
  expect_refused("phase must follow", [](Ascent& a) { a.climber.level = 2; });
}

TEST(AscentRulesFile, ExplainsWhatDoesNotFitTogether) {
  const auto expect_refused = [](const std::string& change, const std::string& words) {
    EXPECT_THAT([&] { return ascent_rules({change}); },
                ThrowsMessage<InputError>(HasSubstr(words)));
  };
  expect_refused("digging.smallest_room=6", "smallest_room must not be more than largest_room");
  expect_refused("items.satchel.heal=3", "an item that adds places cannot also be used up");
  expect_refused("lingering.monster=gost", R"(did you mean "ghost")");
  expect_refused("monsters.bat.gait=hunt", R"(did you mean "haunt")");
}

TEST(AscentRulesFile, ANewMonsterAndANewItemNeedOnlyJson) {
  const SharedRules rules = parse_rules(R"({"extends": "ascent", "ascent": {
      "monsters": {"rat": {"body": 2, "mind": 1, "speed": 1.2, "luck": 0.2, "hp": 4, "xp": 2,
                           "weight": 10000, "gait": "watch", "range": 5}},
      "items": {"tonic": {"weight": 10000, "heal": 4, "body": 1}}}})");
  const Floor floor = Game(rules, Seed{1}).state().ascent.floor;
  EXPECT_EQ(rules->of(floor.monsters[0].kind).name, "rat");
  EXPECT_EQ(rules->of(floor.loot[0].kind).name, "tonic");
  EXPECT_THAT(trouble_under(rules), IsEmpty());
}

}  // namespace
}  // namespace cataclysm::support
