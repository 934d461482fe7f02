#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "reference/generated.hpp"
#include "reference/page.hpp"
#include "support/scratch_folder.hpp"
#include "support/stage.hpp"

namespace cataclysm::reference {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Optional;

/// The page has one row for all kinds of raider, and one for all events.
std::string key_on_page(std::string key) {
  for (const std::string_view named : {"raiders.", "raid.events."}) {
    if (key.starts_with(named)) {
      key.replace(named.size(), key.find('.', named.size()) - named.size(), "NAME");
    }
  }
  return key;
}

TEST(Reference, ThePageAndTheSchemaAreInStepWithTheCode) {
  for (const Generated& file : generated_files()) {
    if (const std::optional<std::string> stale = first_stale_line(file)) {
      ADD_FAILURE() << *stale << "\nRun scripts/reference, and commit what it writes.";
    }
  }
}

TEST(Reference, AStaleFileIsNamedWithItsFirstDifferingLine) {
  const support::ScratchFolder folder;
  const std::string path = folder.write("page.md", "one\ntwo\n");
  EXPECT_EQ(first_stale_line({path, "one\ntwo\n"}), std::nullopt);
  EXPECT_THAT(
      first_stale_line({path, "one\n2\n"}),
      Optional(AllOf(HasSubstr("page.md:2"), HasSubstr("has:   two"), HasSubstr("gives: 2"))));
  EXPECT_THAT(first_stale_line({path, "one\ntwo\nthree\n"}), Optional(HasSubstr("page.md:3")));
  EXPECT_THAT(first_stale_line({path, "one\n"}), Optional(HasSubstr("page.md:2")));
  EXPECT_THAT(first_stale_line({path + ".gone", "one\n"}), Optional(HasSubstr("gone:1")));
}

TEST(Reference, HasARowForEveryFigureAndFact) {
  const std::string page = reference_page(*support::classic());
  for (const Figure& figure : figures_of(*support::classic())) {
    EXPECT_NE(page.find("\n| `" + key_on_page(figure.key) + "` | "), std::string::npos)
        << figure.key;
    EXPECT_NE(figure.meaning, "") << figure.key;
  }
  for (const FactDescription& fact : policy_facts()) {
    EXPECT_NE(page.find("\n| `" + std::string(fact.name) + "` | "), std::string::npos) << fact.name;
  }
}

TEST(Reference, GivesEachKindAColumn) {
  EXPECT_THAT(reference_page(*support::classic()),
              AllOf(HasSubstr("| Key | `demon` | `rogue` | `villager` | `voidling` |"),
                    HasSubstr("| `raiders.NAME.hp` | 80 | 48 | 34 | 40 |"),
                    HasSubstr("| Key | `rogues` | `villagers` | `void` |"),
                    HasSubstr("| `raid.events.NAME.mix.rogue` | 75 | 15 | 0 |")));
}

}  // namespace
}  // namespace cataclysm::reference
