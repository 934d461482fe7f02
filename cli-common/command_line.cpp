#include "command_line.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/spelling.hpp"

namespace cataclysm::cli {
namespace {

namespace po = boost::program_options;

constexpr unsigned help_width = 100;

po::options_description to_boost(const Options& options) {
  po::options_description description(help_width);
  for (const Option& option : options) {
    if (option.positional) {
      continue;
    }
    const std::string name = option.name == "help" ? "help,h" : option.name;
    const std::string help = option.fallback.empty()
                                 ? option.help
                                 : fmt::format("{} (default: {})", option.help, option.fallback);
    if (option.value.empty()) {
      description.add_options()(name.c_str(), help.c_str());
    } else {
      description.add_options()(name.c_str(), po::value<std::string>()->value_name(option.value),
                                help.c_str());
    }
  }
  return description;
}

bool takes_assignment(const Options& options, const std::string& word) {
  return std::any_of(options.begin(), options.end(), [&word](const Option& option) {
    return word == "--" + option.name && option.value.find('=') != std::string::npos;
  });
}

/// A shell splits `--set a = 1` into four words. This puts the assignment together again.
std::vector<std::string> join_assignments(const Options& options,
                                          const std::vector<std::string>& arguments) {
  std::vector<std::string> joined;
  for (const std::string& argument : arguments) {
    const bool in_assignment =
        joined.size() >= 2 && takes_assignment(options, joined[joined.size() - 2]);
    const bool continues = in_assignment && !argument.starts_with("--") &&
                           (argument.starts_with('=') || joined.back().ends_with('='));
    if (continues) {
      joined.back() += argument;
    } else {
      joined.push_back(argument);
    }
  }
  return joined;
}

std::vector<po::option> split(const Options& options, const std::vector<std::string>& arguments) {
  // An abbreviation that works today would stop working when an option like it is added.
  constexpr int style =
      po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  const po::options_description description = to_boost(options);
  try {
    po::command_line_parser parser(join_assignments(options, arguments));
    return parser.options(description).style(style).allow_unregistered().run().options;
  } catch (const po::error& error) {
    throw InputError("", error.what());
  }
}

[[noreturn]] void refuse_unknown(const Options& options, const std::string& token) {
  std::vector<std::string> names;
  for (const Option& option : options) {
    if (!option.positional) {
      names.push_back("--" + option.name);
    }
  }
  const std::string typed = token.substr(0, token.find('='));
  throw InputError("", fmt::format("unknown option {}; did you mean {}? (--help lists them all)",
                                   typed, nearest_name(typed, names)));
}

[[noreturn]] void refuse_stray(const Options& options, const std::string& token) {
  std::vector<std::string> meant;
  for (const Option& option : options) {
    if (token.ends_with(".json") && (option.name == "rules" || option.name == "replay")) {
      meant.push_back(fmt::format("--{} {}", option.name, token));
    }
  }
  const std::string guess =
      meant.empty() ? "" : fmt::format("; did you mean {}?", fmt::join(meant, " or "));
  throw InputError(
      "", fmt::format("unexpected argument \"{}\"{} (--help lists the options)", token, guess));
}

const Option& option_for(const Options& options, const po::option& parsed) {
  const bool positional = parsed.position_key >= 0;
  const auto found = std::find_if(options.begin(), options.end(), [&](const Option& option) {
    return positional ? option.positional && (option.repeatable || parsed.position_key == 0)
                      : !option.positional && option.name == parsed.string_key;
  });
  if (found != options.end()) {
    return *found;
  }
  if (!positional) {
    refuse_unknown(options, parsed.original_tokens.front());
  }
  refuse_stray(options, parsed.value.front());
}

}  // namespace

Options joined(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) {
    all.insert(all.end(), group.begin(), group.end());
  }
  return all;
}

std::string operands(const Options& options) {
  std::string text;
  for (const Option& option : options) {
    if (option.positional) {
      text += " " + option.value + (option.repeatable ? "..." : "");
    }
  }
  return text;
}

std::string describe(const Options& options) {
  std::ostringstream text;
  text << to_boost(options);
  return text.str();
}

CommandLine::CommandLine(const Options& options, const std::vector<std::string>& arguments) {
  for (const Option& option : options) {
    fallbacks_[option.name] = option.fallback;
  }
  for (const po::option& parsed : split(options, arguments)) {
    const Option& option = option_for(options, parsed);
    if (has(option.name) && !option.repeatable) {
      throw InputError("--" + option.name, "may be given only once");
    }
    const std::string value = parsed.value.empty() ? "" : parsed.value.front();
    if (!option.value.empty() && (value.empty() || value.starts_with("--"))) {
      throw InputError(option.positional ? "" : "--" + option.name,
                       fmt::format("expected a value ({})", option.value));
    }
    given_[option.name].push_back(value);
    in_order_.emplace_back(option, value);
  }
}

std::string CommandLine::text(const std::string& name) const {
  return text_if_given(name).value_or(fallbacks_.at(name));
}

std::optional<std::string> CommandLine::text_if_given(const std::string& name) const {
  return has(name) ? std::optional(given_.at(name).front()) : std::nullopt;
}

std::vector<std::string> CommandLine::texts(const std::string& name) const {
  return has(name) ? given_.at(name) : std::vector<std::string>();
}

std::int64_t CommandLine::integer(const std::string& name, std::int64_t low,
                                  std::int64_t high) const {
  const std::optional<std::int64_t> number = parse_integer(text(name));
  if (!number || *number < low || *number > high) {
    throw InputError("--" + name, fmt::format("expected a whole number from {} to {}, got \"{}\"",
                                              low, high, text(name)));
  }
  return *number;
}

std::optional<std::int64_t> parse_integer(const std::string& text) {
  const char* const end = text.data() + text.size();
  std::int64_t number = 0;
  const std::from_chars_result result = std::from_chars(text.data(), end, number);
  return result.ec == std::errc() && result.ptr == end ? std::optional(number) : std::nullopt;
}

}  // namespace cataclysm::cli
