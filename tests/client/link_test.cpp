#include "app/link.hpp"

#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/errors.hpp"

#include "setup.hpp"
#include "support/scratch_folder.hpp"

namespace cataclysm::app {
namespace {

using testing::AllOf;
using testing::HasSubstr;

using Link = std::vector<LinkParameter>;

std::string faults_of_link(const Link& link) {
  try {
    read_link(link);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

/// One loading of the page, without threads as there.
struct Visit {
  Visit(const support::ScratchFolder& home, const Link& parameters)
      : profile(profile::Folders{home.path("config"), home.path("data")},
                profile::Access::read_write, std::launch::deferred),
        link(read_link(parameters)),
        session(link, profile) {}

  profile::Profile profile;
  Options link;
  Session session;
};

void save_run_of_link(const support::ScratchFolder& home, const Link& link) {
  Visit visit(home, link);
  follow_link(visit.link, visit.profile, visit.session);
  visit.session.handle(DoWork{Work::wards});
  visit.session.finish();
}

TEST(Links, NameNoRunWithOnlyTheParametersOfOtherSites) {
  EXPECT_FALSE(read_link(Link{}).rules_given);
  EXPECT_FALSE(read_link(Link{{"utm_source", "letter"}, {"fbclid", "1"}}).rules_given);
}

TEST(Links, IgnoreCaseAndSpaces) {
  const Options options = read_link(Link{{"Mode", " ASCENT "}, {"seed", " 7 "}});
  EXPECT_TRUE(options.rules->is_ascent());
  EXPECT_EQ(options.seed, "7");
}

TEST(Links, MeanClassicByASeedAloneAndCampaignByAHero) {
  EXPECT_EQ(kind_of(*read_link(Link{{"seed", "7"}}).rules), profile::Mode::classic);
  EXPECT_EQ(cli::hero_of(*read_link(Link{{"hero", "futurist"}}).rules), "futurist");
}

TEST(Links, TellEveryFaultWithTheNearestName) {
  EXPECT_THAT(faults_of_link({{"mode", "campain"}, {"hero", "futurst"}, {"sed", "1"}}),
              AllOf(HasSubstr(R"(did you mean "campaign")"),
                    HasSubstr(R"(did you mean "futurist")"), HasSubstr(R"(did you mean "seed")")));
}

TEST(Links, RefuseWhatCannotBePlayed) {
  EXPECT_THAT(faults_of_link({{"seed", "-1"}}), HasSubstr("0 to 4294967295"));
  EXPECT_THAT(faults_of_link({{"seed", std::string(33, 'x')}}), HasSubstr("at most 32"));
  EXPECT_THAT(faults_of_link({{"seed", "1"}, {"seed", "2"}}), HasSubstr("seed: is given twice"));
  EXPECT_THAT(faults_of_link({{"mode", "ascent"}, {"hero", "wizard"}}), HasSubstr("no heroes"));
}

TEST(Links, AskBeforeASavedRunIsLost) {
  const support::ScratchFolder home;
  save_run_of_link(home, {{"seed", "7"}});
  Visit visit(home, {{"seed", "8"}});
  follow_link(visit.link, visit.profile, visit.session);
  EXPECT_EQ(visit.session.screen(), ui::Screen::abandon);
}

TEST(Links, ContinueTheirOwnSavedRun) {
  const support::ScratchFolder home;
  save_run_of_link(home, {{"seed", "7"}});
  Visit same(home, {{"seed", "7"}});
  const auto saved = same.profile.saved(profile::Mode::classic).value().hash();
  follow_link(same.link, same.profile, same.session);
  EXPECT_EQ(same.session.run().game().hash(), saved);
  EXPECT_EQ(same.session.lobby().seed, "");
}

TEST(Links, ReturnAtAReloadToWhatWasPlayedAndPauseIfTimeRuns) {
  const support::ScratchFolder home;
  save_run_of_link(home, {{"seed", "7"}});
  save_run_of_link(home, {{"mode", "ascent"}});

  Visit idle(home, {{"seed", "7"}});
  return_to_link(idle.link, std::nullopt, idle.session);
  EXPECT_EQ(idle.session.screen(), ui::Screen::start);

  Visit climbing(home, {{"seed", "7"}});
  return_to_link(climbing.link, profile::Mode::ascent, climbing.session);
  EXPECT_EQ(climbing.session.played_mode(), profile::Mode::ascent);
  EXPECT_EQ(climbing.session.screen(), ui::Screen::paused);
}

}  // namespace
}  // namespace cataclysm::app
