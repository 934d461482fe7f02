#include "game_options.hpp"

#include <system_error>

#include <fmt/format.h>

#include "cataclysm/seed.hpp"

#include "faults.hpp"
#include "program.hpp"

namespace cataclysm::cli {
namespace {

namespace fs = std::filesystem;

/// Neither need exist yet. A device, such as /dev/null, can take any number of outputs.
bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code error;
  if (fs::exists(a, error)) {
    return fs::is_regular_file(a, error) && fs::equivalent(a, b, error);
  }
  const fs::path whole = fs::weakly_canonical(fs::absolute(a, error), error);
  return !error && whole == fs::weakly_canonical(fs::absolute(b, error), error);
}

}  // namespace

Options rules_options() {
  return {
      {"rules", "NAME|FILE", "A built-in ruleset, or a rules file", std::string(default_rules)},
      {"hero", "NAME", "Campaign's hero, such as futurist (default: as the rules say)"},
      {.name = "set",
       .value = "KEY=VALUE",
       .help = "Change a figure, as in spells.ember_bolt.damage=30, or a policy's parameter, as in "
               "policy.post=6. Repeatable",
       .repeatable = true},
      {.name = "ban",
       .value = "ID",
       .help = "Play without a spell, work, card, relic, ware, monster or item. Repeatable",
       .repeatable = true},
      {.name = "grant",
       .value = "ID",
       .help = "Have one of those from the start. Repeatable",
       .repeatable = true},
  };
}

Options bot_options() {
  return {
      {"skill", "NAME",
       fmt::format("How well the bot plays: {}", fmt::join(built_in_skills(), ", ")),
       std::string(default_skill)},
      {"from", "SAVE", "The bot plays on from a saved game, with the seed's luck"},
  };
}

Recipe read_recipe(const CommandLine& line, const std::string& policy_option,
                   const std::string& prefix) {
  const auto given = [&line](const std::string& name) {
    return line.text_if_given(name).value_or("");
  };
  return {.rules = given(prefix + "rules"),
          .from = given(prefix + "from"),
          .changes = line.texts(prefix + "set"),
          .bans = line.texts(prefix + "ban"),
          .grants = line.texts(prefix + "grant"),
          .policy = given(policy_option),
          .skill = given(prefix + "skill"),
          .hero = given(prefix + "hero")};
}

Seed read_seed(const CommandLine& line) {
  return located("--seed", [&line] { return parse_seed(line.text("seed")); });
}

void tell_notes(const std::vector<Diagnostic>& notes) {
  for (const Diagnostic& note : notes) {
    tell("note", to_string(note));
  }
}

void refuse_overwriting(const CommandLine& line, const std::vector<std::string>& outputs,
                        const std::vector<fs::path>& inputs) {
  std::vector<fs::path> in_use = inputs;
  for (const std::string& output : outputs) {
    if (!line.has(output)) {
      continue;
    }
    const std::string path = line.text(output);
    for (const fs::path& other : in_use) {
      if (same_file(path, other)) {
        throw InputError("--" + output,
                         fmt::format("would overwrite {}, which this command also uses", path));
      }
    }
    in_use.emplace_back(path);
  }
}

}  // namespace cataclysm::cli
