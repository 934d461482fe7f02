#include "studies/knob.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <boost/algorithm/string/split.hpp>
#include <fmt/core.h>

#include "cataclysm/pieces.hpp"
#include "cataclysm/rules_file.hpp"

#include "faults.hpp"

namespace cataclysm::sim {
namespace {

std::optional<Amount> amount_if_given(const std::optional<std::string>& text) {
  return text ? std::optional(parse_amount(*text)) : std::nullopt;
}

Knob knob_called(const cli::Setup& setup, const std::string& key) {
  if (const std::optional<Knob> knob = find_knob(setup, key)) {
    return *knob;
  }
  if (find_knob(setup, std::string(parameter_prefix) + key)) {
    throw InputError("--vary " + key,
                     fmt::format(R"(unknown key; did you mean "{}{}"?)", parameter_prefix, key));
  }
  // The readers of rules and policies know best what was meant.
  turned(setup, {key + "=1"});
  throw InputError("--vary " + key, "is not a number that can be varied");
}

void refuse_if_granted(const cli::Setup& setup, const std::string& key) {
  for (const std::string& id : setup.recipe().grants) {
    for (const std::string& change : find_piece(setup.rules(), id).grant) {
      if (overridden_key(change) == key) {
        throw InputError("--vary " + key, fmt::format("--grant {} fixes this figure", id));
      }
    }
  }
}

/// The value that the game will use.
Amount settle(const cli::Setup& setup, const Knob& knob, Amount wanted,
              std::vector<Diagnostic>& notes) {
  const cli::Setup tried = turned(setup, {knob.set_to(wanted)});
  notes.insert(notes.end(), tried.notes().begin(), tried.notes().end());
  return knob_called(tried, knob.key).value;
}

Amount settle_step(const Knob& knob, Amount wanted, std::vector<Diagnostic>& notes) {
  if (wanted == Amount{}) {
    throw InputError("", "the step must not be 0");
  }
  const Amount size{std::abs(wanted.raw)};
  const Amount finest = knob.key.starts_with(parameter_prefix) ? parameter_step : knob.step;
  const Amount step = std::max(rounded(size, finest), finest);
  if (step != size) {
    notes.push_back(
        {"--vary " + knob.key,
         fmt::format("the step {} was rounded to {}, as this figure goes in steps of {}",
                     to_string(size), to_string(step), to_string(finest))});
  }
  return step;
}

}  // namespace

std::vector<Knob> figure_knobs(const cli::Setup& setup) {
  std::vector<Knob> knobs;
  for (const Figure& figure : figures_of(setup.rules())) {
    knobs.push_back({figure.key, parse_amount(figure.value), parse_amount(figure.step),
                     parse_amount(figure.lowest), parse_amount(figure.highest), figure.unit,
                     figure.meaning});
  }
  return knobs;
}

std::vector<Knob> parameter_knobs(const cli::Setup& setup) {
  std::vector<Knob> knobs;
  for (const Parameter& parameter : setup.policy_file().parameters()) {
    knobs.push_back({std::string(parameter_prefix) + parameter.name, parse_amount(parameter.value),
                     amount_if_given(parameter.step).value_or(parameter_step),
                     amount_if_given(parameter.lowest), amount_if_given(parameter.highest)});
  }
  return knobs;
}

std::optional<Knob> find_knob(const cli::Setup& setup, const std::string& key) {
  const bool of_policy = key.starts_with(parameter_prefix);
  for (Knob& knob : of_policy ? parameter_knobs(setup) : figure_knobs(setup)) {
    if (knob.key == key) {
      return std::move(knob);
    }
  }
  return std::nullopt;
}

Grid Variation::grid(std::int64_t parts) const {
  const Amount span = values.back() - values.front();
  return {values.front(), values.back(), step.value_or(round_step(span / parts, knob.step))};
}

Variation parse_variation(const cli::Setup& setup, std::string_view text,
                          std::vector<Diagnostic>& notes) {
  constexpr std::size_t most_parts_in_range = 3;
  const std::size_t equals = text.rfind('=');
  const std::string_view values = text.substr(equals + 1);
  const bool is_range = values.find(':') != std::string_view::npos;
  std::vector<std::string> parts;
  boost::split(parts, values, [is_range](char c) { return c == (is_range ? ':' : ','); });
  if (equals == std::string_view::npos || (is_range && parts.size() > most_parts_in_range)) {
    throw InputError("--vary", fmt::format("expected KEY=FROM:TO, KEY=FROM:TO:STEP or KEY=A,B,C, "
                                           "as in raid.windup=0.2:0.8:0.1, got \"{}\"",
                                           text));
  }

  Variation variation{.knob = knob_called(setup, overridden_key(text)), .is_range = is_range};
  refuse_if_granted(setup, variation.knob.key);
  cli::Faults faults;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const auto read = [&] {
      const Amount amount = parse_amount(parts[index]);
      if (is_range && index == 2) {
        variation.step = settle_step(variation.knob, amount, notes);
      } else {
        variation.values.push_back(settle(setup, variation.knob, amount, notes));
      }
    };
    faults.attempt(read, "--vary " + variation.knob.key);
  }
  faults.raise();

  std::vector<Amount>& all = variation.values;
  std::sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return variation;
}

cli::Setup turned(const cli::Setup& setup, std::vector<std::string> assignments) {
  return setup.altered({.changes = std::move(assignments)}, {"--set", "--vary"});
}

}  // namespace cataclysm::sim
