// Each folder here holds what a user of one release stored. None is ever changed, and all must
// open.

#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cataclysm/bot.hpp"
#include "cataclysm/files.hpp"
#include "cataclysm/playback.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/save.hpp"

#include "profile/profile.hpp"

namespace cataclysm {
namespace {

namespace fs = std::filesystem;
using profile::Mode;
using testing::IsEmpty;

constexpr std::array fixture_modes{Mode::classic, Mode::campaign, Mode::ascent};

std::vector<fs::path> release_folders() {
  std::vector<fs::path> folders;
  for (const fs::path& path : fs::directory_iterator(CATACLYSM_SOURCE_DIR "/tests/compatibility")) {
    if (fs::is_directory(path)) {
      folders.push_back(path);
    }
  }
  return folders;
}

/// The places in `file` whose values are not in `rewritten`. A later version may add to them.
std::vector<std::string> lost_from(const fs::path& file, const std::string& rewritten) {
  constexpr std::size_t most_bytes = std::size_t{1} << 22U;
  const nlohmann::json before = nlohmann::json::parse(read_file(file, most_bytes)).flatten();
  const nlohmann::json after = nlohmann::json::parse(rewritten).flatten();
  std::vector<std::string> lost;
  for (const auto& [place, value] : before.items()) {
    const bool may_change = place == "/version" || place == "/checksum" || value.is_null();
    if (!may_change && after.value(place, nlohmann::json()) != value) {
      lost.push_back(place);
    }
  }
  return lost;
}

class Release : public testing::TestWithParam<fs::path> {
 protected:
  static fs::path file(Mode mode, std::string_view kind, std::string_view folder = "") {
    return GetParam() / folder / (std::string(key_of(mode)) + "." + std::string(kind) + ".json");
  }

  profile::Profile profile{profile::Folders{GetParam(), GetParam()}, profile::Access::read_only};
};

TEST_P(Release, ItsSettingsAndScoresOpenWhole) {
  EXPECT_THAT(profile.take_troubles(), IsEmpty());
  EXPECT_THAT(lost_from(GetParam() / "settings.json", to_json(profile.settings())), IsEmpty());
  ASSERT_EQ(profile.scores().size(), fixture_modes.size());
  for (const profile::Score& score : profile.scores()) {
    EXPECT_THAT(lost_from(file(score.mode, "score", "runs"), to_json(score)), IsEmpty());
  }
}

TEST_P(Release, ItsSavesOpenWholeAndItsPoliciesPlayThemToTheEnd) {
  for (const Mode mode : fixture_modes) {
    SCOPED_TRACE(key_of(mode));
    Game game = profile.saved(mode).value();
    EXPECT_THAT(lost_from(file(mode, "save"), to_save(game)), IsEmpty());
    const PolicyFile policy = PolicyFile::load(file(mode, "policy").string());
    EXPECT_THAT(lost_from(file(mode, "policy"), policy.to_json()), IsEmpty());
    Bot bot(policy.policy(), Seed{1});
    EXPECT_NE(play(game, bot), Outcome::stalled);
  }
}

// A fix to a rule's logic may part a recording from the game, but it must still reach its end.
TEST_P(Release, ItsReplaysOpenWholeAndPlayToWhereTheRunWasSaved) {
  for (const Mode mode : fixture_modes) {
    SCOPED_TRACE(key_of(mode));
    Playback playback(load_replay(file(mode, "replay", "runs")));
    EXPECT_THAT(lost_from(file(mode, "replay", "runs"), to_json(playback.replay())), IsEmpty());
    while (!playback.finished()) {
      playback.step();
    }
    EXPECT_EQ(playback.game().hash(), profile.saved(mode).value().hash());
  }
}

TEST_P(Release, ItsRulesOpenWhole) {
  for (const Mode mode : fixture_modes) {
    const fs::path path = file(mode, "rules");
    EXPECT_THAT(lost_from(path, to_json(*load_rules(path.string()))), IsEmpty()) << path;
  }
}

TEST_P(Release, AValueThatIsLostIsNoticed) {
  EXPECT_THAT(lost_from(GetParam() / "settings.json", to_json(profile::Settings{})),
              testing::IsSupersetOf({"/master_volume", "/keys/cast/0"}));
}

INSTANTIATE_TEST_SUITE_P(Fixtures, Release, testing::ValuesIn(release_folders()),
                         [](const testing::TestParamInfo<fs::path>& release) {
                           std::string name = release.param.filename().string();
                           std::replace(name.begin(), name.end(), '.', '_');
                           return name;
                         });

}  // namespace
}  // namespace cataclysm
