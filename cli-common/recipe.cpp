#include "recipe.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

namespace cataclysm::cli {
namespace {

using Words = std::vector<std::string>;

/// Adds each of `now` that is not in `before`, in the words of `pattern`.
void add_news(Words& phrases, fmt::format_string<const std::string&> pattern, const Words& before,
              const Words& now) {
  for (const std::string& item : now) {
    if (std::find(before.begin(), before.end(), item) == before.end()) {
      phrases.push_back(fmt::format(pattern, item));
    }
  }
}

}  // namespace

bool sets_parameter(const std::string& change) {
  return overridden_key(change).starts_with(parameter_prefix);
}

Words arguments_for(const Recipe& recipe, std::string_view policy_option) {
  Words words;
  const auto add = [&words](std::string_view option, const Words& values) {
    for (const std::string& value : values) {
      words.emplace_back(option);
      words.push_back(value);
    }
  };
  if (!recipe.from.empty()) {
    add("--from", {recipe.from});
  }
  if (recipe.rules != (recipe.from.empty() ? default_rules : "")) {
    add("--rules", {recipe.rules});
  }
  if (!recipe.hero.empty()) {
    add("--hero", {recipe.hero});
  }
  add("--set", recipe.changes);
  add("--ban", recipe.bans);
  add("--grant", recipe.grants);
  add(policy_option, {recipe.policy});
  if (recipe.skill != default_skill) {
    add("--skill", {recipe.skill});
  }
  return words;
}

std::string describe(const Recipe& recipe) {
  std::string text = recipe.policy;
  text += recipe.skill == default_skill ? "" : fmt::format(" ({})", recipe.skill);
  text += recipe.rules.empty() ? " plays on" : " plays " + recipe.rules;
  text += recipe.hero.empty() ? "" : " as " + recipe.hero;
  text += recipe.from.empty() ? "" : " from " + recipe.from;

  const Recipe plain{
      .rules = recipe.rules, .policy = recipe.policy, .skill = recipe.skill, .hero = recipe.hero};
  const std::string changes = describe_change(plain, recipe);
  return changes.empty() ? text : fmt::format("{} with {}", text, changes);
}

std::string describe_change(const Recipe& original, const Recipe& changed) {
  Words phrases;
  add_news(phrases, "{}", {original.policy}, {changed.policy});
  add_news(phrases, "{}", {original.skill}, {changed.skill});
  add_news(phrases, "{}", {original.rules}, {changed.rules});
  add_news(phrases, "{}", {original.hero, ""}, {changed.hero});
  add_news(phrases, "{}", original.changes, changed.changes);
  add_news(phrases, "{} banned", original.bans, changed.bans);
  add_news(phrases, "{} granted", original.grants, changed.grants);
  return fmt::format("{}", fmt::join(phrases, ", "));
}

}  // namespace cataclysm::cli
