#include "report/documents/portrait.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "report/documents/ascent.hpp"
#include "report/documents/campaign.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

Table rules_table(const Subject& subject) {
  using enum Table::Kind;
  Table table{{{"Rule", code}, {"If", code}, {"Do", code}, {"Times per run"}}};
  const Summary& summary = subject.summary;
  for (const RuleDescription& rule : subject.setup.scenario().policy->rule_descriptions()) {
    const std::int64_t count = summary.rule_counts.at(table.rows.size());
    const double each_run = static_cast<double>(count) / static_cast<double>(summary.runs);
    const Tone tone = count == 0 ? Tone::warning : Tone::plain;
    std::string times = count == 0 ? "never" : fmt::format("{:.1f}", each_run);
    times = times == "0.0" ? grouped(count) + " in all" : times;
    table.rows.push_back({{rule.place, tone},
                          {rule.condition.empty() ? "always" : rule.condition, tone},
                          {rule.action, tone},
                          {times, tone}});
  }
  return table;
}

std::vector<Section> sections_for(const Subjects& subjects) {
  if (subjects.front().setup.rules().is_ascent()) {
    return {floors_section(subjects), logbook_section(subjects), policy_section(subjects)};
  }
  return {nights_section(subjects), days_section(subjects), combat_section(subjects),
          choices_section(subjects), policy_section(subjects)};
}

}  // namespace

Section policy_section(const Subjects& subjects) {
  Section section{"Policy"};
  for (const Subject& subject : subjects) {
    if (!subject.summary.rule_counts.empty()) {
      section.blocks.push_back(
          {rules_table(subject), subject.titled("How often each rule was taken"),
           "At each look the bot takes the first rule of each list that applies. One that is never "
           "taken can be mended or dropped."});
    }
  }
  return section;
}

void add_portrait(Document& document, const Subjects& subjects, const std::string& whose) {
  std::vector<Section> sections = sections_for(subjects);
  if (!whose.empty()) {
    std::vector<Block>& first = sections.front().blocks;
    first.insert(first.begin(),
                 {Paragraph{"From here on, the page shows " + whose + ".", Tone::faint}});
  }
  for (Section& section : sections) {
    for (Block& block : section.blocks) {
      block.shown = Shown::on_page;
    }
    if (!section.blocks.empty()) {
      document.sections.push_back(std::move(section));
    }
  }
}

Bins::Bins(std::int64_t first_number, std::int64_t last, std::int64_t most)
    : first(first_number), span((last - first) / most + 1), count(of(last) + 1) {}

std::int64_t fewest_charted(const Summary& summary) {
  constexpr std::int64_t enough = 20;
  return std::min(enough, (summary.runs + 1) / 2);
}

}  // namespace cataclysm::sim
