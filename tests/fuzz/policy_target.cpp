#include <algorithm>
#include <cstdlib>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"

#include "bots/expression_parser.hpp"
#include "bots/field.hpp"
#include "fuzz/scenes.hpp"
#include "fuzz/target.hpp"
#include "soak/inspector.hpp"

namespace cataclysm::fuzz {
namespace {

bool names_its_file(std::string_view message) {
  std::vector<std::string> files = built_in_policies();
  files.emplace_back("fuzz.json");
  return std::any_of(files.begin(), files.end(),
                     [message](const std::string& file) { return message.starts_with(file); });
}

void try_expression(std::string_view text, bots::Type type) {
  const bots::Parameters parameters{{"most", bots::number_limit}, {"least", 1}};
  std::vector<std::string> notes;
  try {
    const bots::Expression expression = bots::parse_expression(text, type, parameters, notes);
    soak::require(expression.type == type, "an expression has the type that was asked for");
    for (const auto& [name, game] : scenes()) {
      const Observation seen(game);
      const bots::Number value = expression.evaluate({seen, bots::nearest_raider(seen, {})});
      soak::require(std::abs(value) <= bots::number_limit, "a value stays within the limit");
    }
  } catch (const bots::ExpressionError& error) {
    const std::string_view message = error.what();
    soak::require(text.size() > bots::max_expression_length || message.starts_with("at character "),
                  "a mistake has a position");
  }
}

std::optional<PolicyFile> accepted_policy(std::string_view text) {
  try {
    return PolicyFile::parse(text, "fuzz.json");
  } catch (const InputError& error) {
    soak::require(names_its_file(error.what()), "a fault names its file, or one that it extends");
    return std::nullopt;
  }
}

std::vector<std::string> present_values(const PolicyFile& file) {
  std::vector<std::string> assignments;
  assignments.reserve(file.parameters().size());
  for (const Parameter& parameter : file.parameters()) {
    assignments.push_back("policy." + parameter.name + "=" + parameter.value);
  }
  return assignments;
}

StateHash after_one_step(Game game, const PolicyFile& file) {
  Bot(file.policy(), Seed{1}).step(game);
  return game.hash();
}

void try_policy(std::string_view text) {
  const std::optional<PolicyFile> original = accepted_policy(text);
  if (!original) {
    return;
  }
  PolicyFile file = *original;
  for (const char* mode : {"classic-day", "ascent-floor", "campaign-day"}) {
    file = file.for_rules(scene(mode).rules());
    file = file.with_parameters(present_values(file));
  }
  const PolicyFile copy = PolicyFile::parse(file.to_json());
  for (const auto& [name, game] : scenes()) {
    soak::require(after_one_step(game, *original) == after_one_step(game, copy),
                  "a policy plays the same after it was written and read again");
  }
}

void try_policy_or_expression(std::string_view text) {
  if (text.find('{') == std::string_view::npos) {
    try_expression(text, bots::Type::truth);
    try_expression(text, bots::Type::number);
  } else if (!extends_a_path(text)) {
    try_policy(text);
  }
}

}  // namespace

Target policy_target() {
  Target target{.try_file = try_policy_or_expression};
  for (const std::string& name : built_in_policies()) {
    target.originals.push_back(original_of(name, PolicyFile::load(name).to_json()));
  }
  return target;
}

}  // namespace cataclysm::fuzz
