#include "cataclysm/policy_file.hpp"

#include <utility>

#include "bots/expression_parser.hpp"
#include "bots/priorities.hpp"
#include "formats/json/parse.hpp"
#include "formats/json/reader.hpp"
#include "formats/sources.hpp"

namespace cataclysm {
namespace bots {
namespace {

/// About as far as the wizard runs between two looks. With less it would pace across the spot.
constexpr Number default_within = number_scale;

class PolicyReader {
 public:
  explicit PolicyReader(const json::Value& document) : file_(document) {}

  Priorities read() {
    file_.optional("description");
    file_.optional("$schema");
    read_parameters();
    Priorities priorities;
    read_list(file_.required("day"), priorities.day);
    read_list(file_.optional("potion"), priorities.potion);
    read_list(file_.optional("target"), priorities.target);
    read_list(file_.optional("spell"), priorities.spell);
    read_list(file_.optional("move"), priorities.move);
    read_list(file_.optional("jump"), priorities.jump);
    file_.finish(R"(, the list that ends each day, as in "day": [{"do": "end_day"}])");
    return priorities;
  }

 private:
  void read_parameters() {
    const std::optional<json::Value> given = file_.optional("parameters");
    for (const json::Value& entry : given ? given->entries() : std::vector<json::Value>()) {
      if (!is_free_name(entry.node().key)) {
        entry.fault("a parameter's name is a word of letters, digits and _ that no fact has");
      }
      parameters_[entry.node().key] = read_constant(entry);
    }
  }

  static Number read_constant(const json::Value& value) {
    return value.raw_number(-number_limit, number_limit, number_scale).value_or(0);
  }

  template <class Action>
  void read_list(const std::optional<json::Value>& list, std::vector<Rule<Action>>& rules) const {
    for (const json::Value& item : list ? list->items() : std::vector<json::Value>()) {
      json::Members members(item);
      rules.push_back(read_rule<Action>(members));
      members.finish();
    }
  }

  template <class Action>
  Rule<Action> read_rule(json::Members& members) const {
    Rule<Action> rule;
    if (const std::optional<json::Value> condition = members.optional("if")) {
      rule.condition = compile(*condition, Type::truth);
    }
    const std::optional<json::Value> named = members.required("do");
    const std::optional<Action> action = named ? named->choice<Action>("action") : std::nullopt;
    rule.action = action.value_or(Action{});
    if constexpr (Is<Action, MoveAction>) {
      if (action == MoveAction::go_to || !action) {
        const std::optional<json::Value> x = action ? members.required("x") : members.optional("x");
        const std::optional<json::Value> within = members.optional("within");
        rule.x = x ? compile(*x, Type::number) : Expression{};
        rule.within =
            within ? compile(*within, Type::number) : Expression{.constant = default_within};
      }
    }
    return rule;
  }

  Expression compile(const json::Value& value, Type type) const {
    if (type == Type::number && value.node().kind == json::Kind::number) {
      return {.constant = read_constant(value)};
    }
    const std::optional<std::string> text = value.text();
    if (!text || value.report().full()) {
      return {};
    }
    try {
      std::vector<std::string> notes;
      Expression expression = parse_expression(*text, type, parameters_, notes);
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
  Parameters parameters_;
};

}  // namespace
}  // namespace bots

SharedPolicy load_policy(std::string_view name_or_path, std::vector<Diagnostic>* notes) {
  const formats::Source source =
      formats::open_source("policy", name_or_path, formats::embedded_policies());
  return parse_policy(source.bytes, source.name, notes);
}

SharedPolicy parse_policy(std::string_view text, std::string_view source,
                          std::vector<Diagnostic>* notes) {
  json::Report report;
  const json::Node document = json::parse(text, source, report);
  bots::Priorities priorities = bots::PolicyReader({document, "", report}).read();
  report.raise();
  report.pass_notes_to(notes);
  return bots::make_policy(std::move(priorities));
}

std::vector<std::string> built_in_policies() {
  return formats::names_of(formats::embedded_policies());
}

std::vector<FactDescription> policy_facts() {
  std::vector<FactDescription> descriptions;
  for (const bots::Fact& fact : bots::facts()) {
    descriptions.push_back({fact.name, fact.meaning});
  }
  return descriptions;
}

}  // namespace cataclysm
