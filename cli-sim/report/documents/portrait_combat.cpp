#include <fmt/core.h>

#include "report/documents/campaign.hpp"
#include "report/documents/parts.hpp"
#include "report/documents/portrait.hpp"

namespace cataclysm::sim {
namespace {

double amount_in(const Totals& totals, const std::string& name) {
  const auto found = totals.find(name);
  return found == totals.end() ? 0 : found->second;
}

double sum_of(const Totals& totals) {
  double sum = 0;
  for (const auto& entry : totals) {
    sum += entry.second;
  }
  return sum;
}

Table::Cell quotient(double amount, double by) {
  return {by > 0 ? fmt::format("{:.1f}", amount / by) : ""};
}

Table damage_table(const Summary& summary) {
  using enum Table::Kind;
  Table table{
      {{"Spell", code}, {"Share"}, {"", bar}, {"Casts per run"}, {"Per cast"}, {"Per mana"}}};
  const Chronicle& chronicle = summary.chronicle;
  const double all = sum_of(chronicle.damage);
  for (const auto& [spell, casts] : chronicle.casts) {
    const double damage = amount_in(chronicle.damage, spell);
    table.rows.push_back({{spell},
                          {percent(all > 0 ? damage / all : 0)},
                          {.bar = damage},
                          quotient(casts, static_cast<double>(summary.runs)),
                          quotient(damage, casts),
                          quotient(damage, amount_in(chronicle.mana, spell))});
  }
  scale_bars(table);
  return table;
}

BarChart harm_chart(const Subject& subject) {
  BarChart chart{.x = {"Damage per run"}, .series = {"To the tower", "To the wizard"}};
  const Chronicle& chronicle = subject.summary.chronicle;
  for (const Rules::Raider& raider : subject.setup.rules().raiders) {
    BarChart::Row row{raider.name};
    for (const Totals* harm : {&chronicle.harm_to_tower, &chronicle.harm_to_wizard}) {
      const double mean = amount_in(*harm, raider.name) / static_cast<double>(subject.summary.runs);
      row.bars.push_back({row.bars.size(), {mean}, fmt::format("{:.1f}", mean)});
    }
    chart.rows.push_back(row);
  }
  return chart;
}

}  // namespace

Section combat_section(const Subjects& subjects) {
  Section section{"Combat"};
  for (const Subject& subject : subjects) {
    const std::vector<Block> blocks = siege_blocks(subject);
    section.blocks.insert(section.blocks.end(), blocks.begin(), blocks.end());
  }
  for (const Subject& subject : subjects) {
    if (!subject.summary.chronicle.casts.empty()) {
      section.blocks.push_back(
          {.content = damage_table(subject.summary),
           .title = subject.titled(subject.setup.rules().campaign ? "Spells" : "Damage dealt"),
           .caption = "Each spell's share, and its damage for a cast and for a point of mana. "
                      "Overkill is included.",
           .narrow = true});
    }
  }
  for (const Subject& subject : subjects) {
    if (!subject.summary.chronicle.days.empty()) {
      section.blocks.push_back({.content = harm_chart(subject),
                                .title = subject.titled("Damage taken"),
                                .caption = "By kind of raider, before ward.",
                                .narrow = true});
    }
  }
  return section;
}

}  // namespace cataclysm::sim
