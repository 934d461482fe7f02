#include "studies/sensitivity.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include <boost/algorithm/string/split.hpp>
#include <fmt/core.h>

#include "cataclysm/spelling.hpp"

#include "faults.hpp"

namespace cataclysm::sim {
namespace {

/// A step of more than this many nudges is coarse.
constexpr std::int64_t coarse_nudges = 2;

/// Each key, and each path that leads to one.
std::vector<std::string> paths_of(const std::vector<Knob>& knobs) {
  std::set<std::string> paths;
  for (const Knob& knob : knobs) {
    for (std::size_t end = knob.key.size(); end != std::string::npos;
         end = knob.key.rfind('.', end - 1)) {
      paths.insert(knob.key.substr(0, end));
    }
  }
  return {paths.begin(), paths.end()};
}

/// Whether `key` is, or lies under, `pattern`, in which a * stands for any one name.
bool lies_under(const std::string& key, const std::string& pattern) {
  std::vector<std::string> names;
  std::vector<std::string> wanted;
  const auto is_dot = [](char c) { return c == '.'; };
  boost::split(names, key, is_dot);
  boost::split(wanted, pattern, is_dot);
  const auto fits = [](const std::string& want, const std::string& name) {
    return trimmed(want) == "*" || match_name(want, std::span(&name, 1));
  };
  return wanted.size() <= names.size() &&
         std::equal(wanted.begin(), wanted.end(), names.begin(), fits);
}

/// No figure of a hero who does not play can matter, nor in Ascent one of the world outside.
bool is_out_of_play(const Knob& knob, const Rules& rules) {
  if (rules.is_ascent()) {
    return !knob.key.starts_with("ascent.");
  }
  const std::string heroes = "campaign.heroes.";
  return knob.key.starts_with(heroes) && !knob.key.starts_with(heroes + cli::hero_of(rules) + ".");
}

Amount share_of(const Knob& knob, Amount percent) {
  return {std::llround(std::abs(static_cast<double>(knob.value.raw)) * to_double(percent) / 100)};
}

class Planner {
 public:
  explicit Planner(const cli::Setup& setup) : setup_(setup) {}

  Sensitivity::Entry plan(const Knob& knob, Amount percent) {
    const Amount share = share_of(knob, percent);
    if (share == Amount{} && knob.step < one) {
      return {knob};
    }
    const Amount size = std::max(rounded(share, knob.step), knob.step);
    const Amount down = knob.value - size;
    const Amount up = knob.value + size;
    return {.knob = knob,
            .coarse = size > share * coarse_nudges,
            .down = nudge(knob, std::max(down, std::min(knob.lowest.value_or(down), knob.value))),
            .up = nudge(knob, std::min(up, std::max(knob.highest.value_or(up), knob.value)))};
  }

  std::vector<Variant> take_variants() { return std::move(variants_); }

 private:
  std::optional<Sensitivity::Nudge> nudge(const Knob& knob, Amount value) {
    const auto add_variant = [&] {
      variants_.push_back({knob.set_to(value), turned(setup_, {knob.set_to(value)})});
    };
    // A value within its own range can still clash with another figure.
    if (value == knob.value || !cli::Faults().attempt(add_variant)) {
      return std::nullopt;
    }
    return Sensitivity::Nudge{value, variants_.size() - 1};
  }

  const cli::Setup& setup_;
  std::vector<Variant> variants_;
};

void rank(Sensitivity& result) {
  const auto shift = [&result](const std::optional<Sensitivity::Nudge>& nudge) {
    return nudge ? result.effects.each[nudge->effect].pairs.difference().value : 0;
  };
  for (Sensitivity::Entry& entry : result.entries) {
    const auto [low, high] = std::minmax({shift(entry.down), 0.0, shift(entry.up)});
    entry.swing = high - low;
  }
  std::sort(result.entries.begin(), result.entries.end(), [](const auto& a, const auto& b) {
    return std::tie(a.coarse, b.swing, a.knob.key) < std::tie(b.coarse, a.swing, b.knob.key);
  });
}

}  // namespace

std::vector<Knob> knobs_under(const cli::Setup& setup, const std::vector<std::string>& keys) {
  std::vector<Knob> knobs = figure_knobs(setup);
  if (keys.empty()) {
    std::erase_if(knobs, [&](const Knob& knob) { return is_out_of_play(knob, setup.rules()); });
    return knobs;
  }
  const std::vector<Knob> parameters = parameter_knobs(setup);
  knobs.insert(knobs.end(), parameters.begin(), parameters.end());

  for (const std::string& key : keys) {
    if (std::none_of(knobs.begin(), knobs.end(),
                     [&key](const Knob& knob) { return lies_under(knob.key, key); })) {
      throw InputError("--only", fmt::format(R"(no figure is under "{}"; did you mean "{}"?)", key,
                                             nearest_name(key, paths_of(knobs))));
    }
  }
  std::erase_if(knobs, [&keys](const Knob& knob) {
    return std::none_of(keys.begin(), keys.end(),
                        [&knob](const std::string& key) { return lies_under(knob.key, key); });
  });
  return knobs;
}

Sensitivity measure_sensitivity(Lab& lab, const Question& question, const std::vector<Knob>& knobs,
                                Amount percent) {
  Sensitivity result{.percent = percent};
  Planner planner(question.setup);
  for (const Knob& knob : knobs) {
    // Planning hundreds of figures takes long enough to be interrupted.
    if (lab.should_stop() && !result.entries.empty()) {
      break;
    }
    Sensitivity::Entry entry = planner.plan(knob, percent);
    if (entry.down || entry.up) {
      result.entries.push_back(std::move(entry));
    } else {
      result.skipped.push_back(knob.key);
    }
  }
  if (result.entries.empty()) {
    throw InputError("--only",
                     "none of these figures can be nudged by a share of its value; try "
                     "sweep instead");
  }
  result.effects = measure_effects(lab, question, planner.take_variants());
  if (result.effects.seeds.count > 0) {
    rank(result);
  }
  return result;
}

}  // namespace cataclysm::sim
