#include <algorithm>

#include <fmt/format.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/spelling.hpp"

#include "commands/commands.hpp"
#include "commands/sharding.hpp"

namespace cataclysm::sim {
namespace {

using Subcommands = std::vector<Subcommand>;

Subcommands all_commands() {
  Subcommands all{run_command(),    compare_command(), sweep_command(),    sensitivity_command(),
                  ablate_command(), tune_command(),    optimise_command(), check_command(),
                  merge_command(),  trace_command(),   replay_command(),   rules_command(),
                  pieces_command(), schema_command(),  facts_command()};
  for (Subcommand& command : all) {
    command.options.push_back({"help", "", "Print this help"});
  }
  return all;
}

std::string overview(const Subcommands& all) {
  std::string text =
      "Plays seeded runs of Cataclysm Tower, to answer questions of balance.\n\n"
      "Usage: cataclysm-sim COMMAND [OPTIONS]\n\n";
  for (const Subcommand& command : all) {
    text += fmt::format("  {:<13}{}\n", command.name, command.question);
  }
  return text +
         "\nTry:  cataclysm-sim ablate --only void_lance --report lance.html\n"
         "cataclysm-sim COMMAND --help lists a command's options.\n";
}

std::string help_for(const Subcommand& command) {
  const std::string example = command.example.empty() ? ""
                                                      : fmt::format("Try:   cataclysm-sim {} {}\n",
                                                                    command.name, command.example);
  return fmt::format("{}\n\nUsage: cataclysm-sim {}{} [OPTIONS]\n{}\n{}", command.question,
                     command.name, cli::operands(command.options), example,
                     cli::describe(command.options));
}

const Subcommand& find_command(const Subcommands& all, const std::string& name) {
  std::vector<std::string> names;
  for (const Subcommand& command : all) {
    if (command.name == name) {
      return command;
    }
    names.push_back(command.name);
  }
  if (name.starts_with('-')) {
    throw InputError(
        "", fmt::format("expected a command before {}: one of {}", name, fmt::join(names, ", ")));
  }
  throw InputError("", fmt::format(R"(unknown command "{}"; did you mean "{}"? (there are: {}))",
                                   name, nearest_name(name, names), fmt::join(names, ", ")));
}

bool takes(const Subcommand& command, const std::string& argument) {
  const std::string name = argument.substr(0, argument.find('='));
  return std::any_of(
      command.options.begin(), command.options.end(),
      [&](const cli::Option& option) { return !option.positional && "--" + option.name == name; });
}

/// For these, the nearest spelling among the command's own options would only mislead.
void refuse_others_options(const Subcommands& all, const Subcommand& command,
                           const std::vector<std::string>& arguments) {
  for (const std::string& argument : arguments) {
    const auto owner = std::find_if(
        all.begin(), all.end(), [&](const Subcommand& other) { return takes(other, argument); });
    if (owner != all.end() && !takes(command, argument)) {
      throw InputError(argument,
                       fmt::format("is an option of {}, not of {}", owner->name, command.name));
    }
  }
}

cli::Exit execute(const Subcommand& command, const cli::CommandLine& line, Crew& crew) {
  if (const auto* study = std::get_if<Subcommand::Study>(&command.execute)) {
    return wants_shard(line) ? play_shard(command.name, *study, line, crew) : (*study)(line, crew);
  }
  return crew.answers() ? std::get<Subcommand::Errand>(command.execute)(line) : cli::Exit::success;
}

}  // namespace

cli::Usage usage() {
  cli::Usage usage{
      .program = "cataclysm-sim",
      .options = {{"version", "", "Print the version"}, {"help", "", "List the commands"}}};
  for (const Subcommand& command : all_commands()) {
    usage.commands.push_back({command.name, command.question, command.options, command.example});
  }
  return usage;
}

cli::Exit dispatch(const std::vector<std::string>& arguments) {
  Threads threads;
  return dispatch_to(threads, arguments);
}

cli::Exit dispatch_to(Crew& crew, const std::vector<std::string>& arguments) {
  const Subcommands all = all_commands();
  if (arguments.empty()) {
    std::fputs(overview(all).c_str(), stderr);
    return cli::Exit::error;
  }
  const std::string& first = arguments.front();
  const std::vector<std::string> rest(arguments.begin() + 1, arguments.end());
  if (first == "--version") {
    cli::print(fmt::format("cataclysm-sim {}\n", cli::version()));
    return cli::Exit::success;
  }
  if (first == "--help" || first == "-h" || first == "help") {
    cli::print(rest.empty() ? overview(all) : help_for(find_command(all, rest.front())));
    return cli::Exit::success;
  }

  const Subcommand& command = find_command(all, first);
  refuse_others_options(all, command, rest);
  const cli::CommandLine line(command.options, rest);
  if (line.has("help")) {
    cli::print(help_for(command));
    return cli::Exit::success;
  }
  return execute(command, line, crew);
}

}  // namespace cataclysm::sim
