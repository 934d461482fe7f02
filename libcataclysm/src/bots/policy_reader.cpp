#include "bots/policy_reader.hpp"

#include <utility>

#include <fmt/core.h>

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

class PolicyReader {
 public:
  explicit PolicyReader(const json::Value& document) : file_(document) {}

  PolicyContents read() && {
    file_.optional("description");
    file_.optional("$schema");
    read_parameters();
    Priorities& priorities = contents_.priorities;
    read_list(file_.required("day"), priorities.day);
    read_list(file_.optional("potion"), priorities.potion);
    read_list(file_.optional("target"), priorities.target);
    read_list(file_.optional("spell"), priorities.spell);
    read_list(file_.optional("move"), priorities.move);
    read_list(file_.optional("jump"), priorities.jump);
    file_.finish(R"(, the list that ends each day, as in "day": [{"do": "end_day"}])");
    return std::move(contents_);
  }

 private:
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
      entry.fault("a parameter's name is a word of letters, digits and _ that no fact has");
    }
    const ParameterFigures figures = read_figures(entry);
    values_[name] = figures.value.value_or(0);
    contents_.parameters.push_back({name, text_of(figures.value).value_or(""),
                                    text_of(figures.lowest), text_of(figures.highest),
                                    text_of(figures.step)});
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
    std::vector<RuleDescription>& descriptions = contents_.priorities.descriptions;
    Rule<Action> rule{.index = descriptions.size()};
    const std::optional<json::Value> condition = members.optional("if");
    if (condition) {
      rule.condition = compile(*condition, Type::truth);
    }
    const std::optional<json::Value> named = members.required("do");
    const std::optional<Action> action = named ? named->choice<Action>("action") : std::nullopt;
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
    descriptions.push_back({members.object().path(), condition ? condition->node().text : "",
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

  Expression compile(const json::Value& value, Type type) const {
    if (type == Type::number && value.node().kind == json::Kind::number) {
      return {.constant = read_number(value).value_or(0)};
    }
    const std::optional<std::string> text = value.text();
    if (!text || value.report().full()) {
      return {};
    }
    try {
      std::vector<std::string> notes;
      Expression expression = parse_expression(*text, type, values_, notes);
      for (std::string& note : notes) {
        value.report().note(value.node(), value.path(), std::move(note));
      }
      return expression;
    } catch (const ExpressionError& error) {
      value.fault(error.what());
      return {};
    }
  }

  json::Members file_;
  Parameters values_;
  PolicyContents contents_;
};

}  // namespace

PolicyContents read_policy(const json::Value& document) {
  return PolicyReader(document).read();
}

std::optional<Number> read_number(const json::Value& value) {
  return value.raw_number(-number_limit, number_limit, number_scale);
}

}  // namespace cataclysm::bots
