#include <algorithm>

#include "report/documents/portrait.hpp"
#include "statistics/survival.hpp"

namespace cataclysm::sim {
namespace {

std::vector<Night> nights_of(const Subject& subject) {
  return nights_of(subject.summary, subject.setup.scenario().first_day());
}

/// The same for all, so that their charts can be compared.
Bins shared_bins(const Subjects& subjects) {
  std::int32_t shortest = subjects.front().summary.shortest().days;
  std::int32_t longest = shortest;
  for (const Subject& subject : subjects) {
    shortest = std::min(shortest, subject.summary.shortest().days);
    longest = std::max(longest, subject.summary.longest().days);
  }
  // Campaign shows all of its nights. A win comes after the last, and so needs no column.
  const auto has_end = [](const Subject& subject) { return can_be_won(subject.setup.rules()); };
  if (std::all_of(subjects.begin(), subjects.end(), has_end)) {
    shortest = std::min(shortest, subjects.front().setup.scenario().first_day() - 1);
    longest = shortest;
    for (const Subject& subject : subjects) {
      const Example last = subject.summary.longest();
      longest = std::max(longest, is_win(last.outcome) ? last.days - 1 : last.days);
    }
  }
  return {shortest, longest, most_columns};
}

ColumnChart causes_chart(const Summary& summary, const Bins& bins) {
  ColumnChart chart{.x = {"Night", Scale::whole},
                    .y = {"Share of runs", Scale::share},
                    .first_x = bins.first + 1,
                    .span = bins.span};
  for (const Outcome outcome : endings) {
    if (summary.outcomes[outcome] == 0 || is_win(outcome)) {
      continue;
    }
    std::vector<double> heights(bins.count);
    for (const auto& [days, alike] : summary.by_days) {
      if (const std::int64_t runs = alike.outcomes[outcome]; runs > 0) {
        heights[bins.of(days)] += static_cast<double>(runs) / static_cast<double>(summary.runs);
      }
    }
    chart.layers.push_back({std::string(describe(outcome)), heights});
  }
  return chart;
}

}  // namespace

Curve survival_curve(const Subject& subject) {
  Curve curve{subject.name};
  const double start = subject.setup.scenario().first_day() - 1;
  curve.points.push_back({start, {1, Interval{1, 1}}});
  for (const Night& night : nights_of(subject)) {
    curve.points.push_back({static_cast<double>(night.number), night.survival});
  }
  return curve;
}

Curve hazard_curve(const Subject& subject) {
  Curve curve{subject.name};
  for (const Night& night : nights_of(subject)) {
    if (night.at_risk >= fewest_charted(subject.summary)) {
      curve.points.push_back({static_cast<double>(night.number), night.hazard});
    }
  }
  return curve;
}

Section nights_section(const Subjects& subjects) {
  const Axis night{"Night", Scale::whole};
  LineChart survival{.x = night, .y = {"Still standing", Scale::share}, .steps = true};
  LineChart hazard{.x = night, .y = {"Chance of defeat", Scale::share}};
  for (const Subject& subject : subjects) {
    survival.curves.push_back(survival_curve(subject));
    hazard.curves.push_back(hazard_curve(subject));
  }

  Section section{"Nights"};
  section.blocks.push_back({.content = survival,
                            .title = "Survival",
                            .caption =
                                "The share of runs that see the dawn after each night, with "
                                "its 95% band. A stalled run counts only while it was played.",
                            .narrow = true});
  section.blocks.push_back({.content = hazard,
                            .title = "Difficulty",
                            .caption = "Of the runs that reach a night, the share that it ends. "
                                       "Nights that few reached are left out.",
                            .narrow = true});
  for (const Subject& subject : subjects) {
    section.blocks.push_back({.content = causes_chart(subject.summary, shared_bins(subjects)),
                              .title = subject.titled("What ends a run, and when"),
                              .narrow = subjects.size() > 1});
  }
  return section;
}

}  // namespace cataclysm::sim
