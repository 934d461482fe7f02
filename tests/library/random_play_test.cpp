#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/overloaded.hpp"
#include "cataclysm/pieces.hpp"
#include "cataclysm/playback.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/save.hpp"

#include "campaign/yard.hpp"
#include "support/monkey.hpp"
#include "support/stage.hpp"

namespace cataclysm::support {
namespace {

/// Keeps its own books from the events alone.
class Accountant : public Listener {
 public:
  void on_event(const Event& event) override {
    entered += std::holds_alternative<RaiderEntered>(event) ? 1 : 0;
    banished += std::holds_alternative<RaiderBanished>(event) ? 1 : 0;
    fled += std::holds_alternative<RaiderFled>(event) ? 1 : 0;
    dawns += std::holds_alternative<Dawned>(event) ? 1 : 0;
  }

  int entered = 0;
  int banished = 0;
  int fled = 0;
  int dawns = 0;
};

const SharedRules& rules() {
  static const SharedRules loaded = classic();
  return loaded;
}

StateHash unbroken_play(Seed seed, Listener* listener = nullptr) {
  Game game(rules(), seed);
  for (Monkey monkey(seed); game.awaits() != Awaits::nothing;) {
    monkey.step(game, listener);
  }
  return game.hash();
}

RC_GTEST_PROP(RandomPlay, HoldsTheInvariantsAfterEveryStep, (std::uint32_t seed)) {
  Game game(rules(), Seed{seed});
  Accountant books;
  for (Monkey monkey(Seed{seed}); game.awaits() != Awaits::nothing;) {
    monkey.step(game, &books);
    const State& state = game.state();
    const bool books_agree = books.banished == state.banished &&
                             books.dawns == state.days_survived() &&
                             books.entered == state.banished + std::ssize(state.raiders);
    if (!books_agree || !broken_invariants(*rules(), state).empty()) {
      RC_FAIL(testing::PrintToString(broken_invariants(*rules(), state)) + to_save(game));
    }
  }
  RC_ASSERT(books.entered > 0 || game.state().outcome == Outcome::sanity);
}

RC_GTEST_PROP(RandomPlay, ACommandIsRefusedJustAsForetoldAndThenChangesNothing,
              (std::uint32_t seed)) {
  Game game(rules(), Seed{seed});
  Monkey monkey(Seed{seed});
  while (game.awaits() != Awaits::nothing) {
    const Command command = monkey.any_command(game);
    const std::optional<Refusal> foretold = game.refusal(command);
    const StateHash before = game.hash();
    RC_ASSERT((game.apply(command) == foretold));
    RC_ASSERT((!foretold || game.hash() == before));
    for (int step = 0; step < 50; ++step) {
      monkey.step(game);
    }
  }
}

/// Each piece is banned half the time, and otherwise at hand.
SharedRules rules_with_any_bans() {
  std::vector<std::string> overrides;
  for (const Piece& piece : pieces_of(*rules())) {
    const std::vector<std::string> change = *rc::gen::element(piece.ban, piece.grant);
    overrides.insert(overrides.end(), change.begin(), change.end());
  }
  return classic(overrides);
}

bool uses_what_is_banned(const Rules& in_force, const Event& event) {
  const auto banned = [&](Spell spell) { return in_force.spells.casting[spell].banned; };
  const Overloaded verdict{
      [&](const WorkDone& done) { return in_force.work.banned[done.work]; },
      [&](const SpellCast& cast) { return banned(cast.spell); },
      [&](const SpellChosen& chosen) { return banned(chosen.spell); },
      [](const auto& /*other*/) { return false; },
  };
  return std::visit(verdict, event);
}

RC_GTEST_PROP(RandomPlay, BansThatChangeInMidRunAreObeyedAndKeepTheStateValid,
              (std::uint32_t seed)) {
  Game game(rules_with_any_bans(), Seed{seed});
  Monkey monkey(Seed{seed});
  while (game.awaits() != Awaits::nothing) {
    EventLog log;
    for (int step = 0; step < 700; ++step) {
      monkey.step(game, &log);
    }
    for (const Event& event : log.events()) {
      RC_ASSERT(!uses_what_is_banned(game.rules(), event));
    }
    // This throws if the state breaks an invariant.
    game = Game(rules_with_any_bans(), game.state());
  }
}

RC_GTEST_PROP(RandomPlay, ListeningChangesNothing, (std::uint32_t seed)) {
  Accountant listener;
  RC_ASSERT((unbroken_play(Seed{seed}, &listener) == unbroken_play(Seed{seed})));
}

RC_GTEST_PROP(RandomPlay, ItsReplayEndsOnTheSameHash, (std::uint32_t seed)) {
  Game game(rules(), Seed{seed});
  Recorder recorder(game);
  for (Monkey monkey(Seed{seed}); game.awaits() != Awaits::nothing;) {
    monkey.step(game, &recorder);
  }
  Playback playback(parse_replay(to_json(recorder.replay(game))));
  while (!playback.finished()) {
    playback.step();
  }
  RC_ASSERT(playback.partings().empty());
  RC_ASSERT((playback.game().hash() == unbroken_play(Seed{seed})));
}

template <class Player>
StateHash play_reloading_every_97_ticks(Seed seed, Player player) {
  Game game(rules(), seed);
  while (game.awaits() != Awaits::nothing) {
    player.step(game);
    if (game.state().tick % 97 == 0) {
      game = parse_save(to_save(game));
    }
  }
  return game.hash();
}

TEST(RandomPlay, SavingAndLoadingEvery97TicksEndsOnTheSameHash) {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    EXPECT_EQ(play_reloading_every_97_ticks(Seed{seed}, Monkey(Seed{seed})),
              unbroken_play(Seed{seed}))
        << seed;
  }
}

TEST(RandomPlay, SoDoesALongRunOfSteady) {
  const SharedPolicy steady = load_policy("steady");
  Game unbroken(rules(), Seed{2});
  Bot bot(steady, Seed{2});
  play(unbroken, bot);
  EXPECT_EQ(play_reloading_every_97_ticks(Seed{2}, Bot(steady, Seed{2})), unbroken.hash());
}

/// A short campaign for each hero in turn.
Game quick_campaign(std::uint32_t seed, int first_act = 1) {
  const std::vector<CampaignRules::Hero>& heroes = shipped_campaign()->campaign->heroes;
  Overrides overrides = quick_and_easy();
  overrides.push_back("campaign.hero=" + heroes[seed % heroes.size()].name);
  overrides.push_back("campaign.first_act=" + std::to_string(first_act));
  return {with_overrides(*shipped_campaign(), overrides), Seed{seed}};
}

TEST(RandomCampaign, HoldsTheInvariantsAndItsBooksToTheEnd) {
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    Game game = quick_campaign(seed);
    Accountant books;
    for (Monkey monkey(Seed{seed}); game.awaits() != Awaits::nothing;) {
      const Phase phase = game.state().phase;
      monkey.step(game, &books);
      const State& state = game.state();
      ASSERT_EQ(books.entered, state.banished + books.fled + std::ssize(state.raiders));
      if (state.phase != phase || state.tick % 16 == 0) {
        ASSERT_THAT(broken_invariants(game.rules(), state), testing::IsEmpty()) << seed;
      }
    }
    EXPECT_TRUE(is_win(game.state().outcome)) << seed;
  }
}

TEST(RandomCampaign, ACommandIsRefusedJustAsForetoldAndThenChangesNothing) {
  Game game = quick_campaign(7);
  for (Monkey monkey(Seed{7}); game.awaits() != Awaits::nothing; monkey.step(game)) {
    if (game.awaits() == Awaits::decision || game.state().tick % 50 == 0) {
      const Command command = monkey.any_command(game);
      const std::optional<Refusal> foretold = game.refusal(command);
      const StateHash before = game.hash();
      ASSERT_EQ(game.apply(command), foretold);
      ASSERT_TRUE(!foretold || game.hash() == before) << explain(*foretold);
    }
  }
}

// A save works the sentries' figures out afresh, so this also shows that play keeps them fresh.
TEST(RandomCampaign, SavingAndLoadingEvery97TicksAndAtEachPhaseEndsOnTheSameHash) {
  Game unbroken = quick_campaign(8, 3);
  Game reloaded = unbroken;
  Accountant listener;
  for (Monkey monkey(Seed{8}); unbroken.awaits() != Awaits::nothing;) {
    monkey.step(unbroken, &listener);
  }
  for (Monkey monkey(Seed{8}); reloaded.awaits() != Awaits::nothing;) {
    const Phase phase = reloaded.state().phase;
    monkey.step(reloaded);
    if (reloaded.state().phase != phase ||
        (phase == Phase::raid && reloaded.state().tick % 97 == 0)) {
      reloaded = parse_save(to_save(reloaded));
    }
  }
  EXPECT_EQ(reloaded.hash(), unbroken.hash());
}

/// Notes which commands were carried out, and the hash after some of the ticks.
class Witness : public Listener {
 public:
  void after_command(const Game& /*game*/, const Command& command) override {
    commands.insert(command.index());
  }
  void after_tick(const Game& game, const Controls& /*controls*/) override {
    if (game.awaits() == Awaits::decision ? game.state().tick % 20 == 0
                                          : game.state().tick % 500 == 0) {
      hashes[game.state().tick] = game.hash();
    }
  }

  std::set<std::size_t> commands;
  std::map<std::int64_t, StateHash> hashes;
};

void check_replay_of(Game game, Witness& witness) {
  Recorder recorder(game);
  Audience audience;
  audience.add(recorder);
  audience.add(witness);
  witness.hashes.clear();
  for (Monkey monkey(game.state().seed); game.awaits() != Awaits::nothing;) {
    monkey.step(game, &audience);
  }
  Playback playback(parse_replay(to_json(recorder.replay(game))));
  while (!playback.finished()) {
    playback.step();
  }
  EXPECT_THAT(playback.partings(), testing::IsEmpty());
  EXPECT_EQ(playback.game().hash(), game.hash());
  for (const auto& [tick, hash] : witness.hashes) {
    playback.seek(tick);
    ASSERT_EQ(playback.game().hash(), hash) << tick;
  }
}

TEST(RandomCampaign, ReplaysWithEveryCommandPlayAndSeekTrue) {
  Witness witness;
  // Ascent's own test sees to the rest of the commands for inside the tower.
  std::set<std::size_t> wanted{Command(Climb{}).index()};
  for (std::size_t index = 0; index <= Command(Hit{}).index(); ++index) {
    wanted.insert(index);
  }
  const testing::Matcher<std::set<std::size_t>> has_all = testing::IsSupersetOf(wanted);
  for (std::uint32_t seed = 1; seed <= 10 && !has_all.Matches(witness.commands); ++seed) {
    check_replay_of(quick_campaign(seed, 2), witness);
  }
  EXPECT_THAT(witness.commands, has_all);
}

}  // namespace
}  // namespace cataclysm::support
