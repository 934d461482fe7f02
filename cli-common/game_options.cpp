#include "game_options.hpp"

#include <filesystem>
#include <system_error>

#include <fmt/core.h>

#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/seed.hpp"

#include "program.hpp"

namespace cataclysm::cli {
namespace {

namespace fs = std::filesystem;

void tell_notes(const std::vector<Diagnostic>& notes) {
  for (const Diagnostic& note : notes) {
    tell("note", to_string(note));
  }
}

void protect(const fs::path& file, const std::string& input, const CommandLine& line,
             const std::string& output) {
  std::error_code ignored;
  if (line.has(output) && fs::equivalent(line.text(output), file, ignored)) {
    throw InputError("--" + output,
                     fmt::format("would overwrite {}, which --{} reads", line.text(output), input));
  }
}

}  // namespace

Options rules_options() {
  return {
      {"rules", "NAME|FILE", "A built-in ruleset, or a rules file", "classic"},
      {.name = "set",
       .value = "KEY=VALUE",
       .help = "Change a figure, as in spells.ember_bolt.damage=30. Repeatable",
       .repeatable = true},
  };
}

SharedRules read_rules(const CommandLine& line, const std::vector<std::string>& outputs) {
  std::vector<Diagnostic> notes;
  std::vector<fs::path> files;
  SharedRules rules = load_rules(line.text("rules"), line.texts("set"), &notes, &files);
  for (const std::string& output : outputs) {
    for (const fs::path& file : files) {
      protect(file, "rules", line, output);
    }
  }
  tell_notes(notes);
  return rules;
}

Seed read_seed(const CommandLine& line) {
  try {
    return parse_seed(line.text("seed"));
  } catch (const InputError& error) {
    throw InputError("--seed", error.what());
  }
}

SharedPolicy read_policy(const CommandLine& line, const std::string& option) {
  std::vector<Diagnostic> notes;
  SharedPolicy policy = load_policy(line.text(option), &notes);
  tell_notes(notes);
  return policy;
}

void refuse_overwriting(const CommandLine& line, const std::string& output,
                        const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) {
    if (line.has(input)) {
      protect(line.text(input), input, line, output);
    }
  }
}

}  // namespace cataclysm::cli
