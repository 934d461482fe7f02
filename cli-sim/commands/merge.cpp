#include <algorithm>

#include "cataclysm/errors.hpp"

#include "commands/commands.hpp"
#include "commands/sharding.hpp"
#include "commands/study_options.hpp"
#include "crews/merger.hpp"
#include "game_options.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

/// A file must not be able to make `merge` write anywhere.
bool only_asks(const std::vector<std::string>& question) {
  const auto delivers = [](const std::string& word) {
    return word.starts_with("--") && is_about_delivery(word.substr(2, word.find('=') - 2));
  };
  return can_be_sharded(question.front()) &&
         std::none_of(question.begin(), question.end(), delivers);
}

/// A fault in the question is about words that the user of `merge` never typed.
cli::Exit ask_again(Merger& merger, const std::vector<std::string>& arguments) {
  try {
    return dispatch_to(merger, arguments);
  } catch (const InputError& error) {
    std::vector<Diagnostic> faults = error.faults();
    if (!merger.has_begun()) {
      faults.push_back(
          {"merge", "asks the shards' question again, with its files at the same paths: " +
                        shell_words(arguments)});
    }
    throw InputError(faults);
  }
}

cli::Exit execute_merge(const cli::CommandLine& line) {
  const std::vector<std::string> paths = line.texts("shards");
  if (paths.empty()) {
    throw InputError("merge", "expected the FILEs that the shards printed");
  }
  cli::refuse_overwriting(line, {"rows", "report"}, {paths.begin(), paths.end()});
  Merger merger(paths);
  const ShardHeading& heading = merger.heading();
  if (!only_asks(heading.question)) {
    throw InputError(paths.front(), "holds a command that no shard could have");
  }

  std::vector<std::string> arguments = heading.question;
  for (const auto& [option, value] : line.given()) {
    if (!option.positional) {
      arguments.insert(arguments.end(), {"--" + option.name, value});
    }
  }
  if (!line.has("format") && !heading.format.empty()) {
    arguments.insert(arguments.end(), {"--format", heading.format});
  }
  return ask_again(merger, arguments);
}

}  // namespace

Subcommand merge_command() {
  const cli::Option shards{
      .name = "shards", .value = "FILE", .repeatable = true, .positional = true};
  return {"merge", "What do these shards add up to?", cli::joined({{shards}, delivery_options()}),
          execute_merge, "part-*.jsonl --report all.html"};
}

}  // namespace cataclysm::sim
