#include "bots/policy_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "bots/expression_parser.hpp"

namespace cataclysm::bots {
namespace {

/// About as far as the wizard runs between two looks. With less it would pace across the spot.
constexpr Number default_within = number_scale;
constexpr Number default_horizon = 4 * number_scale;
constexpr Number default_hold = number_scale / 2;
constexpr Number default_futures = number_scale;

struct ParameterFigures {
  std::optional<Number> value{};
  std::optional<Number> lowest{};
  std::optional<Number> highest{};
  std::optional<Number> step{};
};

std::optional<std::string> text_of(std::optional<Number> number) {
  return number ? std::optional(decimal_text(*number, number_scale)) : std::nullopt;
}

std::optional<Number> read_if_given(const std::optional<json::Value>& value) {
  return value ? read_number(*value) : std::nullopt;
}

ParameterFigures read_figures(const json::Value& parameter) {
  if (parameter.node().kind != json::Kind::object) {
    return {.value = read_number(parameter)};
  }
  json::Members members(parameter);
  ParameterFigures figures{.value = read_if_given(members.required("value")),
                           .lowest = read_if_given(members.optional("min")),
                           .highest = read_if_given(members.optional("max"))};
  if (const std::optional<json::Value> step = members.optional("step")) {
    figures.step = step->raw_number(1, number_limit, number_scale);
  }
  members.finish();
  if (figures.lowest && figures.highest && *figures.lowest > *figures.highest) {
    parameter.fault(fmt::format("min ({}) is more than max ({})", *text_of(figures.lowest),
                                *text_of(figures.highest)));
  }
  return figures;
}

/// Calls `visit(key, list)` for each list that Classic and Campaign share.
template <class Visit>
void for_each_list(Priorities& priorities, Visit visit) {
  visit("day", priorities.day);
  visit("potion", priorities.potion);
  visit("target", priorities.target);
  visit("spell", priorities.spell);
  visit("move", priorities.move);
  visit("jump", priorities.jump);
}

std::vector<std::string> read_ids(const json::Value& given) {
  std::vector<std::string> ids;
  const bool is_list = given.node().kind == json::Kind::list;
  for (const json::Value& item : is_list ? given.items() : std::vector{given}) {
    ids.push_back(item.text().value_or(""));
  }
  if (ids.empty()) {
    given.fault("expected at least one id");
  }
  return ids;
}

template <class Action>
bool is_about_an_item(Action action) {
  if constexpr (Is<Action, FloorAction>) {
    return action == Action::fetch || action == Action::use || action == Action::drop;
  } else if constexpr (Is<Action, FightAction>) {
    return action == Action::use;
  } else {
    return false;
  }
}

/// Reads the top of a file, its `campaign` or its `ascent`. Each has parameters of its own.
class SectionReader {
 public:
  SectionReader(json::Members& section, Priorities& priorities, std::vector<Parameter>& parameters)
      : file_(section), priorities_(priorities), parameters_(parameters) {
    read_parameters();
  }

  void read_top() {
    for_each_list(priorities_, [this](std::string_view key, auto& rules) {
      this->read_list(key == "day" ? file_.required(key) : file_.optional(key), rules);
    });
  }

  /// `priorities` comes with the top's lists. Returns whether any of their rules is kept.
  bool read_campaign() {
    const std::vector<RuleDescription> inherited = std::exchange(priorities_.descriptions, {});
    bool keeps_any = false;
    for_each_list(priorities_, [&](std::string_view key, auto& rules) {
      if (const std::optional<json::Value> list = file_.optional(key)) {
        rules.clear();
        this->read_list(list, rules);
        return;
      }
      for (auto& rule : rules) {
        rule.index = describe(inherited[rule.index]);
        keeps_any = true;
      }
    });
    for (const Turn turn : all_of<Turn>()) {
      read_picks(turn);
    }
    read_worth();
    return keeps_any;
  }

  void read_ascent() {
    read_climb_list("floor", priorities_.floor);
    read_climb_list("fight", priorities_.fight);
    read_climb_list("level", priorities_.level);
  }

 private:
  template <class Action>
  void read_climb_list(std::string_view key, std::vector<ClimbRule<Action>>& rules) {
    const std::optional<json::Value> list = file_.optional(key);
    for (const json::Value& item : list ? list->items() : std::vector<json::Value>()) {
      json::Members members(item);
      rules.push_back(read_climb_rule<Action>(members));
      members.finish();
    }
  }

  template <class Action>
  ClimbRule<Action> read_climb_rule(json::Members& members) {
    ClimbRule<Action> rule;
    const std::optional<json::Value> condition = members.optional("if");
    if (condition) {
      rule.condition = compile(*condition, Type::truth, Subject::floor);
    }
    const std::optional<Action> action = read_action<Action>(members);
    rule.action = action.value_or(Action{});
    std::string words(key_of(rule.action));
    if (!action || is_about_an_item(*action)) {
      if (const std::optional<json::Value> ids = members.optional("id")) {
        rule.ids = read_ids(*ids);
        words += fmt::format(" {}", fmt::join(rule.ids, ", "));
      }
    }
    rule.index =
        describe({members.object().path(), condition ? condition->node().text : "", words});
    return rule;
  }

  template <class Action>
  static std::optional<Action> read_action(json::Members& members) {
    const std::optional<json::Value> named = members.required("do");
    return named ? named->choice<Action>("action") : std::nullopt;
  }

  std::size_t describe(RuleDescription description) {
    priorities_.descriptions.push_back(std::move(description));
    return priorities_.descriptions.size() - 1;
  }

  void read_worth() {
    const std::optional<json::Value> given = file_.optional("worth");
    if (!given) {
      return;
    }
    json::Members members(*given);
    for (const Asset asset : all_of<Asset>()) {
      if (const std::optional<json::Value> worth = members.optional(key_of(asset))) {
        priorities_.worth[asset] = compile(*worth, Type::number);
      }
    }
    members.finish();
  }

  void read_picks(Turn turn) {
    const std::optional<json::Value> list = file_.optional(key_of(turn));
    if (!list) {
      return;
    }
    std::vector<PickRule>& rules = priorities_.picks[turn].emplace();
    for (const json::Value& item : list->items()) {
      json::Members members(item);
      rules.push_back(read_pick(members, turn));
      members.finish();
    }
  }

  PickRule read_pick(json::Members& members, Turn turn) {
    const std::optional<json::Value> condition = members.optional("if");
    const std::optional<json::Value> named = members.required("do");
    PickRule rule;
    if (named) {
      rule.action = named->choice<PickAction>("action").value_or(PickAction::best);
      if (rule.action == PickAction::pass && !pass_of(turn)) {
        named->fault("a boon must be taken, so it cannot be passed");
      }
    }
    const Subject subject = rule.action == PickAction::best ? Subject::option : Subject::game;
    if (condition) {
      rule.condition = compile(*condition, Type::truth, subject);
    }
    std::string action(key_of(rule.action));
    if (rule.action == PickAction::best) {
      if (const std::optional<json::Value> ids = members.optional("id")) {
        rule.ids = read_ids(*ids);
        action += fmt::format(" of {}", fmt::join(rule.ids, ", "));
      }
      if (const std::optional<json::Value> score = members.optional("score")) {
        rule.score = compile(*score, Type::number, subject);
      }
    }
    rule.index =
        describe({members.object().path(), condition ? condition->node().text : "", action});
    return rule;
  }

  void read_parameters() {
    const std::optional<json::Value> given = file_.optional("parameters");
    if (!given) {
      return;
    }
    if (given->node().kind != json::Kind::object) {
      given->mismatch("an object");
      return;
    }
    for (const json::Node& entry : given->node().children) {
      read_parameter({entry, json::join_path(given->path(), entry.key), given->report()});
    }
  }

  void read_parameter(const json::Value& entry) {
    const std::string& name = entry.node().key;
    if (!is_free_name(name)) {
      entry.fault(
          "a parameter's name is a word of letters, digits and _ that none of Classic's facts has");
    }
    const ParameterFigures figures = read_figures(entry);
    values_[name] = figures.value.value_or(0);
    parameters_.push_back({name, text_of(figures.value).value_or(""), text_of(figures.lowest),
                           text_of(figures.highest), text_of(figures.step)});
  }

  template <class Action>
  void read_list(const std::optional<json::Value>& list, std::vector<Rule<Action>>& rules) {
    for (const json::Value& item : list ? list->items() : std::vector<json::Value>()) {
      json::Members members(item);
      rules.push_back(read_rule<Action>(members));
      members.finish();
    }
  }

  template <class Action>
  Rule<Action> read_rule(json::Members& members) {
    Rule<Action> rule;
    const std::optional<json::Value> condition = members.optional("if");
    if (condition) {
      rule.condition = compile(*condition, Type::truth);
    }
    const std::optional<Action> action = read_action<Action>(members);
    rule.action = action.value_or(Action{});
    // A misspelt action may have been meant to take any key, so none is then unknown or lacking.
    if constexpr (Is<Action, MoveAction>) {
      if (!action || action == MoveAction::go_to) {
        rule.x = compile_number(action ? members.required("x") : members.optional("x"));
        rule.within = compile_number(members.optional("within"), default_within);
      }
    }
    if constexpr (Plannable<Action>) {
      if (!action || action == Action::plan) {
        rule.plan = read_plan(members, action.has_value());
      }
    }
    rule.index = describe({members.object().path(), condition ? condition->node().text : "",
                           std::string(key_of(rule.action))});
    return rule;
  }

  PlanSettings read_plan(json::Members& members, bool needs_score) const {
    return {.score =
                compile_number(needs_score ? members.required("score") : members.optional("score")),
            .horizon = compile_number(members.optional("horizon"), default_horizon),
            .hold = compile_number(members.optional("hold"), default_hold),
            .futures = compile_number(members.optional("futures"), default_futures)};
  }

  Expression compile_number(const std::optional<json::Value>& value, Number otherwise = 0) const {
    return value ? compile(*value, Type::number) : Expression{.constant = otherwise};
  }

  Expression compile(const json::Value& value, Type type, Subject subject = Subject::game) const {
    if (type == Type::number && value.node().kind == json::Kind::number) {
      return {.constant = read_number(value).value_or(0)};
    }
    const std::optional<std::string> text = value.text();
    if (!text || value.report().full()) {
      return {};
    }
    try {
      std::vector<std::string> notes;
      Expression expression = parse_expression(*text, type, values_, notes, subject);
      for (std::string& note : notes) {
        value.report().note(value.node(), value.path(), std::move(note));
      }
      return expression;
    } catch (const ExpressionError& error) {
      value.fault(error.what());
      return {};
    }
  }

  json::Members& file_;
  Priorities& priorities_;
  std::vector<Parameter>& parameters_;
  Parameters values_;
};

/// Campaign's parameters are its own, and the top's too if it keeps any of the top's rules.
void read_campaign(const json::Value& section, PolicyContents& contents) {
  json::Members members(section);
  std::vector<Parameter>& parameters = contents.parameters[Mode::campaign];
  parameters.clear();
  const bool keeps_any =
      SectionReader(members, contents.priorities[Mode::campaign], parameters).read_campaign();
  members.finish();
  for (const Parameter& parameter : contents.parameters[Mode::classic]) {
    const auto hides_it = [&](const Parameter& own) { return own.name == parameter.name; };
    if (keeps_any && std::none_of(parameters.begin(), parameters.end(), hides_it)) {
      parameters.push_back(parameter);
    }
  }
}

/// Ascent takes nothing from the top.
void read_ascent(const json::Value& section, PolicyContents& contents) {
  json::Members members(section);
  SectionReader(members, contents.priorities[Mode::ascent], contents.parameters[Mode::ascent])
      .read_ascent();
  members.finish();
}

/// Where the keys that belong in a mode's section go, for a file that has one at its top.
std::vector<std::string> section_paths() {
  std::vector<std::string> paths{"campaign.worth", "ascent.floor", "ascent.fight", "ascent.level"};
  for (const Turn turn : all_of<Turn>()) {
    paths.push_back(json::join_path("campaign", key_of(turn)));
  }
  return paths;
}

}  // namespace

PolicyContents read_policy(const json::Value& document) {
  json::Members file(document);
  file.optional("description");
  file.optional("$schema");
  file.optional("extends");
  Priorities priorities;
  std::vector<Parameter> parameters;
  SectionReader(file, priorities, parameters).read_top();
  PolicyContents contents{{{priorities, priorities}}, {{parameters, parameters}}};
  if (const std::optional<json::Value> campaign = file.optional("campaign")) {
    read_campaign(*campaign, contents);
  }
  if (const std::optional<json::Value> ascent = file.optional("ascent")) {
    read_ascent(*ascent, contents);
  }
  file.finish(R"(, the list that ends each day, as in "day": [{"do": "end_day"}])",
              section_paths());
  return contents;
}

std::optional<Number> read_number(const json::Value& value) {
  return value.raw_number(-number_limit, number_limit, number_scale);
}

}  // namespace cataclysm::bots
