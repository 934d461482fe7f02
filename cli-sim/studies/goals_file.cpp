#include "studies/goals_file.hpp"

#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/files.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/seed.hpp"
#include "cataclysm/spelling.hpp"

#include "formats/json/parse.hpp"
#include "formats/json/reader.hpp"
#include "formats/sources.hpp"
#include "studies/amount.hpp"

namespace cataclysm::sim {
namespace {

using Words = std::vector<std::string>;
using MaybeValue = std::optional<json::Value>;

constexpr Amount largest_bound = {Amount::scale * 100'000'000};

/// Calls `read`, and lays each fault that it throws to `value`.
template <class Read>
void blame(const json::Value& value, Read read) {
  try {
    read();
  } catch (const InputError& error) {
    for (const Diagnostic& fault : error.faults()) {
      value.fault(to_string(fault));
    }
  }
}

std::string text_of(const MaybeValue& value) {
  return value ? value->text().value_or("") : "";
}

/// A list of names, or one alone.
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

/// Keys may be dotted as for --set, or nested as in a rules file.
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

std::optional<double> read_bound(const MaybeValue& value, const Goal& goal) {
  const bool is_share =
      goal.measure.kind == Measure::Kind::rate && goal.relation != Query::Relation::divided_by;
  const Amount highest = is_share ? one : largest_bound;
  const Amount lowest = goal.relation == Query::Relation::minus ? Amount{} - highest : Amount{};
  const std::optional<std::int64_t> raw =
      value ? value->raw_number(lowest.raw, highest.raw, Amount::scale) : std::nullopt;
  return raw ? std::optional(to_double(Amount{*raw})) : std::nullopt;
}

void read_range(json::Members& members, Goal& goal) {
  const MaybeValue lowest = members.optional("min");
  const MaybeValue highest = members.optional("max");
  goal.lowest = read_bound(lowest, goal);
  goal.highest = read_bound(highest, goal);
  if (!lowest && !highest && members.object().node().kind == json::Kind::object) {
    members.object().fault(R"(needs "min", "max" or both)");
  } else if (goal.lowest && goal.highest && goal.lowest > goal.highest) {
    lowest->fault("must not be more than max");
  }
}

class GoalsReader {
 public:
  explicit GoalsReader(std::filesystem::path folder) : folder_(std::move(folder)) {}

  GoalsFile read(const json::Value& document, const cli::Recipe& base) const {
    json::Members members(document);
    members.optional("description");
    members.optional("$schema");
    GoalsFile file{.base = read_base(members.optional("rules"), base),
                   .seed = read_seed(members.optional("seed")),
                   .runs = read_runs(members.optional("runs"))};
    if (const MaybeValue goals = members.required("goals")) {
      for (const json::Value& item : goals->items()) {
        file.goals.push_back(read_goal(item, file.base));
      }
      if (file.goals.empty() && goals->node().kind == json::Kind::list) {
        goals->fault("is empty, so there is nothing to check");
      }
    }
    members.finish("", Words{"goals[0].policy", "goals[0].skill", "goals[0].set", "goals[0].ban",
                             "goals[0].grant", "goals[0].measure"});
    return file;
  }

 private:
  /// A path is relative to the goals. Any other word is a built-in name, or a misspelling of one.
  std::string located(const MaybeValue& value, const Words& built_ins) const {
    const std::string name = text_of(value);
    std::error_code ignored;
    const bool is_path = name.find_first_of("/.") != std::string::npos ||
                         std::filesystem::is_regular_file(folder_ / name, ignored);
    return is_path && !match_name(name, built_ins) ? (folder_ / name).string() : name;
  }

  cli::Setup read_base(const MaybeValue& rules, cli::Recipe base) const {
    const std::string name = located(rules, built_in_rules());
    if (base.rules.empty() && base.from.empty()) {
      base.rules = name;
    }
    return cli::Setup(base);
  }

  cli::Setup read_variant(json::Members& members, const cli::Setup& base) const {
    cli::Recipe change{.rules = located(members.optional("rules"), built_in_rules()),
                       .bans = names_in(members.optional("ban")),
                       .grants = names_in(members.optional("grant")),
                       .policy = located(members.optional("policy"), built_in_policies()),
                       .skill = text_of(members.optional("skill"))};
    if (const MaybeValue changes = members.optional("set")) {
      add_changes(*changes, "", change.changes);
    }
    cli::Setup variant = base;
    const json::Value& object = members.object();
    blame(object, [&] {
      variant = base.altered(change, {"--", ""});
      for (const Diagnostic& note : variant.notes()) {
        object.report().note(object.node(), object.path(), to_string(note));
      }
    });
    return variant;
  }

  void read_reference(const MaybeValue& value, Query::Relation relation, Goal& goal) const {
    if (!value) {
      return;
    }
    if (goal.reference) {
      value->fault(R"(cannot go with "minus")");
    } else if (goal.measure.kind == Measure::Kind::median) {
      value->fault("medians cannot be paired; measure a mean or a rate");
    }
    json::Members members(*value);
    goal.reference = read_variant(members, goal.setup);
    goal.relation = relation;
    members.finish();
    if (!value->report().faulty() && goal.reference->recipe() == goal.setup.recipe()) {
      value->fault(R"(changes nothing; its keys add to the goal's own, and "grant" lifts a ban)");
    }
  }

  Goal read_goal(const json::Value& value, const cli::Setup& base) const {
    json::Members members(value);
    Goal goal{.name = text_of(members.optional("name")),
              .setup = read_variant(members, base),
              .measure = find_measure(default_measure),
              .runs = read_runs(members.optional("runs"))};
    if (const MaybeValue measure = members.optional("measure"); measure && measure->text()) {
      blame(*measure, [&] { goal.measure = find_measure(measure->node().text); });
    }
    read_reference(members.optional("minus"), Query::Relation::minus, goal);
    read_reference(members.optional("divided_by"), Query::Relation::divided_by, goal);
    read_range(members, goal);
    members.finish();
    if (goal.name.empty()) {
      goal.name = describe(goal);
    }
    return goal;
  }

  std::filesystem::path folder_;
};

}  // namespace

GoalsFile load_goals(const std::filesystem::path& path, const cli::Recipe& base) {
  json::Report report;
  const json::Node document =
      json::parse(read_file(path, formats::max_source_bytes), path.string(), report);
  GoalsFile file = GoalsReader(path.parent_path()).read({document, "", report}, base);
  report.raise();
  file.notes = file.base.notes();
  report.pass_notes_to(&file.notes);
  return file;
}

}  // namespace cataclysm::sim
