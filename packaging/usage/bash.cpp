#include <fmt/format.h>

#include "template.hpp"
#include "values.hpp"

namespace cataclysm::packaging {
namespace {

/// An arm of a `case` on the command, which prints the options that it takes.
std::string bash_options_arm(const cli::Usage::Command& context) {
  std::vector<std::string> names;
  for (const cli::Option& option : context.options) {
    if (!option.positional) {
      names.push_back("--" + option.name);
    }
  }
  return fmt::format("    '{}') echo '{}' ;;\n", context.name, fmt::join(names, " "));
}

/// Arms of a `case` on the command and an option, which print what its value may be.
std::string bash_value_arms(const cli::Usage::Command& context) {
  std::string arms;
  for (const cli::Option& option : context.options) {
    if (!option.value.empty()) {
      const Values values = values_of(option);
      arms += fmt::format("    '{} {}') echo {}{} ;;\n", context.name,
                          option.positional ? "operand" : "--" + option.name, values.list,
                          values.files ? " files" : "");
    }
  }
  return arms;
}

}  // namespace

Fillings bash_fillings(const cli::Usage& usage) {
  std::vector<std::string> commands;
  Fillings fillings{{"WORDS", word_list_arms(usage)}};
  for (const cli::Usage::Command& context : contexts_of(usage)) {
    fillings["OPTIONS"] += bash_options_arm(context);
    fillings["VALUES"] += bash_value_arms(context);
    if (!context.name.empty()) {
      commands.push_back(context.name);
    }
  }
  fillings["COMMANDS"] = fmt::to_string(fmt::join(commands, " "));
  return fillings;
}

}  // namespace cataclysm::packaging
