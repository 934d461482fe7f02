#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "template.hpp"
#include "values.hpp"

namespace cataclysm::packaging {
namespace {

std::string fish_quoted(const std::string& text) {
  return "'" + boost::replace_all_copy(text, "'", R"(\')") + "'";
}

/// The start of a line that holds only within the command, or before any if it has no name.
std::string fish_complete(const cli::Usage& usage, const std::string& command) {
  if (usage.commands.empty()) {
    return "complete -c " + usage.program;
  }
  return fmt::format("complete -c {0} -n '_{0}_in \"{1}\"'", usage.program, command);
}

std::string fish_flags(const cli::Usage& usage, const cli::Option& option) {
  const Values values = values_of(option);
  std::string flags;
  if (!option.positional) {
    flags = fmt::format(" -l {} -d {}{}", option.name, fish_quoted(option.help),
                        option.value.empty() ? "" : " -r");
  }
  if (values.list != "none") {
    flags += fmt::format(" -a '(_{}_words {})'", usage.program, values.list);
  }
  return flags + (values.files ? " -F" : " -f");
}

}  // namespace

Fillings fish_fillings(const cli::Usage& usage) {
  Fillings fillings{{"COMMANDS", ""}};
  for (const auto& [name, words] : word_lists(usage)) {
    fillings["WORDS"] += fmt::format("        case {}\n            string split ' ' '{}'\n", name,
                                     fmt::join(words, " "));
  }
  for (const cli::Usage::Command& command : usage.commands) {
    fillings["COMMANDS"] += fmt::format("{} -a {} -d {}\n", fish_complete(usage, ""), command.name,
                                        fish_quoted(command.summary));
  }
  for (const cli::Usage::Command& context : contexts_of(usage)) {
    for (const cli::Option& option : context.options) {
      fillings["OPTIONS"] += fish_complete(usage, context.name) + fish_flags(usage, option) + "\n";
    }
  }
  return fillings;
}

}  // namespace cataclysm::packaging
