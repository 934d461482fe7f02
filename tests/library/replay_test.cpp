#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/playback.hpp"
#include "cataclysm/policy_file.hpp"

#include "support/stage.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using testing::HasSubstr;

/// Notes the hash just after each tick.
class History : public Listener {
 public:
  void after_tick(const Game& game, const Controls& /*controls*/) override {
    hashes[game.state().tick] = game.hash();
  }

  std::map<std::int64_t, StateHash> hashes;
};

/// Up to four days of `steady`, from wherever `game` is.
Replay record(Game game, History* history = nullptr) {
  Recorder recorder(game);
  Audience audience;
  audience.add(recorder);
  if (history != nullptr) {
    audience.add(*history);
  }
  Bot bot(load_policy("steady"), Seed{1});
  play(game, bot, {.days = 4}, &audience);
  return recorder.replay(game);
}

Playback played(Replay replay) {
  Playback playback(std::move(replay));
  while (!playback.finished()) {
    playback.step();
  }
  return playback;
}

Game raids_only() {
  return {classic({"night.raid_chance=1"}), Seed{1}};
}

TEST(Replay, CutAtAnyStepAndCarriedOnIsOneWholeRecording) {
  Playback original(record(raids_only()));
  for (int step = 0; !original.finished(); ++step, original.step()) {
    // Around the commands, where the count of those in one tick matters, and here and there.
    if (!original.command_is_next() && step % 997 > 1) {
      continue;
    }
    Game game = original.game();
    Recorder recorder(parse_replay(to_json(original.played())));
    game.apply(CycleSpell{}, &recorder);
    for (int tick = 0; tick < 150; ++tick) {
      game.tick({.move = tick < 50 ? Move::stand : Move::left}, &recorder);
    }
    const Playback whole = played(parse_replay(to_json(recorder.replay(game))));
    ASSERT_EQ(whole.game().hash(), game.hash()) << step;
    ASSERT_TRUE(whole.partings().empty()) << step;
  }
}

TEST(Replay, HoldsASnapshotAtEachPhase) {
  std::string phases;
  for (const Replay::Snapshot& snapshot : record(raids_only()).snapshots) {
    phases += key_of(snapshot.state.phase).front();
  }
  EXPECT_EQ(phases, "rdrdrdrd");
}

TEST(Replay, CanBeginAndEndInTheMiddleOfARun) {
  const Replay replay =
      parse_replay(to_json(record(Stage().day(3).raider("demon", 9).last_wave().game())));
  EXPECT_EQ(replay.first_game().state().raiders.size(), 1);
  EXPECT_TRUE(played(replay).partings().empty());
  EXPECT_EQ(played(replay).game().state().day, 5);
}

TEST(Replay, OfNothingIsFinishedAtOnce) {
  const Game game = raids_only();
  const Playback playback(parse_replay(to_json(Recorder(game).replay(game))));
  EXPECT_TRUE(playback.finished());
  EXPECT_TRUE(playback.partings().empty());
}

TEST(Replay, PlaysSeveralPhasesInOneTick) {
  const Replay replay = record(Game(classic({"night.raid_chance=0"}), Seed{1}));
  EXPECT_EQ(replay.last_state().tick, 0);
  EXPECT_TRUE(played(replay).partings().empty());
  EXPECT_EQ(played(replay).game().state().day, 5);
}

TEST(Replay, SeekingAnywhereInAnyOrderGivesTheStateOfThatTick) {
  History history;
  Playback playback(record(Game(classic({"night.raid_chance=0.6"}), Seed{5}), &history));
  std::vector<std::int64_t> ticks{1500, 1, 2700, 333};
  for (const Replay::Snapshot& snapshot : playback.replay().snapshots) {
    ticks.insert(ticks.end(),
                 {snapshot.state.tick + 1, snapshot.state.tick, snapshot.state.tick + 150});
  }
  for (const std::int64_t tick : ticks) {
    if (history.hashes.contains(tick)) {
      playback.seek(tick);
      EXPECT_EQ(playback.game().hash(), history.hashes[tick]) << tick;
      EXPECT_TRUE(playback.partings().empty()) << tick;
    }
  }
  playback.seek(1'000'000);
  EXPECT_TRUE(playback.finished());
  EXPECT_EQ(playback.game().hash(),
            hash_of(playback.game().rules(), playback.replay().last_state()));
}

TEST(Replay, AfterAChangeOfLogicItSaysWhereItPartsAndCarriesOnFromEachSnapshot) {
  Replay replay = record(raids_only());
  const std::int64_t first_dawn = replay.snapshots.at(1).state.tick;
  replay.rules = classic({"night.raid_chance=1", "dawn.after_raid.stone=3"});

  const Playback playback = played(replay);
  ASSERT_EQ(playback.partings().size(), 4);
  const Parting& parting = playback.partings().front();
  EXPECT_EQ(parting.agreed_at, first_dawn / 100 * 100);
  EXPECT_EQ(parting.parted_at, first_dawn);
  EXPECT_EQ(parting.difference.value().path, "stock.stone");
  EXPECT_EQ(playback.game().hash(), hash_of(*replay.rules, replay.last_state()));
}

TEST(Replay, AGameThatEndsTooSoonStillReachesTheRecordingsEnd) {
  Replay replay = record(raids_only());
  replay.rules = classic({"night.raid_chance=1", "raid.sanity_loss=999"});
  const Playback playback = played(replay);
  EXPECT_EQ(playback.partings().front().parted_at, 0);
  EXPECT_EQ(playback.tick(), replay.last_state().tick);
}

TEST(Replay, AWrongCheckpointIsAParting) {
  Replay replay = record(raids_only());
  replay.checkpoints.at(2).hash = StateHash{7};
  const Parting parting = played(replay).partings().at(0);
  EXPECT_EQ(parting.agreed_at, 200);
  EXPECT_EQ(parting.parted_at, 300);
  EXPECT_FALSE(parting.difference);
}

TEST(Replay, ADamagedFileIsRefused) {
  const std::string text = to_json(record(raids_only()));
  const auto refusal_of = [&text](std::string_view old_text, std::string_view new_text) {
    return complaint([&] { parse_replay(replaced(text, old_text, new_text)); });
  };
  EXPECT_THAT(refusal_of(R"("version": 1)", R"("version": 2)"), HasSubstr("made by a newer"));
  EXPECT_THAT(refusal_of(R"("end_day")", R"("end_dya")"), HasSubstr(R"(did you mean "end_day"?)"));
  EXPECT_THAT(refusal_of(R"("hash": ")", R"("hash": "z)"),
              HasSubstr("expected 16 hexadecimal digits"));
  EXPECT_THAT(refusal_of(R"({"tick": 0, "command")", R"({"tick": 900, "command")"),
              HasSubstr("inputs[1].tick"));
  EXPECT_THROW(parse_replay(text.substr(0, text.size() / 2)), InputError);
}

TEST(Replay, AShortFileCannotClaimToLastForYears) {
  Replay replay = record(raids_only());
  replay.snapshots.back().state.tick = 1'000'000'000'000;
  EXPECT_THAT(complaint([&] { parse_replay(to_json(replay)); }),
              HasSubstr("needs 10000000000 checkpoints"));
}

TEST(Replay, TooLongToReadIsNotWritten) {
  Replay replay = record(raids_only());
  replay.snapshots.resize(20'001, replay.snapshots.back());
  EXPECT_THAT([&] { to_json(replay); },
              testing::ThrowsMessage<WriteError>(HasSubstr("too long to record")));
}

}  // namespace
}  // namespace cataclysm::support
