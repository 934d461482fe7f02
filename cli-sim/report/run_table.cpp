#include <algorithm>

#include <fmt/format.h>

#include "cataclysm/seed.hpp"

#include "report/outcomes.hpp"
#include "report/run_report.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::int32_t most_histogram_rows = 30;
constexpr int histogram_width = 40;
constexpr std::size_t stalled_seeds_shown = 10;

std::string percent(double share) {
  return fmt::format("{:.1f}%", share * 100);
}

class Table {
 public:
  Table(const RunReport& report, const std::string& client, Style style)
      : report_(report), summary_(report.summary), client_(client), style_(style) {}

  std::string text() const {
    if (summary_.runs == 0) {
      return heading();
    }
    return heading() + "\n" + headline() + "\n" + histogram() + "\n" + causes() + stalls() + "\n" +
           examples() + "\n" + style_.faint("Digest " + to_string(summary_.digest)) + "\n";
  }

 private:
  std::string heading() const {
    std::string text = style_.strong(report_.policy + " plays " + report_.rules);
    if (!report_.overrides.empty()) {
      text += fmt::format(" with {}", fmt::join(report_.overrides, ", "));
    }
    text += ": " + counted(summary_.runs, "run");
    if (summary_.runs == 1) {
      text += ", seed " + to_string(report_.seeds.first);
    } else if (summary_.runs > 1) {
      text += fmt::format(", seeds {} to {}", to_string(report_.seeds.first),
                          to_string(report_.seeds[summary_.runs - 1]));
    }
    if (report_.partial()) {
      text += "\n" + style_.warning(fmt::format("Partial result: interrupted after {} of {}",
                                                grouped(summary_.runs),
                                                counted(report_.seeds.count, "run")));
    }
    return text + "\n";
  }

  std::string headline() const {
    return mean_line("Days survived", summary_.days) +
           mean_line("Raiders banished", summary_.banished);
  }

  std::string mean_line(std::string_view label, const Mean& mean) const {
    const std::optional<Interval> interval = mean.interval();
    const std::string spread = interval
                                   ? fmt::format("± {:<6.2f} ", interval->high - mean.value()) +
                                         style_.faint(fmt::format("95% interval {:.2f} to {:.2f}",
                                                                  interval->low, interval->high))
                                   : style_.faint("one run gives no interval");
    return fmt::format("{:<17}{} {}\n", label, style_.strong(fmt::format("{:8.2f}", mean.value())),
                       spread);
  }

  std::string histogram() const {
    const std::int32_t first = summary_.shortest().days;
    const std::int32_t span = summary_.longest().days - first;
    const std::int32_t width = span / most_histogram_rows + 1;
    std::vector<std::int64_t> bins(static_cast<std::size_t>(span / width) + 1);
    for (const auto& [days, count] : summary_.by_days) {
      bins[static_cast<std::size_t>((days - first) / width)] += count.runs;
    }

    const auto tallest = static_cast<double>(*std::max_element(bins.begin(), bins.end()));
    std::string text = style_.faint(fmt::format("{:>9}{:>10}", "Days", "Runs")) + "\n";
    std::int32_t from = first;
    for (const std::int64_t runs : bins) {
      const std::string days =
          width == 1 ? std::to_string(from) : fmt::format("{}-{}", from, from + width - 1);
      const std::string drawn = bar(static_cast<double>(runs) / tallest, histogram_width);
      text += fmt::format("{:>9}{:>10}{}{}\n", days, grouped(runs), runs > 0 ? "  " : "",
                          style_.accent(drawn));
      from += width;
    }
    return text;
  }

  std::string causes() const {
    constexpr std::string_view columns = "{:<22}{:>10}{:>9}   {}";
    std::string text =
        style_.faint(fmt::format(columns, "How it ended", "Runs", "Share", "95% interval")) + "\n";
    for (const Outcome outcome : endings) {
      const std::int64_t runs = summary_.outcomes[outcome];
      if (outcome == Outcome::stalled && runs == 0) {
        continue;
      }
      const Interval interval = wilson_interval(runs, summary_.runs);
      text += fmt::format(columns, describe(outcome), grouped(runs),
                          percent(static_cast<double>(runs) / static_cast<double>(summary_.runs)),
                          style_.faint(percent(interval.low) + " to " + percent(interval.high)));
      text += "\n";
    }
    return text;
  }

  std::string stalls() const {
    const std::int64_t stalled = summary_.outcomes[Outcome::stalled];
    if (stalled == 0) {
      return "";
    }
    std::vector<std::string> seeds;
    while (seeds.size() < std::min(stalled_seeds_shown, summary_.stalled_seeds.size())) {
      seeds.push_back(to_string(summary_.stalled_seeds[seeds.size()]));
    }
    const std::int64_t unlisted = stalled - std::ssize(seeds);
    return fmt::format(
        "\n{} {}{}\nThey outlasted the --max-... budgets and count with the days reached, so the "
        "mean is a lower bound.\n",
        style_.warning("Stalled seeds:"), fmt::join(seeds, ", "),
        unlisted > 0 ? fmt::format(" and {} more (--rows lists all)", grouped(unlisted)) : "");
  }

  std::string examples() const {
    return example("Shortest", summary_.shortest()) + example("Median", summary_.median()) +
           example("Longest", summary_.longest());
  }

  std::string example(std::string_view label, Example run) const {
    std::string command = client_;
    if (report_.rules != "classic") {
      command += " --rules " + shell_word(report_.rules);
    }
    for (const std::string& change : report_.overrides) {
      command += " --set " + shell_word(change);
    }
    command +=
        fmt::format(" --watch {} --seed {}", shell_word(report_.policy), to_string(run.seed));
    return fmt::format("{:<9}{:>10}  {}\n", label, counted(run.days, "day"),
                       style_.accent(command));
  }

  const RunReport& report_;
  const Summary& summary_;
  const std::string& client_;
  Style style_;
};

}  // namespace

std::string to_table(const RunReport& report, const std::string& client, Style style) {
  return Table(report, client, style).text();
}

}  // namespace cataclysm::sim
