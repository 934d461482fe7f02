#include "report/documents/campaign.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "report/documents/parts.hpp"
#include "report/terminal.hpp"
#include "statistics/survival.hpp"

namespace cataclysm::sim {
namespace {

using Choice = std::pair<std::string, Uptake>;

constexpr double per_cent = 100;

struct PickWords {
  std::string_view one;
  std::string_view many;
  std::string_view caption;
};

constexpr auto pick_words = std::to_array<PickWords>({
    {"Card", "Cards",
     "Offered at dawn, on a ladder or in the shop. Plays include those of the starting deck."},
    {"Relic", "Relics", "Offered after a boss."},
    {"Class", "Classes", "Offered in the shop for each sentry card that stood on the map."},
    {"Boon", "Boons", "Offered for each level that a sentry gains."},
    {"Equipment", "Equipment", "Offered in the shop, whether or not it could be paid for."},
    {"Modifier", "Family modifiers", "Offered in the shop, whether or not it could be paid for."},
});

double share_of(std::int64_t part, std::int64_t whole) {
  return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

Table::Cell share_cell(std::int64_t part, std::int64_t whole) {
  return {whole > 0 ? percent(share_of(part, whole)) : ""};
}

Table damage_table(const Annals& annals) {
  Table table{{{"Damage by", Table::Kind::code}, {"Per run"}, {"Share"}, {"", Table::Kind::bar}}};
  std::int64_t all = 0;
  for (const DamageSource source : all_of<DamageSource>()) {
    all += annals.damage[source];
  }
  for (const DamageSource source : all_of<DamageSource>()) {
    const std::int64_t damage = annals.damage[source];
    table.rows.push_back({{std::string(key_of(source))},
                          {grouped(damage / annals.runs)},
                          share_cell(damage, all),
                          {.bar = static_cast<double>(damage)}});
  }
  scale_bars(table);
  return table;
}

std::int32_t first_act_of(const CampaignRules& rules, const std::string& boss) {
  std::int32_t act = std::numeric_limits<std::int32_t>::max();
  for (const CampaignRules::Map& map : rules.maps) {
    act = rules.of(map.boss).name == boss ? std::min(act, map.act) : act;
  }
  return act;
}

Table bosses_table(const CampaignRules& rules, const Annals& annals) {
  std::vector<std::pair<std::int32_t, std::string>> in_order;
  in_order.reserve(annals.bosses.size());
  for (const auto& entry : annals.bosses) {
    in_order.emplace_back(first_act_of(rules, entry.first), entry.first);
  }
  std::sort(in_order.begin(), in_order.end());

  Table table{{{"Boss", Table::Kind::code},
               {"Met"},
               {"Banished"},
               {"Outlasted"},
               {"Attacks"},
               {"Answered"}}};
  for (const auto& [act, id] : in_order) {
    const BossRecord& boss = annals.bosses.at(id);
    table.rows.push_back({{id},
                          {grouped(boss.met)},
                          share_cell(boss.banished, boss.met),
                          share_cell(boss.outlasted, boss.met),
                          {grouped(boss.attacks)},
                          share_cell(boss.answered, boss.attacks)});
  }
  return table;
}

Table climbs_table(const Annals& annals) {
  const ClimbRecord& climbs = annals.climbs;
  Table table{{{"Climbs"}, {"Per run"}, {"Reached the ladder"}, {"Fell"}, {"Ladders for lore"}}};
  table.rows.push_back({{grouped(climbs.begun)},
                        {fmt::format("{:.1f}", share_of(climbs.begun, annals.runs))},
                        share_cell(climbs.ladders, climbs.begun),
                        share_cell(climbs.falls, climbs.begun),
                        share_cell(climbs.for_lore, climbs.ladders)});
  return table;
}

/// The most readily taken first.
std::vector<Choice> ranked(const Annals::Uptakes& uptakes) {
  std::vector<Choice> choices(uptakes.begin(), uptakes.end());
  const auto order_of = [](const Choice& choice) {
    const Uptake& uptake = choice.second;
    return std::tuple(-share_of(uptake.taken, uptake.offered), -uptake.offered, choice.first);
  };
  std::sort(choices.begin(), choices.end(),
            [&](const Choice& a, const Choice& b) { return order_of(a) < order_of(b); });
  return choices;
}

std::vector<Table::Cell> cells_of(const Choice& choice) {
  const auto& [id, uptake] = choice;
  const Tone tone = uptake.taken == 0 ? Tone::faint : Tone::plain;
  return {{id, tone}, {grouped(uptake.offered), tone}, {share_taken(uptake), tone}};
}

Table choices_table(const Annals& annals, Pick pick) {
  Table table{{{std::string(pick_words.at(index_of(pick)).one), Table::Kind::code},
               {"Offered"},
               {"Taken"},
               {"", Table::Kind::bar}}};
  if (pick == Pick::card) {
    table.columns.push_back({"Plays per run"});
  }
  for (const Choice& choice : ranked(annals.picks[pick])) {
    const Uptake& uptake = choice.second;
    std::vector<Table::Cell> row = cells_of(choice);
    row.push_back({.bar = share_of(uptake.taken, uptake.offered)});
    if (pick == Pick::card) {
      row.push_back({fmt::format("{:.1f}", share_of(uptake.played, annals.runs))});
    }
    table.rows.push_back(row);
  }
  return table;
}

Table compact_table(const Annals& annals, Pick pick) {
  const std::vector<Choice> choices = ranked(annals.picks[pick]);
  // A class has the longest id.
  const std::size_t abreast = pick == Pick::sentry_class ? 2 : 3;
  Table table;
  table.rows.resize((choices.size() + abreast - 1) / abreast);
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const std::size_t row = index % table.rows.size();
    if (row == 0) {
      const std::string title(pick_words.at(index_of(pick)).one);
      table.columns.insert(table.columns.end(),
                           {{title, Table::Kind::code}, {"Offered"}, {"Taken"}});
    }
    const std::vector<Table::Cell> cells = cells_of(choices[index]);
    table.rows[row].insert(table.rows[row].end(), cells.begin(), cells.end());
  }
  return table;
}

}  // namespace

std::string share_taken(const Uptake& uptake) {
  if (uptake.offered == 0) {
    return "";
  }
  const std::string text =
      fmt::format("{:.0f}%", share_of(uptake.taken, uptake.offered) * per_cent);
  return text == "0%" && uptake.taken > 0 ? "<1%" : text;
}

Block losses_block(const Subject& subject, const CampaignRules& rules) {
  using enum Table::Kind;
  Table table{{{"Night"},
               {"", text},
               {"Reached"},
               {"Tower"},
               {"Life"},
               {"Sanity"},
               {"Chance"},
               {"Of losses"},
               {"", bar}}};
  const Summary& summary = subject.summary;
  for (const Night& night : nights_of(summary, subject.setup.scenario().first_day())) {
    std::vector<Table::Cell> row{{std::to_string(night.number)},
                                 {rules.is_boss_night(night.number) ? "boss" : "", Tone::faint},
                                 {grouped(night.at_risk)}};
    for (const Outcome cause : {Outcome::tower, Outcome::life, Outcome::sanity}) {
      const std::int64_t runs =
          night.defeats > 0 ? summary.by_days.at(night.number - 1).outcomes[cause] : 0;
      row.push_back({grouped(runs), runs > 0 ? Tone::plain : Tone::faint});
    }
    row.insert(row.end(), {share_cell(night.defeats, night.at_risk),
                           share_cell(night.defeats, summary.defeats()),
                           {.bar = static_cast<double>(night.defeats)}});
    table.rows.push_back(row);
  }
  scale_bars(table);
  return {
      table, "Losses by night",
      "The runs lost to each cause. The chance of a loss is among those that reached the night."};
}

std::vector<Block> siege_blocks(const Subject& subject) {
  const Annals& annals = subject.summary.annals;
  const std::optional<CampaignRules>& rules = subject.setup.rules().campaign;
  if (annals.runs == 0 || !rules) {
    return {};
  }
  std::vector<Block> blocks{{.content = damage_table(annals),
                             .title = subject.titled("Damage by source"),
                             .caption = "Spells, families of sentries, and relics with all else "
                                        "that the hero has. Overkill is left out.",
                             .narrow = true}};
  if (!annals.bosses.empty()) {
    blocks.push_back({.content = bosses_table(*rules, annals),
                      .title = subject.titled("Bosses"),
                      .caption = "A boss that was neither banished nor outlasted saw the run end.",
                      .narrow = true});
  }
  if (annals.climbs.begun > 0) {
    blocks.push_back({.content = climbs_table(annals),
                      .title = subject.titled("Climbs"),
                      .caption = "A ladder gives a card or, in its place, lore.",
                      .narrow = true});
  }
  return blocks;
}

std::vector<Block> compact_choices(const Annals& annals) {
  std::vector<Block> blocks;
  for (const Pick pick : all_of<Pick>()) {
    const Annals::Uptakes& uptakes = annals.picks[pick];
    if (std::any_of(uptakes.begin(), uptakes.end(),
                    [](const auto& entry) { return entry.second.offered > 0; })) {
      blocks.push_back({.content = compact_table(annals, pick), .shown = Shown::on_terminal});
    }
  }
  return blocks;
}

Section choices_section(const Subjects& subjects) {
  Section section{"Choices"};
  for (const Pick pick : all_of<Pick>()) {
    const PickWords& words = pick_words.at(index_of(pick));
    for (const Subject& subject : subjects) {
      if (!subject.summary.annals.picks[pick].empty()) {
        section.blocks.push_back({.content = choices_table(subject.summary.annals, pick),
                                  .title = subject.titled(std::string(words.many)),
                                  .caption = std::string(words.caption),
                                  .narrow = true});
      }
    }
  }
  return section;
}

}  // namespace cataclysm::sim
