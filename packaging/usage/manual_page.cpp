#include <algorithm>
#include <cstddef>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "template.hpp"

namespace cataclysm::packaging {
namespace {

/// An option that this many commands take is described once, and not under each.
constexpr std::ptrdiff_t commands_that_share = 4;

/// Text that roff prints as it is, even at the start of a line.
std::string roff(std::string text) {
  boost::replace_all(text, "\\", "\\e");
  boost::replace_all(text, "-", "\\-");
  return text.starts_with('.') || text.starts_with('\'') ? "\\&" + text : text;
}

std::string bold_name(const cli::Option& option) {
  return fmt::format("\\fB{}\\fR", roff("--" + option.name));
}

std::string paragraph_on(const cli::Option& option) {
  const std::string value = option.value.empty() ? "" : " \\fI" + roff(option.value) + "\\fR";
  const std::string fallback = option.fallback.empty() ? "" : " (default: " + option.fallback + ")";
  return fmt::format(".TP\n{}{}\n{}.\n", bold_name(option), value, roff(option.help + fallback));
}

std::string paragraphs_on(const cli::Options& options) {
  std::string text;
  for (const cli::Option& option : options) {
    text += paragraph_on(option);
  }
  return text;
}

bool is_among(const cli::Options& options, const cli::Option& option) {
  return std::find(options.begin(), options.end(), option) != options.end();
}

cli::Options shared_options(const std::vector<cli::Usage::Command>& commands) {
  cli::Options shared;
  for (const cli::Usage::Command& command : commands) {
    for (const cli::Option& option : command.options) {
      const auto takes_it = [&option](const auto& other) {
        return is_among(other.options, option);
      };
      const std::ptrdiff_t takers = std::count_if(commands.begin(), commands.end(), takes_it);
      if (takers >= commands_that_share && !is_among(shared, option)) {
        shared.push_back(option);
      }
    }
  }
  return shared;
}

std::string section_on(const std::string& program, const cli::Usage::Command& command,
                       const cli::Options& shared) {
  std::string text =
      fmt::format(".SS \"{}\"\n{}\n", roff(command.name + cli::operands(command.options)),
                  roff(command.summary));
  if (!command.example.empty()) {
    text += fmt::format(".IP\n.EX\n{} {} {}\n.EE\n", roff(program), command.name,
                        roff(command.example));
  }
  std::vector<std::string> shared_names;
  for (const cli::Option& option : command.options) {
    if (is_among(shared, option)) {
      shared_names.push_back(bold_name(option));
    } else if (!option.positional) {
      text += paragraph_on(option);
    }
  }
  return text + fmt::format(".PP\nShared options: {}.\n", fmt::join(shared_names, ", "));
}

}  // namespace

Fillings manual_page_fillings(const cli::Usage& usage) {
  const cli::Options shared = shared_options(usage.commands);
  Fillings fillings{{"OPTIONS", paragraphs_on(usage.options)},
                    {"SHARED_OPTIONS", paragraphs_on(shared)}};
  for (const cli::Usage::Command& command : usage.commands) {
    fillings["COMMANDS"] += section_on(usage.program, command, shared);
  }
  return fillings;
}

}  // namespace cataclysm::packaging
