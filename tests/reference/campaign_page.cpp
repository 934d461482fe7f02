#include <algorithm>
#include <string_view>

#include <fmt/format.h>

#include "cataclysm/card_text.hpp"

#include "reference/markdown.hpp"
#include "reference/page.hpp"

namespace cataclysm::reference {
namespace {

using formats::Outline;

constexpr std::string_view campaign_introduction =
    R"(<!-- Written by scripts/reference from the code. A test fails when the two differ. -->

# Campaign reference

Every [piece](#pieces) in its own words, the [vocabulary](#vocabulary) that pieces are written in,
and the [keys](#keys) that Campaign adds to [the others](reference.md).
[The rules of Campaign](campaign.md) tells how they work together.

## Pieces
)";

constexpr std::string_view about_vocabulary = R"(
## Vocabulary

These keys can stand in any card, class, boon, relic, piece of equipment, family modifier, hero,
passive or map, and in `campaign.shop.upgrade`. A trait takes only the raiders' modifiers, and
`on_banish` with `split` and `stun`, which nothing else takes. `on_wave` and `on_dawn` take no effect
that needs a raider.
)";

std::string sentences(const RulesText& text) {
  return fmt::to_string(fmt::join(text, " "));
}

template <class Piece, class Describe>
std::string table_of(std::string_view title, const Cells& titles, const std::vector<Piece>& pieces,
                     Describe describe) {
  std::string text = fmt::format("\n### {}\n{}", title, head(titles));
  for (const Piece& piece : pieces) {
    if (Cells cells = describe(piece); !cells.empty()) {
      cells.insert(cells.begin(), code(piece.name));
      text += row(cells);
    }
  }
  return text;
}

Cells sentry_cells(const CampaignRules::Card& card) {
  if (!card.sentry) {
    return {};
  }
  const CampaignRules::Sentry& sentry = *card.sentry;
  Cells lines{sentences(rules_text(card))};
  for (const CampaignRules::Class& branch : sentry.classes) {
    lines.push_back(fmt::format("**{}:** {}", title_of(branch), sentences(rules_text(branch))));
  }
  std::erase(lines, "");
  return {std::string(key_of(sentry.family)), to_string(sentry.damage),
          to_string(sentry.fire_rate),        to_string(sentry.range),
          to_string(sentry.critical) + "%",   fmt::to_string(fmt::join(lines, "<br>"))};
}

Cells hero_cells(const CampaignRules& rules, const CampaignRules::Hero& hero) {
  Cells deck;
  for (std::size_t card = 0; card < hero.deck.size(); ++card) {
    if (hero.deck[card] > 0) {
      deck.push_back(fmt::format("{}\u00A0{}", hero.deck[card], code(rules.cards[card].name)));
    }
  }
  return {sentences(rules_text(hero.power, Holder::run)),
          sentences(rules_text(hero.passive.power, Holder::run)),
          fmt::to_string(fmt::join(deck, ", "))};
}

std::string pieces(const CampaignRules& rules) {
  const Cells plain{"Id", "What it does"};
  const auto cards_of = [](CardType type) {
    return [type](const CampaignRules::Card& card) {
      return card.type() == type ? Cells{sentences(rules_text(card))} : Cells{};
    };
  };
  const auto held_by = [](Holder holder) {
    return [holder](const CampaignRules::Entry& entry) {
      return Cells{sentences(rules_text(entry.power, holder))};
    };
  };
  return table_of("Heroes", {"Id", "Figures", "Passive", "Deck"}, rules.heroes,
                  [&rules](const auto& hero) { return hero_cells(rules, hero); }) +
         table_of("Sentries",
                  {"Id", "Family", "Damage", "Shots a second", "Range", "Critical",
                   "What it and its classes do"},
                  rules.cards, sentry_cells) +
         table_of("Mutations", plain, rules.cards, cards_of(CardType::mutation)) +
         table_of("Auras", plain, rules.cards, cards_of(CardType::aura)) +
         table_of("Boons", plain, rules.boons, held_by(Holder::sentry)) +
         table_of("Relics", plain, rules.relics, held_by(Holder::run)) +
         table_of("Equipment", plain, rules.equipment, held_by(Holder::run)) +
         table_of("Family modifiers", plain, rules.family_modifiers, held_by(Holder::run)) +
         table_of("Traits", plain, rules.traits, held_by(Holder::raider)) +
         table_of("Bosses", plain, rules.bosses,
                  [](const auto& boss) { return Cells{sentences(rules_text(boss))}; });
}

std::string effect_rows(const Outline& trigger) {
  std::string rows;
  for (const Outline& effect : trigger.members) {
    Cells campaign_keys;
    campaign_keys.reserve(effect.members.size());
    for (const Outline& key : effect.members) {
      if (!key.optional) {
        campaign_keys.push_back(fmt::format("`{}`: {}", key.name, key.about.meaning));
      } else if (key.name == "amount") {
        campaign_keys.emplace_back("`amount`, `share`");
      }
    }
    rows += row({code(effect.name), effect.about.meaning,
                 fmt::to_string(fmt::join(campaign_keys, "<br>"))});
  }
  return rows;
}

/// `power` and `trait` have every key that they may.
std::string vocabulary(const Outline& power, const Outline& trait) {
  std::string modifiers = "\n### Modifiers\n" + head({"Key", "Allowed", "Meaning"});
  std::string triggers = "\n### Triggers\n" + head({"Key", "Meaning"});
  for (const Outline& key : power.members) {
    if (key.kind == Outline::Kind::section) {
      triggers += row({code(key.name), key.about.meaning});
    } else {
      modifiers += row({code(key.name), values_of(key), key.about.meaning});
    }
  }
  return fmt::format(
      "{}{}{}\n### Effects\n\nEach may have a `chance`, from 0 to 1. Strength is `amount`, plus "
      "`share` percent of the damage that set it off.\n{}{}{}",
      about_vocabulary, modifiers, triggers, head({"Key", "Meaning", "Its keys"}),
      effect_rows(member_of(power, "on_hit")), effect_rows(member_of(trait, "on_banish")));
}

bool is_vocabulary(const Outline& key) {
  return from_key<Stat>(key.name) || from_key<Trigger>(key.name) ||
         (key.name == "family" && key.optional);
}

/// The keys inside `object`, but for the vocabulary's.
std::string key_rows(const std::string& path, const Outline& object, bool has_power) {
  std::string rows;
  for (const Outline& key : object.members) {
    if (has_power && is_vocabulary(key)) {
      continue;
    }
    const std::string inner = path + key.name + (key.kind == Outline::Kind::named ? ".NAME" : "");
    const Outline& shape = key.kind == Outline::Kind::named ? key.blank.front() : key;
    const auto is_trigger = [](const Outline& member) {
      return from_key<Trigger>(member.name).has_value();
    };
    rows += key_row(inner, key) +
            key_rows(inner + ".", shape,
                     std::any_of(shape.members.begin(), shape.members.end(), is_trigger));
  }
  return rows;
}

/// `given` is what the rules give, and `all` has every key that they may.
std::string campaign_keys(const Outline& given, const Outline& all) {
  const Cells titles{"Key", "Needed", "Allowed", "Meaning"};
  const Outline& campaign = member_of(all, "campaign");
  std::string text = "\n## Keys\n\n### campaign\n" + figures_head({"Campaign"});
  text += figure_row("campaign.first_act", {"1"}, member_of(campaign, "first_act"));
  text += rows_of(member_of(given, "campaign"));
  text += "\n`campaign.hero` names who plays.\n";
  for (const Outline& list : campaign.members) {
    if (list.kind == Outline::Kind::named) {
      text += fmt::format("\n### {}.NAME\n\n{}.\n{}{}", list.about.key, list.about.meaning,
                          head(titles), key_rows("", list.blank.front(), list.name != "bosses"));
    }
  }
  Outline raider = member_of(all, "raiders").blank.front();
  std::erase_if(raider.members, [](const Outline& key) {
    return !key.sparse && key.kind == Outline::Kind::figure;
  });
  return text +
         "\n### raiders.NAME\n\nBesides Classic's keys. All but `threat` work in Classic too.\n" +
         head(titles) + key_rows("", raider, false);
}

}  // namespace

std::string campaign_page(const Rules& campaign) {
  const Outline all = formats::outline_of(campaign, formats::Absent::shown);
  const auto blank = [&all](std::string_view list) -> const Outline& {
    return member_of(member_of(all, "campaign"), list).blank.front();
  };
  const Outline& power = member_of(member_of(member_of(all, "campaign"), "shop"), "upgrade");
  return std::string(campaign_introduction) + pieces(*campaign.campaign) +
         vocabulary(power, blank("traits")) + campaign_keys(formats::outline_of(campaign), all);
}

}  // namespace cataclysm::reference
