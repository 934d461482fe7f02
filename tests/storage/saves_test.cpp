#include <csignal>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "profile/profile.hpp"
#include "storage/failing_disk.hpp"
#include "support/scratch_folder.hpp"
#include "support/stage.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using profile::Mode;
using profile::Profile;
using testing::HasSubstr;

constexpr std::string_view save_file = "classic.save.json";
constexpr std::string_view backup_file = "classic.backup.json";
/// The save, its backup, the score and the replay are each written, flushed, synced and renamed.
constexpr int calls_per_file = 4;
constexpr int calls_per_autosave = 4 * calls_per_file;

class Saves : public testing::Test {
 protected:
  Saves() { keep(earlier); }

  Profile open() const {
    return {profile::Folders{home.path(), home.path()}, profile::Access::read_write};
  }

  /// As the game does at a change of phase.
  profile::Troubles keep(const Game& game) const {
    Profile profile = open();
    profile.take_troubles();
    profile.keep({{.name = "run"}, Recorder(game).replay(game)});
    profile.finish_writing();
    return profile.take_troubles();
  }

  /// The day that Continue would resume, with no complaint about any file.
  std::int32_t day_on_continuing() const {
    Profile profile = open();
    const std::int32_t day = profile.resume(Mode::classic, {}).recording.last_state().day;
    EXPECT_EQ(profile.take_troubles().size(), 0);
    return day;
  }

  ScratchFolder home;
  Game earlier = Stage().day(3).game();
  Game later = Stage().day(4).game();
};

TEST_F(Saves, AFailureAtAnyWriteFlushOrRenameIsToldAndASaveStillLoads) {
  for (int call = 1; call <= calls_per_autosave; ++call) {
    keep(earlier);
    plan_mishap(call, Mishap::error);
    const profile::Troubles troubles = keep(later);
    ASSERT_TRUE(mishap_happened()) << call;
    ASSERT_EQ(troubles.size(), 1) << call;
    EXPECT_THAT(troubles.front().cause, HasSubstr("No space left"));
    EXPECT_EQ(day_on_continuing(), call <= calls_per_file ? 3 : 4) << call;
  }
}

TEST_F(Saves, AKillAtAnyPointLeavesASaveThatLoads) {
  const auto die_saving = [this](int call) {
    plan_mishap(call, Mishap::kill);
    keep(later);
  };
  for (int call = 1; call <= calls_per_autosave; ++call) {
    keep(earlier);
    EXPECT_EXIT(die_saving(call), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(day_on_continuing(), call <= calls_per_file ? 3 : 4) << call;
  }
}

TEST_F(Saves, ATruncatedOrZeroFilledSaveGivesWayToItsBackupAndIsKept) {
  const std::string whole = home.read(save_file);
  int kept = 0;
  for (const std::string& damaged :
       {whole.substr(0, whole.size() / 2), std::string(whole.size(), '\0')}) {
    home.write(save_file, damaged);
    Profile profile = open();
    EXPECT_EQ(profile.saved(Mode::classic)->hash(), earlier.hash());
    EXPECT_THAT(profile.take_troubles().at(0).remedy, HasSubstr("backup"));
    EXPECT_EQ(home.read(save_file), damaged);

    keep(earlier);
    EXPECT_EQ(home.read(std::string(save_file) + ".kept-" + std::to_string(++kept)), damaged);
  }
}

TEST_F(Saves, ANewerOrImpossibleSaveIsRefusedAndUntouched) {
  const std::string whole = home.read(save_file);
  const std::vector<std::pair<std::string, std::string>> cases{
      {replaced(whole, R"("version": 1)", R"("version": 2)"), "newer"},
      {replaced(whole, R"("day": 3)", R"("day": -3)"), "day"}};
  for (const auto& [edited, reason] : cases) {
    home.write(save_file, edited);
    home.write(backup_file, edited);
    Profile profile = open();
    EXPECT_FALSE(profile.saved(Mode::classic));
    EXPECT_THAT(profile.take_troubles().at(0).cause, HasSubstr(reason));
    EXPECT_EQ(home.read(save_file), edited);
  }
}

TEST_F(Saves, ADamagedScoreIsToldOfAndHidesNoOther) {
  home.write("runs/other.score.json", "[");
  Profile profile = open();
  EXPECT_EQ(profile.scores().size(), 1);
  EXPECT_THAT(profile.take_troubles().at(0).cause, HasSubstr("other.score.json"));
}

}  // namespace
}  // namespace cataclysm::support
