#include "values.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>
#include <string_view>

#include <fmt/format.h>

#include "cataclysm/pieces.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/skill.hpp"

#include "setup.hpp"

namespace cataclysm::packaging {
namespace {

using Words = std::vector<std::string>;

/// What `words_in` finds in any built-in ruleset, each word once.
Words in_any_rules(Words (*words_in)(const Rules&)) {
  std::set<std::string> all;
  for (const std::string& name : built_in_rules()) {
    const Words words = words_in(*load_rules(name));
    all.insert(words.begin(), words.end());
  }
  return {all.begin(), all.end()};
}

Words piece_ids(const Rules& rules) {
  Words ids;
  for (const Piece& piece : pieces_of(rules)) {
    ids.push_back(piece.id);
  }
  return ids;
}

Words assignments(const Rules& rules) {
  Words keys;
  for (const Figure& figure : figures_of(rules)) {
    keys.push_back(figure.key + "=");
  }
  return keys;
}

/// Help writes the very words in lower case, as in "table|json", and what they stand for in upper.
Words literal_words(const std::string& value) {
  Words words;
  if (value.find_first_not_of("abcdefghijklmnopqrstuvwxyz|") == std::string::npos) {
    std::istringstream alternatives(value);
    for (std::string word; std::getline(alternatives, word, '|');) {
      words.push_back(word);
    }
  }
  return words;
}

/// Options that take the same words, such as --policy, --vs-policy and --watch, share a list.
std::string list_name(const cli::Option& option) {
  if (option.value.starts_with("KEY=")) {
    return "figure";
  }
  if (option.value.starts_with("ID")) {
    return "piece";
  }
  if (option.value == "POLICY") {
    return "policy";
  }
  constexpr std::string_view other_side = "vs-";
  return option.name.substr(option.name.starts_with(other_side) ? other_side.size() : 0);
}

Words words_for(const cli::Option& option) {
  static const std::map<std::string, Words> built_in{
      {"figure", in_any_rules(assignments)}, {"hero", in_any_rules(cli::heroes_of)},
      {"piece", in_any_rules(piece_ids)},    {"policy", built_in_policies()},
      {"rules", built_in_rules()},           {"skill", built_in_skills()}};
  if (!option.choices.empty()) {
    return option.choices;
  }
  const auto list = built_in.find(list_name(option));
  return list == built_in.end() ? literal_words(option.value) : list->second;
}

bool takes_file(const cli::Option& option) {
  constexpr std::array endings{"FILE", "POLICY", "ROWS", "SAVE", ".json"};
  return std::any_of(endings.begin(), endings.end(),
                     [&option](const char* ending) { return option.value.ends_with(ending); });
}

}  // namespace

Values values_of(const cli::Option& option) {
  return {words_for(option).empty() ? "none" : list_name(option), takes_file(option)};
}

std::map<std::string, Words> word_lists(const cli::Usage& usage) {
  std::map<std::string, Words> lists;
  for (const cli::Usage::Command& context : contexts_of(usage)) {
    for (const cli::Option& option : context.options) {
      if (const Words words = words_for(option); !words.empty()) {
        lists[list_name(option)] = words;
      }
    }
  }
  return lists;
}

std::string word_list_arms(const cli::Usage& usage) {
  std::string arms;
  for (const auto& [name, words] : word_lists(usage)) {
    arms += fmt::format("    {}) echo '{}' ;;\n", name, fmt::join(words, " "));
  }
  return arms;
}

std::vector<cli::Usage::Command> contexts_of(const cli::Usage& usage) {
  std::vector<cli::Usage::Command> contexts{{.options = usage.options}};
  contexts.insert(contexts.end(), usage.commands.begin(), usage.commands.end());
  return contexts;
}

}  // namespace cataclysm::packaging
