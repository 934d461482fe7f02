#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "template.hpp"
#include "values.hpp"

namespace cataclysm::packaging {
namespace {

std::string zsh_quoted(const std::string& text) {
  return "'" + boost::replace_all_copy(text, "'", R"('\'')") + "'";
}

/// Keeps `text` from ending a part of a specification.
std::string zsh_escaped(std::string text) {
  for (const std::string mark : {":", "[", "]"}) {
    boost::replace_all(text, mark, "\\" + mark);
  }
  return text;
}

/// The option as `_arguments` wants it.
std::string zsh_specification(const cli::Option& option) {
  std::string text = option.repeatable ? "*" : "";
  if (!option.positional) {
    text += fmt::format("--{}{}[{}]", option.name, option.value.empty() ? "" : "=",
                        zsh_escaped(option.help));
  }
  if (!option.value.empty()) {
    const Values values = values_of(option);
    text += fmt::format(":{}:{{$offer {}{}}}", zsh_escaped(option.value), values.list,
                        values.files ? " files" : "");
  }
  return zsh_quoted(text);
}

std::string zsh_options_arm(const cli::Usage::Command& context) {
  std::string arm = fmt::format("    '{}') specifications=(\n", context.name);
  for (const cli::Option& option : context.options) {
    arm += fmt::format("      {}\n", zsh_specification(option));
  }
  return arm + "    ) ;;\n";
}

}  // namespace

Fillings zsh_fillings(const cli::Usage& usage) {
  Fillings fillings{{"WORDS", word_list_arms(usage)}, {"COMMANDS", ""}};
  for (const cli::Usage::Command& command : usage.commands) {
    fillings["COMMANDS"] += "    " + zsh_quoted(command.name + ":" + command.summary) + "\n";
  }
  for (const cli::Usage::Command& context : contexts_of(usage)) {
    fillings["OPTIONS"] += zsh_options_arm(context);
  }
  return fillings;
}

}  // namespace cataclysm::packaging
