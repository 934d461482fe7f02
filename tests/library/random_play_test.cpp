#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/overloaded.hpp"
#include "cataclysm/pieces.hpp"
#include "cataclysm/playback.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/save.hpp"

#include "support/stage.hpp"

namespace cataclysm::support {
namespace {

/// Presses anything at any time, legal or not, as no policy would.
class Monkey {
 public:
  explicit Monkey(Seed seed) : random_(seed, Purpose::bot_choices) {}

  void step(Game& game, Listener* listener = nullptr) {
    if (random_.pick(40) == 0) {
      game.apply(any_command(), listener);
      return;
    }
    if (random_.pick(12) == 0) {
      held_ = {.move = static_cast<Move>(random_.pick(count_of<Move>)),
               .jump = random_.pick(4) == 0,
               .drink = random_.pick(30) == 0,
               .cast = random_.pick(3) != 0,
               .aim = {Length::from_raw(random_.between(-4'000'000, 4'000'000)),
                       Length::from_raw(random_.between(-100'000, 400'000))}};
    }
    game.tick(held_, listener);
  }

  Command any_command() {
    const std::array<Command, 4> commands{
        DoWork{static_cast<Work>(random_.pick(count_of<Work>))}, EndDay{},
        ChooseSpell{static_cast<Spell>(random_.pick(count_of<Spell>))}, CycleSpell{}};
    return commands.at(random_.pick(commands.size()));
  }

 private:
  RandomStream random_;
  Controls held_;
};

/// Keeps its own books from the events alone.
class Accountant : public Listener {
 public:
  void on_event(const Event& event) override {
    entered += std::holds_alternative<RaiderEntered>(event) ? 1 : 0;
    banished += std::holds_alternative<RaiderBanished>(event) ? 1 : 0;
    dawns += std::holds_alternative<Dawned>(event) ? 1 : 0;
  }

  int entered = 0;
  int banished = 0;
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
    const Command command = monkey.any_command();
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

}  // namespace
}  // namespace cataclysm::support
