#include "studies/goals_file.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/rules_file.hpp"
#include "cataclysm/spelling.hpp"

#include "formats/json/parse.hpp"
#include "formats/sources.hpp"
#include "studies/goal_values.hpp"
#include "studies/piece_groups.hpp"

namespace cataclysm::sim {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view best_policy = "best";

/// One of the things that "each" or "spread" lists: a change of variant, or another measure.
struct Choice {
  std::string label;
  cli::Recipe change;
  std::string measure;
};

void add_pieces(const MaybeValue& value, const Rules& rules, Words cli::Recipe::* list,
                std::vector<Choice>& choices) {
  if (!value) {
    return;
  }
  blame(*value, [&] {
    for (const Piece& piece : pieces_named(rules, names_in(value))) {
      Choice choice{piece.id};
      choice.change.*list = {piece.id};
      choices.push_back(std::move(choice));
    }
  });
}

Measure read_measure(const json::Value& source, const std::string& name, const Rules& rules) {
  Measure measure = default_measure(rules);
  blame(source, [&] {
    measure = find_goal_measure(name);
    require_suited(measure, rules);
  });
  return measure;
}

void check_pairing(const json::Value& value, const Measure& measure) {
  if (measure.kind == Measure::Kind::median) {
    value.fault("medians cannot be paired; measure a mean or a rate");
  } else if (measure.among != nullptr) {
    value.fault(measure.name + " counts only some runs, and so cannot be paired");
  }
}

class GoalsReader {
 public:
  explicit GoalsReader(std::filesystem::path folder) : folder_(std::move(folder)) {}

  GoalsFile read(const json::Value& document, const cli::Recipe& base) {
    json::Members members(document);
    members.optional("description");
    members.optional("$schema");
    GoalsFile file{.base = read_base(members.optional("rules"), base),
                   .seed = read_seed(members.optional("seed")),
                   .runs = read_runs(members.optional("runs"))};
    read_contenders(members.optional("best_of"), file.base);
    file.contenders = contenders_;
    if (const MaybeValue goals = members.required("goals")) {
      for (const json::Value& item : goals->items()) {
        add_goals(item, {file.base}, file.goals);
      }
      if (goals->node().kind == json::Kind::list && goals->node().children.empty()) {
        goals->fault("is empty, so there is nothing to check");
      }
    }
    members.finish("", Words{"goals[0].policy", "goals[0].skill", "goals[0].hero", "goals[0].set",
                             "goals[0].ban", "goals[0].grant", "goals[0].measure"});
    return file;
  }

 private:
  /// A path is relative to the goals. Any other word is a built-in name, or a misspelling of one.
  std::string located(const std::string& name, const Words& built_ins) const {
    std::error_code ignored;
    const bool is_path = name.find_first_of("/.") != std::string::npos ||
                         std::filesystem::is_regular_file(folder_ / name, ignored);
    return is_path && !match_name(name, built_ins) ? (folder_ / name).string() : name;
  }

  cli::Setup read_base(const MaybeValue& rules, cli::Recipe base) const {
    const std::string name = located(text_of(rules), built_in_rules());
    if (!name.empty() && base.rules.empty() && base.from.empty()) {
      // No goal can be read without its rules.
      blame(*rules, [&name] { load_rules(name); });
      rules->report().raise();
      base.rules = name;
    }
    return cli::Setup(base);
  }

  void read_contenders(const MaybeValue& value, const cli::Setup& base) {
    for (const std::string& name : names_in(value)) {
      const cli::Recipe change{.policy = located(name, built_in_policies())};
      contenders_.push_back(altered({base}, change, *value).setup.recipe().policy);
    }
  }

  /// The best policy is that of the game before a goal's bans and grants, whose cost it measures.
  Party with_change(const Party& party, cli::Recipe change) const {
    const Words best{std::string(best_policy)};
    const bool asks_for_best = match_name(change.policy, best).has_value();
    if (asks_for_best && contenders_.empty()) {
      throw InputError("policy", R"("best" needs the file's "best_of", a list of policies)");
    }
    const bool is_best = asks_for_best || (party.arena && change.policy.empty());
    if (is_best && std::any_of(change.changes.begin(), change.changes.end(), cli::sets_parameter)) {
      throw InputError("set", "the best policy is not known yet, so nor are its parameters");
    }
    change.policy = is_best ? contenders_.front() : change.policy;
    Party changed{party.setup.altered(change, {"--", ""})};
    if (is_best) {
      change.bans.clear();
      change.grants.clear();
      changed.arena = party.arena.value_or(party.setup).altered(change, {"--", ""});
    }
    return changed;
  }

  Party altered(const Party& party, const cli::Recipe& change, const json::Value& source) const {
    Party variant = party;
    blame(source, [&] {
      variant = with_change(party, change);
      for (const Diagnostic& note : variant.setup.notes()) {
        source.report().note(source.node(), source.path(), to_string(note));
      }
    });
    return variant;
  }

  Party read_variant(json::Members& members, const Party& base) const {
    cli::Recipe change{.rules = located(text_of(members.optional("rules")), built_in_rules()),
                       .bans = names_in(members.optional("ban")),
                       .grants = names_in(members.optional("grant")),
                       .policy = located(text_of(members.optional("policy")), built_in_policies()),
                       .skill = text_of(members.optional("skill")),
                       .hero = text_of(members.optional("hero"))};
    if (const MaybeValue changes = members.optional("set")) {
      add_changes(*changes, "", change.changes);
    }
    return altered(base, change, members.object());
  }

  std::vector<Choice> read_choices(const json::Value& value, const Rules& rules) const {
    json::Members members(value);
    std::vector<Choice> choices;
    for (const std::string& name : names_in(members.optional("policy"))) {
      choices.push_back({name, {.policy = located(name, built_in_policies())}});
    }
    for (const std::string& name : names_in(members.optional("skill"))) {
      choices.push_back({name, {.skill = name}});
    }
    const Words heroes = names_in(members.optional("hero"));
    const bool all_heroes = heroes == Words{"all"} && rules.campaign;
    for (const std::string& name : all_heroes ? cli::heroes_of(rules) : heroes) {
      choices.push_back({name, {.hero = name}});
    }
    add_pieces(members.optional("ban"), rules, &cli::Recipe::bans, choices);
    add_pieces(members.optional("grant"), rules, &cli::Recipe::grants, choices);
    if (const MaybeValue measures = members.optional("measure")) {
      for (const std::string& name : measures_in(*measures, rules)) {
        choices.push_back({.label = name, .measure = name});
      }
    }
    members.finish();
    if (value.node().children.size() > 1 || (choices.empty() && !value.report().faulty())) {
      value.fault(R"(expected one key with a list, such as {"policy": ["idle", "random"]})");
    }
    return choices;
  }

  void read_reference(const MaybeValue& value, Query::Relation relation, Goal& goal) const {
    if (!value) {
      return;
    }
    if (goal.reference) {
      value->fault(R"(cannot go with "minus")");
    }
    check_pairing(*value, goal.measure);
    json::Members members(*value);
    goal.reference = read_variant(members, goal.own);
    goal.relation = relation;
    members.finish();
  }

  void read_spread(const MaybeValue& value, Goal& goal) const {
    if (!value) {
      return;
    }
    check_pairing(*value, goal.measure);
    for (const Choice& choice : read_choices(*value, goal.own.setup.rules())) {
      if (choice.measure.empty()) {
        goal.spread.push_back(altered(goal.own, choice.change, *value));
      }
    }
    if (goal.spread.size() < 2 && !value->report().faulty()) {
      value->fault("needs two variants or more");
    }
    goal.relation = Query::Relation::minus;
  }

  /// The second variant stays as it is, so that each choice is set against the same one.
  void add_each(const json::Value& each, const Goal& pattern, std::vector<Goal>& goals) const {
    const Rules& rules = pattern.own.setup.rules();
    for (const Choice& choice : read_choices(each, rules)) {
      Goal goal = pattern;
      goal.each = choice.label;
      goal.own = altered(pattern.own, choice.change, each);
      if (!choice.measure.empty()) {
        goal.measure = read_measure(each, choice.measure, rules);
        if (goal.reference) {
          check_pairing(each, goal.measure);
        }
      }
      goals.push_back(std::move(goal));
    }
  }

  static void refuse_same_sides(const json::Value& second, const Goal& goal) {
    const std::optional<Party>& other = goal.reference;
    if (!second.report().faulty() && other && other->setup.recipe() == goal.own.setup.recipe() &&
        other->arena.has_value() == goal.own.arena.has_value()) {
      second.fault(R"(changes nothing; its keys add to the goal's own, and "grant" lifts a ban)");
    }
  }

  void add_goals(const json::Value& value, const Party& base, std::vector<Goal>& goals) const {
    json::Members members(value);
    Goal goal{.name = text_of(members.optional("name")),
              .own = read_variant(members, base),
              .runs = read_runs(members.optional("runs"))};
    const Rules& rules = goal.own.setup.rules();
    const MaybeValue measure = members.optional("measure");
    goal.measure = measure && measure->text() ? read_measure(*measure, measure->node().text, rules)
                                              : default_measure(rules);
    const MaybeValue minus = members.optional("minus");
    const MaybeValue divisor = members.optional("divided_by");
    const MaybeValue spread = members.optional("spread");
    const MaybeValue each = members.optional("each");
    read_reference(minus, Query::Relation::minus, goal);
    read_reference(divisor, Query::Relation::divided_by, goal);
    read_spread(spread, goal);
    if (spread && (goal.reference || each)) {
      spread->fault(R"(cannot go with "minus", "divided_by" or "each")");
    }
    read_range(members, goal);
    members.finish();
    if (each) {
      add_each(*each, goal, goals);
      return;
    }
    if (const MaybeValue& second = minus ? minus : divisor) {
      refuse_same_sides(*second, goal);
    }
    goals.push_back(std::move(goal));
  }

  std::filesystem::path folder_;
  Words contenders_;
};

}  // namespace

std::span<const EmbeddedFile> embedded_goals();

std::vector<std::string> built_in_goals() {
  return formats::names_of(embedded_goals());
}

GoalsFile load_goals(std::string_view name_or_path, const cli::Recipe& base) {
  const formats::Source source = formats::open_source("goals", name_or_path, embedded_goals());
  const std::filesystem::path path = source.name;
  json::Report report;
  const json::Node document = json::parse(source.bytes, source.name, report);
  GoalsFile file = GoalsReader(path.parent_path()).read({document, "", report}, base);
  report.raise();
  file.notes = file.base.notes();
  report.pass_notes_to(&file.notes);
  return file;
}

}  // namespace cataclysm::sim
