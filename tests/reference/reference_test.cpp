#include <algorithm>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/card_text.hpp"
#include "cataclysm/files.hpp"
#include "cataclysm/game.hpp"
#include "cataclysm/listener.hpp"
#include "cataclysm/pieces.hpp"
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

/// The first block of JSON in the manual's section on adding a card.
std::string documented_card() {
  constexpr std::size_t largest_page = 100'000;
  constexpr std::string_view fence = "```json\n";
  const std::string page = read_file(CATACLYSM_SOURCE_DIR "/docs/campaign.md", largest_page);
  const std::size_t start = page.find(fence, page.find("## Adding a card")) + fence.size();
  return page.substr(start, page.find("```", start) - start);
}

CardId in_hand(const Game& game, std::string_view name) {
  const Campaign& campaign = game.state().campaign;
  const auto is_it = [&](const DeckCard& card) {
    return card.pile == Pile::hand && game.rules().of(card.kind).name == name;
  };
  return static_cast<CardId>(std::find_if(campaign.deck.begin(), campaign.deck.end(), is_it) -
                             campaign.deck.begin());
}

TEST(Manual, ItsNewCardNeedsJsonAloneToBeDescribedDealtPlayedAndFelt) {
  const SharedRules added = parse_rules(documented_card());
  std::vector<std::string> overrides = find_piece(*added, "hailstone").grant;
  overrides.insert(overrides.end(), {"campaign.hero=groundskeeper", "campaign.turns.dusk.draws=10",
                                     "night.raid_chance=1"});
  for (const CampaignRules::Card& card : added->campaign->cards) {
    if (card.name != "archer" && card.name != "hailstone") {
      overrides.push_back("campaign.cards." + card.name + ".banned=true");
    }
  }
  Game game(with_overrides(*added, overrides), Seed{1});
  game.apply(EndDay{});
  ASSERT_EQ(game.apply(PlayCard{in_hand(game, "archer"), PlinthId{2}}), std::nullopt);
  const CardId card = in_hand(game, "hailstone");
  ASSERT_EQ(game.apply(PlayCard{card, PlinthId{2}}), std::nullopt);
  EXPECT_THAT(rules_text(game.campaign()->card(card)),
              testing::ElementsAre(
                  "+25% critical chance.",
                  "On a critical hit: splash 50% of the damage within 3; slow by 60% for 2 s.",
                  "Lasts tonight."));

  EventLog log;
  game.apply(Proceed{});
  while (game.awaits() == Awaits::time) {
    game.tick({}, &log);
  }
  EnumArray<EffectKind, int> effects;
  int criticals = 0;
  for (const Event& event : log.events()) {
    if (const auto* effect = std::get_if<EffectActed>(&event)) {
      ++effects[effect->kind];
    } else if (const auto* hit = std::get_if<RaiderHit>(&event)) {
      criticals += hit->critical ? 1 : 0;
    }
  }
  EXPECT_GT(criticals, 0);
  EXPECT_EQ(effects[EffectKind::splash], criticals);
  EXPECT_GT(effects[EffectKind::slow], 0);
}

}  // namespace
}  // namespace cataclysm::reference
