#include "report/catalogue.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "report/plain_text.hpp"

namespace cataclysm::sim {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view class_kind = "class";

CatalogueEntry entry_for(std::string kind, const CampaignRules::Entry& piece, Holder holder,
                         Words details = {}) {
  return {std::move(kind), piece.name, title_of(piece), std::move(details),
          rules_text(piece.power, holder)};
}

Words with_supply(Words details, const CampaignRules::Supply& supply) {
  if (supply.first_act > 1) {
    details.push_back(fmt::format("from act {}", supply.first_act));
  }
  if (supply.banned || supply.granted) {
    details.emplace_back(supply.banned ? "banned" : "granted");
  }
  return details;
}

void add_card(Catalogue& catalogue, const CampaignRules::Card& card) {
  Words details;
  if (const std::optional<CampaignRules::Sentry>& sentry = card.sentry) {
    details = {std::string(key_of(sentry->family)), "damage " + to_string(sentry->damage),
               "fire rate " + to_string(sentry->fire_rate), "range " + to_string(sentry->range),
               fmt::format("critical {}%", to_string(sentry->critical))};
  }
  details.push_back(counted(card.price, "shard"));
  catalogue.push_back({std::string(key_of(card.type())), card.name, title_of(card),
                       with_supply(details, card.supply), rules_text(card)});
  if (card.sentry) {
    for (const CampaignRules::Class& branch : card.sentry->classes) {
      catalogue.push_back({.kind = std::string(class_kind),
                           .id = card.name + "." + branch.name,
                           .title = title_of(branch),
                           .text = rules_text(branch)});
    }
  }
}

void add_cards(Catalogue& catalogue, const CampaignRules& campaign) {
  for (const CardType type : all_of<CardType>()) {
    for (const CampaignRules::Card& card : campaign.cards) {
      if (card.type() == type) {
        add_card(catalogue, card);
      }
    }
  }
}

void add_possessions(Catalogue& catalogue, const CampaignRules& campaign) {
  for (const CampaignRules::Relic& relic : campaign.relics) {
    catalogue.push_back(entry_for("relic", relic, Holder::run, with_supply({}, relic.supply)));
  }
  for (const CampaignRules::Equipment& piece : campaign.equipment) {
    const Words details{std::string(key_of(piece.slot)), counted(piece.price, "shard")};
    catalogue.push_back(
        entry_for("equipment", piece, Holder::run, with_supply(details, piece.supply)));
  }
  for (const CampaignRules::FamilyModifier& modifier : campaign.family_modifiers) {
    catalogue.push_back(
        entry_for("family_modifier", modifier, Holder::run,
                  with_supply({counted(modifier.price, "shard")}, modifier.supply)));
  }
}

CatalogueEntry entry_for(const CampaignRules& campaign, const CampaignRules::Hero& hero) {
  CatalogueEntry entry = entry_for("hero", hero, Holder::run);
  for (std::size_t card = 0; card < campaign.cards.size(); ++card) {
    if (hero.deck[card] > 0) {
      entry.details.push_back(fmt::format("{} {}", hero.deck[card], campaign.cards[card].name));
    }
  }
  if (const RulesText passive = rules_text(hero.passive.power, Holder::run); !passive.empty()) {
    entry.text.push_back(fmt::format("{}: {}", title_of(hero.passive), fmt::join(passive, " ")));
  }
  return entry;
}

CatalogueEntry entry_for(const CampaignRules& campaign, const CampaignRules::Map& map) {
  CatalogueEntry entry =
      entry_for("map", map, Holder::run,
                {fmt::format("act {}", map.act), counted(std::ssize(map.plinths), "plinth"),
                 campaign.of(map.boss).name});
  for (const CampaignRules::Terrain& terrain : map.terrain) {
    entry.text.push_back(
        fmt::format("{}: {}", title_from(terrain.name), fmt::join(rules_text(terrain), " ")));
  }
  return entry;
}

}  // namespace

Catalogue catalogue_of(const CampaignRules& campaign) {
  Catalogue catalogue;
  add_cards(catalogue, campaign);
  for (const CampaignRules::Boon& boon : campaign.boons) {
    catalogue.push_back(entry_for("boon", boon, Holder::sentry));
  }
  add_possessions(catalogue, campaign);
  for (const CampaignRules::Hero& hero : campaign.heroes) {
    catalogue.push_back(entry_for(campaign, hero));
  }
  for (const CampaignRules::Trait& trait : campaign.traits) {
    catalogue.push_back(entry_for("trait", trait, Holder::raider));
  }
  for (const CampaignRules::Boss& boss : campaign.bosses) {
    catalogue.push_back({"boss", boss.name, title_of(boss), {}, rules_text(boss)});
  }
  for (const CampaignRules::Map& map : campaign.maps) {
    catalogue.push_back(entry_for(campaign, map));
  }
  return catalogue;
}

std::string to_table(const Catalogue& catalogue, Style style) {
  constexpr std::size_t text_width = 74;
  std::size_t id_width = 0;
  for (const CatalogueEntry& entry : catalogue) {
    id_width = std::max(id_width, entry.id.size());
  }
  std::string table;
  const auto add = [&](const std::string& id, const std::string& line) {
    table += fmt::format("  {:<{}}  {}\n", id, id_width, line);
  };
  std::string kind;
  for (const CatalogueEntry& entry : catalogue) {
    if (entry.kind != kind && entry.kind != class_kind) {
      table += (table.empty() ? "" : "\n") + style.accent(title_from(entry.kind)) + "\n";
      kind = entry.kind;
    }
    const std::string details = fmt::format(" ({})", fmt::join(entry.details, ", "));
    const std::string heading = entry.title + (entry.details.empty() ? "" : details);
    std::string id = entry.id;
    for (const std::string& line : wrapped(heading, text_width)) {
      add(std::exchange(id, ""), style.strong(line));
    }
    for (const std::string& line :
         wrapped(fmt::format("{}", fmt::join(entry.text, " ")), text_width)) {
      add("", line);
    }
  }
  return table;
}

}  // namespace cataclysm::sim
