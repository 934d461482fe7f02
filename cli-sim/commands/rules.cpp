#include <algorithm>

#include <fmt/core.h>

#include "cataclysm/pieces.hpp"
#include "cataclysm/rules_file.hpp"

#include "commands/commands.hpp"
#include "commands/shared_options.hpp"
#include "game_options.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

/// How `figure` stands to Classic's, or nothing if it is the same.
std::string change_in(const Figure& figure, const std::vector<Figure>& classic) {
  const auto original = std::find_if(classic.begin(), classic.end(),
                                     [&](const Figure& other) { return other.key == figure.key; });
  if (original == classic.end()) {
    return "new";
  }
  return original->value == figure.value ? "" : "classic has " + original->value;
}

std::string figures_table(const Rules& rules, Style style) {
  const std::vector<Figure> classic = figures_of(*load_rules("classic"));
  const std::vector<Figure> figures = figures_of(rules);
  std::size_t key_width = 0;
  for (const Figure& figure : figures) {
    key_width = std::max(key_width, figure.key.size());
  }

  constexpr std::string_view columns = "{:<{}}  {:>9}   ";
  std::string text =
      style.faint(fmt::format(columns, "Figure", key_width, "Value") + "Allowed") + "\n";
  for (const Figure& figure : figures) {
    const std::string start = fmt::format(columns, figure.key, key_width, figure.value);
    const std::string allowed = figure.lowest + " to " + figure.highest;
    const std::string change = change_in(figure, classic);
    text += change.empty() ? start + style.faint(allowed)
                           : style.strong(start) + style.faint(fmt::format("{:<16}", allowed)) +
                                 style.accent(change);
    text += "\n";
  }
  for (const Piece& piece : pieces_of(rules)) {
    text += piece.banned ? style.strong(fmt::format("{} is banned", piece.id)) + "\n" : "";
  }
  return text;
}

cli::Exit execute_rules(const cli::CommandLine& line) {
  const Format format = read_format(line);
  const cli::Setup setup(cli::read_recipe(line));
  cli::tell_notes(setup.notes());
  cli::print(format == Format::json ? to_json(setup.rules())
                                    : figures_table(setup.rules(), Style::for_stream(stdout)));
  return cli::Exit::success;
}

}  // namespace

Subcommand rules_command() {
  cli::Options options = cli::rules_options();
  options.push_back(format_option());
  return {"rules", "What are the figures after all overrides, and is my file valid?", options,
          execute_rules};
}

}  // namespace cataclysm::sim
