#include "report/documents/ascent.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "report/documents/parts.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

using NamedFoe = std::pair<std::string, Logbook::Foe>;

double ratio(std::int64_t part, std::int64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

std::string each_run(std::int64_t count, const Logbook& logbook) {
  return fmt::format("{:.2f}", ratio(count, logbook.runs));
}

std::vector<NamedFoe> by_deaths(const Logbook& logbook) {
  std::vector<NamedFoe> foes(logbook.monsters.begin(), logbook.monsters.end());
  std::sort(foes.begin(), foes.end(), [](const NamedFoe& a, const NamedFoe& b) {
    return std::tie(b.second.deaths, a.first) < std::tie(a.second.deaths, b.first);
  });
  return foes;
}

Block items_block(const Subject& subject) {
  const Logbook& logbook = subject.summary.logbook;
  Table table{{{"Item", Table::Kind::code}, {"Taken"}, {"Used"}, {"Dropped"}}};
  for (const auto& [id, find] : logbook.items) {
    table.rows.push_back({{id},
                          {each_run(find.taken, logbook)},
                          {each_run(find.used, logbook)},
                          {each_run(find.dropped, logbook)}});
  }
  return {table, subject.titled("Items in a run"),
          "This shows the policy's taste. For what an item is worth, use ablate."};
}

Block condition_block(const Subject& subject) {
  LineChart chart{.x = {"Floor", Scale::whole},
                  .y = {"Mean", Scale::number},
                  .curves = {{"Maximum HP"}, {"HP"}, {"Level"}}};
  for (const auto& [floor, arrivals] : subject.summary.logbook.floors) {
    if (arrivals.runs < fewest_charted(subject.summary)) {
      break;
    }
    auto curve = chart.curves.begin();
    for (const std::int64_t sum : {arrivals.max_hp, arrivals.hp, arrivals.level}) {
      (curve++)->points.push_back({static_cast<double>(floor), {ratio(sum, arrivals.runs)}});
    }
  }
  return {chart, subject.titled("Condition on arrival"),
          "Of the runs that got so far, which are the luckier ones."};
}

}  // namespace

Block monsters_block(const Subject& subject) {
  const Logbook& logbook = subject.summary.logbook;
  Table table{{{"Monster", Table::Kind::code},
               {"Fights a run"},
               {"Slain"},
               {"Fled"},
               {"HP a fight"},
               {"Deaths"},
               {"", Table::Kind::bar}}};
  for (const auto& [id, foe] : by_deaths(logbook)) {
    const bool met = foe.fights > 0;
    const double deaths = ratio(foe.deaths, logbook.runs);
    table.rows.push_back({{id},
                          {each_run(foe.fights, logbook)},
                          {met ? percent(ratio(foe.slain, foe.fights)) : ""},
                          {met ? percent(ratio(foe.fled_from, foe.fights)) : ""},
                          {met ? fmt::format("{:.1f}", ratio(foe.harm, foe.fights)) : ""},
                          {percent(deaths)},
                          {.bar = deaths}});
  }
  scale_bars(table);
  return {table, subject.titled("Deaths by monster"),
          "Deaths are a share of the runs, and Slain and Fled of the fights. The last blow may "
          "only finish what others began."};
}

std::string deadliest_in(const Logbook& logbook) {
  const std::vector<NamedFoe> foes = by_deaths(logbook);
  if (foes.empty() || foes.front().second.deaths == 0) {
    return "";
  }
  std::string name = foes.front().first;
  std::replace(name.begin(), name.end(), '_', ' ');
  return fmt::format("The {} ends the most runs: {}.", name,
                     percent(ratio(foes.front().second.deaths, logbook.runs)));
}

Section floors_section(const Subjects& subjects) {
  const Axis floor{"Floor", Scale::whole};
  LineChart survival{.x = floor, .y = {"Still climbing", Scale::share}, .steps = true};
  LineChart hazard{.x = floor, .y = {"Chance of defeat", Scale::share}};
  for (const Subject& subject : subjects) {
    survival.curves.push_back(survival_curve(subject));
    hazard.curves.push_back(hazard_curve(subject));
  }
  Section section{"Floors"};
  section.blocks.push_back({.content = survival,
                            .title = "Survival",
                            .caption = "The share of runs that climb each floor's ladder, with its "
                                       "95% band. A stalled run counts only while it was played.",
                            .narrow = true});
  section.blocks.push_back({.content = hazard,
                            .title = "Difficulty",
                            .caption = "Of the runs that reach a floor, the share that it ends. "
                                       "Floors that few reached are left out.",
                            .narrow = true});
  for (const Subject& subject : subjects) {
    if (subject.summary.logbook.runs > 0) {
      section.blocks.push_back(condition_block(subject));
      section.blocks.back().narrow = subjects.size() > 1;
    }
  }
  return section;
}

Section logbook_section(const Subjects& subjects) {
  Section section{"Monsters and items"};
  for (const auto block_of : {monsters_block, items_block}) {
    for (const Subject& subject : subjects) {
      if (subject.summary.logbook.runs > 0) {
        section.blocks.push_back(block_of(subject));
      }
    }
  }
  return section;
}

}  // namespace cataclysm::sim
