#include "statistics/measure.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/spelling.hpp"

#include "command_line.hpp"
#include "statistics/outcomes.hpp"

namespace cataclysm::sim {
namespace {

Measure survival_rate(std::int64_t nights) {
  return {.name = fmt::format("survival.{}", nights),
          .label = fmt::format("Survived night {}", nights),
          .phrase = fmt::format("the share that survives night {}", nights),
          .kind = Measure::Kind::rate,
          .of = [nights](const RunResult& run) { return run.days >= nights; },
          .settled_after = nights};
}

Measure share_of_wins(std::string_view adjective, Outcome outcome) {
  return {.name = fmt::format("wins.{}", adjective),
          .label = fmt::format("Wins that are {}", adjective),
          .kind = Measure::Kind::rate,
          .of = [outcome](const RunResult& run) { return run.outcome == outcome; },
          .settled_after = 0,
          .among = is_win,
          .needs_wins = true};
}

Measure banished_in_wins() {
  return {.name = "wins.banished",
          .label = "Raiders banished in a won run",
          .kind = Measure::Kind::fraction,
          .of = fraction_banished,
          .settled_after = 0,
          .among = is_win,
          .needs_wins = true};
}

Measure share_of_losses(std::int64_t night) {
  return {.name = fmt::format("losses.{}", night),
          .label = fmt::format("Losses in night {}", night),
          .kind = Measure::Kind::rate,
          .of = [night](const RunResult& run) { return run.days + 1 == night; },
          .settled_after = 0,
          .among = is_defeat};
}

/// `floor` is for the one whose name holds a number.
std::vector<Measure> ascent_measures(std::int64_t floor) {
  using enum Measure::Kind;
  std::vector<Measure> all{
      {"floors.mean", "Floors reached", "the mean floor reached", "floors", mean,
       &RunResult::floors},
      {"floors.median", "Median floors reached", "the median floor reached", "floors", median,
       &RunResult::floors},
      {"slain.mean", "Monsters slain", "the mean number slain", "monsters", mean,
       &RunResult::banished},
      {.name = fmt::format("reach.{}", floor),
       .label = fmt::format("Reached floor {}", floor),
       .phrase = fmt::format("the share that reaches floor {}", floor),
       .kind = rate,
       .of = [floor](const RunResult& run) { return run.floors() >= floor; },
       .settled_after = floor - 1},
  };
  for (Measure& measure : all) {
    measure.counts_floors = true;
  }
  return all;
}

/// `nights` is for those whose names hold a number.
std::vector<Measure> all_measures(std::int64_t nights) {
  using enum Measure::Kind;
  std::vector<Measure> all{
      {"days.mean", "Days survived", "mean survival", "days", mean, &RunResult::days},
      {"days.median", "Median days survived", "median survival", "days", median, &RunResult::days},
      {"banished.mean", "Raiders banished", "the mean number banished", "raiders", mean,
       &RunResult::banished},
      {"lore.mean", "Lore at the end", "mean lore at the end", "lore", mean, &RunResult::lore},
      survival_rate(nights),
      win_rate(),
  };
  for (const Outcome outcome : endings) {
    all.push_back(outcome_rate(outcome));
  }
  const std::vector<Measure> more = ascent_measures(nights);
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

std::vector<std::string> names_of(const std::vector<Measure>& measures) {
  std::vector<std::string> names;
  names.reserve(measures.size());
  for (const Measure& measure : measures) {
    names.push_back(measure.name);
  }
  return names;
}

constexpr std::int64_t example_nights = 10;

std::int64_t night_named_in(std::string_view name) {
  const std::int64_t number =
      cli::parse_integer(std::string(name.substr(name.rfind('.') + 1))).value_or(0);
  return number > 0 ? number : example_nights;
}

std::string phrase_for(Outcome outcome) {
  if (is_win(outcome)) {
    return outcome == Outcome::narrow_win ? "the share of runs won narrowly"
                                          : "the share of runs won dominantly";
  }
  return outcome == Outcome::stalled ? "the share of stalled runs"
                                     : fmt::format("the share of {} defeats", key_of(outcome));
}

Measure find_among(const std::vector<Measure>& all, std::string_view name) {
  const std::vector<std::string> names = names_of(all);
  for (const std::string& spelling : {std::string(name), fmt::format("{}.mean", name)}) {
    const auto found = std::find(names.begin(), names.end(), match_name(spelling, names));
    if (found != names.end()) {
      return all[static_cast<std::size_t>(found - names.begin())];
    }
  }
  throw InputError("", fmt::format(R"(unknown measure "{}"; did you mean "{}"? (there are: {}))",
                                   name, nearest_name(name, names), fmt::join(names, ", ")));
}

}  // namespace

std::int64_t fraction_banished(const RunResult& run) {
  return run.banished * Measure::whole / std::max<std::int64_t>(run.entered, 1);
}

Measure win_rate() {
  return {.name = "win_rate.mean",
          .label = "Win rate",
          .phrase = "the win rate",
          .kind = Measure::Kind::rate,
          .of = [](const RunResult& run) { return is_win(run.outcome); },
          .needs_wins = true};
}

Measure default_measure(const Rules& rules) {
  return can_be_won(rules) ? win_rate() : find_measure(rules.is_ascent() ? "floors" : "days");
}

Measure find_measure(std::string_view name) {
  return find_among(all_measures(night_named_in(name)), name);
}

Measure find_goal_measure(std::string_view name) {
  const std::int64_t night = night_named_in(name);
  std::vector<Measure> all = all_measures(night);
  all.insert(all.end(), {share_of_wins("narrow", Outcome::narrow_win),
                         share_of_wins("dominant", Outcome::dominant_win), banished_in_wins(),
                         share_of_losses(night)});
  return find_among(all, name);
}

void require_suited(const Measure& measure, const Rules& rules) {
  if (measure.counts_floors && !rules.is_ascent()) {
    throw InputError("", fmt::format("{} needs --rules ascent", measure.name));
  }
  if (rules.is_ascent() && !measure.counts_floors &&
      measure.name != outcome_rate(Outcome::stalled).name) {
    throw InputError("",
                     fmt::format("Ascent has no {}; it has {} and outcomes.stalled", measure.name,
                                 fmt::join(names_of(ascent_measures(example_nights)), ", ")));
  }
  if (measure.needs_wins && !can_be_won(rules)) {
    throw InputError(
        "", fmt::format("Classic cannot be won, so {} needs --rules campaign", measure.name));
  }
}

Measure outcome_rate(Outcome outcome) {
  return {.name = fmt::format("outcomes.{}", key_of(outcome)),
          .label = std::string(describe(outcome)),
          .phrase = phrase_for(outcome),
          .kind = Measure::Kind::rate,
          .of = [outcome](const RunResult& run) { return run.outcome == outcome; },
          .more_is_better = is_win(outcome),
          .settled_after = 0,
          .needs_wins = is_win(outcome)};
}

std::vector<Measure> usual_measures(const Rules& a, const Rules& b) {
  if (a.is_ascent() != b.is_ascent()) {
    throw InputError("",
                     "Ascent counts floors and the other modes days, so they cannot be compared");
  }
  if (a.is_ascent()) {
    return {find_measure("floors"), find_measure("slain"), outcome_rate(Outcome::stalled)};
  }
  const bool with_wins = can_be_won(a) || can_be_won(b);
  std::vector<Measure> usual{find_measure("days"), find_measure("banished")};
  if (with_wins) {
    usual.insert(usual.begin(), win_rate());
  }
  for (const Outcome outcome : endings_of(with_wins)) {
    usual.push_back(outcome_rate(outcome));
  }
  return usual;
}

std::string measure_names() {
  return fmt::format("{}", fmt::join(names_of(all_measures(example_nights)), ", "));
}

}  // namespace cataclysm::sim
