#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "report/documents/portrait.hpp"

namespace cataclysm::sim {
namespace {

using Days = std::map<std::int32_t, Chronicle::Day>;

Days charted_days(const Summary& summary) {
  Days days = summary.chronicle.days;
  std::erase_if(days,
                [&](const auto& entry) { return entry.second.runs < fewest_charted(summary); });
  return days;
}

LineChart resource_chart(const Days& days, Totals Chronicle::Day::* resources) {
  std::map<std::string, Curve> curves;
  for (const auto& [number, day] : days) {
    for (const auto& [name, total] : day.*resources) {
      curves[name].name = name;
      curves[name].points.push_back(
          {static_cast<double>(number), {total / static_cast<double>(day.runs)}});
    }
  }
  LineChart chart{.x = {"Day", Scale::whole}, .y = {"Mean at dawn"}};
  for (auto& entry : curves) {
    chart.curves.push_back(std::move(entry.second));
  }
  return chart;
}

ColumnChart works_chart(const Days& days) {
  const Bins bins(days.begin()->first, days.rbegin()->first, most_columns);
  std::vector<double> runs(bins.count);
  for (const auto& [number, day] : days) {
    runs[bins.of(number)] += static_cast<double>(day.runs);
  }
  std::map<std::string, std::vector<double>> layers;
  for (const auto& [number, day] : days) {
    for (const auto& [work, times] : day.works) {
      layers[work].resize(bins.count);
      layers[work][bins.of(number)] += times / runs[bins.of(number)];
    }
  }
  ColumnChart chart{
      .x = {"Day", Scale::whole}, .y = {"Times per day"}, .first_x = bins.first, .span = bins.span};
  for (const auto& [work, heights] : layers) {
    chart.layers.push_back({work, heights});
  }
  // The most chosen lies at the base.
  const auto order_of = [](const ColumnChart::Layer& layer) {
    return std::pair(-std::accumulate(layer.heights.begin(), layer.heights.end(), 0.0), layer.name);
  };
  std::sort(chart.layers.begin(), chart.layers.end(),
            [&](const auto& a, const auto& b) { return order_of(a) < order_of(b); });
  return chart;
}

}  // namespace

Section days_section(const Subjects& subjects) {
  Section section{"Days"};
  const auto add_for_each = [&](const Block& frame, auto chart_of) {
    for (const Subject& subject : subjects) {
      if (const Days days = charted_days(subject.summary); !days.empty()) {
        section.blocks.push_back(frame);
        section.blocks.back().content = chart_of(days);
        section.blocks.back().title = subject.titled(frame.title);
      }
    }
  };
  const std::string among = "Among the runs that reached the day.";
  add_for_each({.title = "Condition at dawn", .caption = among, .narrow = true},
               [](const Days& days) { return resource_chart(days, &Chronicle::Day::bars); });
  add_for_each({.title = "Stock at dawn", .caption = among, .narrow = true},
               [](const Days& days) { return resource_chart(days, &Chronicle::Day::stock); });
  add_for_each({.title = "Work chosen",
                .caption = "The work of a quiet night counts with the day before it.",
                .narrow = subjects.size() > 1},
               works_chart);
  return section;
}

}  // namespace cataclysm::sim
