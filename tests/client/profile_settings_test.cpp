#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/desk.hpp"
#include "profile/profile.hpp"

namespace cataclysm::profile {
namespace {

using input::Action;
using input::Key;
using testing::HasSubstr;

Settings unusual() {
  Settings settings{10,  20, 30, true, 2,           800, 600, false, 75, Quality::medium,
                    115, 60, 0,  true, Hints::never};
  settings.bindings.bind({Action::cast, 0}, Key::mouse_right);
  settings.bindings.bind({Action::drink, 0}, input::key_at('A'));
  settings.bindings.bind({Action::pause, 3}, Key::pad_a);
  return settings;
}

/// Gives the faults, one to a line.
std::string parse(std::string_view text, Settings& settings) {
  std::vector<Diagnostic> faults;
  settings = parse_settings(text, "settings.json", faults);
  return faults.empty() ? "" : InputError(faults).what();
}

TEST(SettingsFile, EverySettingComesBack) {
  Settings read;
  EXPECT_EQ(parse(to_json(unusual()), read), "");
  EXPECT_EQ(read, unusual());
}

TEST(SettingsFile, HoweverItWasSavedItReadsTheSame) {
  const std::string by_hand = "// mine\r\n{ \"quality\": \"Low\", \"frame_cap\": 6e1, }\r\n";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : by_hand) {
    utf16 += {letter, '\0'};
  }
  for (const std::string& text : {by_hand, "\xEF\xBB\xBF" + by_hand, utf16}) {
    Settings read;
    EXPECT_EQ(parse(text, read), "");
    EXPECT_EQ(read, (Settings{.frame_cap = 60, .quality = Quality::low}));
  }
}

TEST(SettingsFile, AnEmptyOneGivesTheDefaults) {
  for (const char* text : {"", " \n", "{}"}) {
    Settings read = unusual();
    EXPECT_EQ(parse(text, read), "");
    EXPECT_EQ(read, Settings());
  }
}

TEST(SettingsFile, EachFaultIsNamedAndTheRestIsUsed) {
  Settings read;
  const std::string faults = parse(R"({"window_width": 0, "monitor": -1, "vsnyc": false,
      "master_volume": 30, "keys": {"jump": ["spcae"], "cast": ["tab"], "drink": ["g"],
      "pause": ["g"], "left": ["h", "j", "k", "l"]}})",
                                   read);
  for (const char* part : {"settings.json:1: window_width: expected a whole number from 640",
                           "monitor", R"(did you mean "vsync")", R"(did you mean "space")",
                           "kept for menus", "bound twice", "at most three keys"}) {
    EXPECT_THAT(faults, HasSubstr(part));
  }
  Settings expected{.master_volume = 30};
  expected.bindings.bind({Action::drink, 0}, input::key_at('G'));
  expected.bindings.clear({Action::drink, 3});
  EXPECT_EQ(read, expected);
}

TEST(SettingsFile, OneFromBeforeAscentLoadsWholeAndLeavesTheTowerItsKeys) {
  Settings read;
  EXPECT_EQ(parse(R"({"format": "cataclysm-settings", "version": 1, "mode": "campaign", "keys": {
      "left": ["s"], "right": ["d"], "jump": ["4", "pad_x"], "cast": ["mouse_left"],
      "ember_bolt": ["1"], "moon_ward": ["2"], "void_lance": ["3"], "cycle_spell": ["q"],
      "drink": ["f"], "work_panel": ["p"], "pause": ["e", "pad_start"]}})",
                  read),
            "");
  EXPECT_EQ(read.mode, Mode::campaign);
  EXPECT_EQ(read.bindings.action_for(input::key_at('S')), Action::left);
  EXPECT_EQ(read.bindings.action_for(input::key_at('S'), input::Realm::inside), Action::south);
  EXPECT_EQ(read.bindings.action_for(Key::pad_x, input::Realm::inside), Action::punch);
  EXPECT_EQ(read.bindings.action_for(input::key_at('E'), input::Realm::inside), Action::pause);
  EXPECT_THAT(read.bindings.keys_for(Action::pack, input::Device::keyboard),
              testing::ElementsAre(input::key_at('I')));

  Settings again;
  EXPECT_EQ(parse(to_json(read), again), "");
  EXPECT_EQ(to_json(again), to_json(read));
}

TEST(SettingsFile, ANewerOneIsRefusedWhole) {
  Settings read;
  EXPECT_THAT(parse(R"({"format": "cataclysm-settings", "version": 2, "vsync": false})", read),
              HasSubstr("newer"));
  EXPECT_EQ(read, Settings());
}

TEST(SettingsFile, AFaultyOneIsKeptWhenTheGameWritesItsOwn) {
  const support::ScratchFolder home;
  std::filesystem::create_directory(home.path("config"));
  home.write("config/settings.json", "{ oops");
  Profile profile(support::folders_in(home), Access::read_write);
  EXPECT_EQ(profile.take_troubles().size(), 1);
  profile.store_settings();
  profile.finish_writing();
  EXPECT_EQ(home.read("config/settings.json"), "{ oops");

  profile.change(unusual());
  profile.store_settings();
  profile.finish_writing();
  EXPECT_EQ(home.read("config/settings.json.kept-1"), "{ oops");
  EXPECT_EQ(home.read("config/settings.json"), to_json(unusual()));
}

TEST(SettingsFile, NeitherAssumedSettingsNorAReadOnlyProfileAreWritten) {
  const support::ScratchFolder home;
  Profile safe(support::folders_in(home), Access::read_write);
  safe.assume(unusual());
  Profile read_only(support::folders_in(home), Access::read_only);
  read_only.change(unusual());
  for (Profile* profile : {&safe, &read_only}) {
    profile->store_settings();
    profile->finish_writing();
  }
  EXPECT_THAT(home.names(), testing::IsEmpty());
}

std::optional<Folders> folders_with(const std::map<std::string, const char*>& variables) {
  return xdg_folders(
      [&](const char* name) { return variables.contains(name) ? variables.at(name) : nullptr; });
}

TEST(Folders, FollowTheXdgConventions) {
  const Folders usual = folders_with({{"HOME", "/h"}, {"XDG_DATA_HOME", "relative"}}).value();
  EXPECT_EQ(usual.config, "/h/.config/cataclysm-tower");
  EXPECT_EQ(usual.data, "/h/.local/share/cataclysm-tower");

  const Folders moved = folders_with({{"XDG_CONFIG_HOME", "/c"}, {"XDG_DATA_HOME", "/d"}}).value();
  EXPECT_EQ(moved.config, "/c/cataclysm-tower");
  EXPECT_EQ(moved.data, "/d/cataclysm-tower");
  EXPECT_FALSE(folders_with({{"HOME", ""}}));
}

TEST(Scores, OneFromBeforeAscentLoadsWholeAndIsWrittenAsItWas) {
  const Score score = parse_score(R"({"format": "cataclysm-score", "version": 1, "mode": "campaign",
      "started": "2026-12-01T10:00:00Z", "seed": 7, "seed_word": "", "days": 12, "banished": 340,
      "outcome": "tower", "hero": "futurist"})",
                                  "score");
  EXPECT_EQ(score.mode, Mode::campaign);
  EXPECT_EQ(score.days, 12);
  EXPECT_FALSE(score.height);
  EXPECT_THAT(to_json(score), testing::Not(HasSubstr("ascent")));
}

TEST(Scores, TheBestAreFinishedRunsOfOneModeByDaysThenRaidersThenAge) {
  const std::vector<Score> scores{
      {.name = "late tie", .started = "2", .days = 5, .banished = 9, .outcome = Outcome::life},
      {.name = "unfinished", .days = 9},
      {.name = "practice", .mode = Mode::practice, .days = 9, .outcome = Outcome::life},
      {.name = "fewer", .days = 5, .banished = 8, .outcome = Outcome::life},
      {.name = "early tie", .started = "1", .days = 5, .banished = 9, .outcome = Outcome::life},
      {.name = "longest", .days = 6, .outcome = Outcome::tower}};
  std::vector<std::string> names;
  for (const Score& score : best_of(scores, Mode::classic)) {
    names.push_back(score.name);
  }
  EXPECT_THAT(names, testing::ElementsAre("longest", "early tie", "late tie", "fewer"));
}

}  // namespace
}  // namespace cataclysm::profile
