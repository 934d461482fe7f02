#include "studies/goal_values.hpp"

#include <fmt/core.h>

#include "cataclysm/seed.hpp"

#include "command_line.hpp"
#include "studies/amount.hpp"

namespace cataclysm::sim {
namespace {

using Words = std::vector<std::string>;

constexpr Amount largest_bound = {Amount::scale * 100'000'000};
constexpr std::int64_t last_night_in_range = 1000;

/// `strict` is the same bound in the words that leave its own value out.
std::optional<Bound> read_bound(const MaybeValue& plain, const MaybeValue& strict,
                                const Goal& goal) {
  if (plain && strict) {
    strict->fault(fmt::format(R"(cannot go with "{}")", plain->node().key));
  }
  const bool is_share = goal.measure.is_share() && goal.relation != Query::Relation::divided_by;
  const Amount highest = is_share ? one : largest_bound;
  const Amount lowest = goal.relation == Query::Relation::minus ? Amount{} - highest : Amount{};
  const MaybeValue& value = plain ? plain : strict;
  const std::optional<std::int64_t> raw =
      value ? value->raw_number(lowest.raw, highest.raw, Amount::scale) : std::nullopt;
  return raw ? std::optional(Bound{to_double(Amount{*raw}), !plain}) : std::nullopt;
}

void add_measures(const std::string& name, const Rules& rules, Words& measures) {
  const std::size_t colon = name.find(':');
  if (colon == std::string::npos) {
    measures.push_back(name);
    return;
  }
  const std::size_t start = name.rfind('.', colon) + 1;
  const std::string end = name.substr(colon + 1);
  const std::int64_t first = cli::parse_integer(name.substr(start, colon - start)).value_or(0);
  const std::int64_t last = end == "last" && rules.campaign ? rules.campaign->nights()
                                                            : cli::parse_integer(end).value_or(0);
  if (first < 1 || last < first || last > last_night_in_range) {
    throw InputError("", fmt::format(R"(expected nights that the game has, as in losses.3:8 or, )"
                                     R"(in Campaign, losses.3:last; got "{}")",
                                     name));
  }
  for (std::int64_t night = first; night <= last; ++night) {
    measures.push_back(name.substr(0, start) + std::to_string(night));
  }
}

}  // namespace

std::string text_of(const MaybeValue& value) {
  return value ? value->text().value_or("") : "";
}

Words names_in(const MaybeValue& value) {
  Words names;
  if (value && value->node().kind == json::Kind::list) {
    for (const json::Value& item : value->items()) {
      names.push_back(text_of(item));
    }
  } else if (value) {
    names.push_back(text_of(value));
  }
  std::erase(names, "");
  return names;
}

void add_changes(const json::Value& object, const std::string& path, Words& changes) {
  for (const json::Value& entry : object.entries()) {
    const json::Node& node = entry.node();
    const std::string key = json::join_path(path, node.key);
    if (node.kind == json::Kind::object) {
      add_changes(entry, key, changes);
    } else if (node.kind == json::Kind::number || node.kind == json::Kind::flag) {
      changes.push_back(key + "=" + node.text);
    } else {
      entry.mismatch("a number");
    }
  }
}

std::optional<std::int64_t> read_runs(const MaybeValue& value) {
  return value ? value->raw_number(1, last_seed + 1, 1) : std::nullopt;
}

std::optional<Seed> read_seed(const MaybeValue& value) {
  std::optional<Seed> seed;
  if (value && value->node().kind == json::Kind::text) {
    blame(*value, [&] { seed = parse_seed(value->node().text); });
  } else if (value) {
    seed = static_cast<Seed>(value->raw_number(0, last_seed, 1).value_or(0));
  }
  return seed;
}

void read_range(json::Members& members, Goal& goal) {
  const MaybeValue min = members.optional("min");
  const MaybeValue max = members.optional("max");
  const MaybeValue above = members.optional("above");
  const MaybeValue below = members.optional("below");
  goal.lowest = read_bound(min, above, goal);
  goal.highest = read_bound(max, below, goal);
  const MaybeValue& lowest = min ? min : above;
  const MaybeValue& highest = max ? max : below;
  if (!lowest && !highest && members.object().node().kind == json::Kind::object) {
    members.object().fault(R"(needs "min", "max" or both)");
  } else if (lowest && highest && goal.lowest && goal.highest &&
             goal.lowest->value > goal.highest->value) {
    lowest->fault("must not be more than " + highest->node().key);
  }
}

Words measures_in(const json::Value& value, const Rules& rules) {
  Words measures;
  for (const std::string& name : names_in(value)) {
    blame(value, [&] { add_measures(name, rules, measures); });
  }
  return measures;
}

}  // namespace cataclysm::sim
