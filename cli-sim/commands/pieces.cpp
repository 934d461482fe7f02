#include <algorithm>

#include <fmt/core.h>

#include "cataclysm/spelling.hpp"

#include "commands/commands.hpp"
#include "commands/shared_options.hpp"
#include "game_options.hpp"
#include "report/answers.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::string_view rules_with_pieces = "campaign";

/// A sentry's id also picks its classes.
void keep_only(Catalogue& catalogue, const std::vector<std::string>& typed) {
  std::vector<std::string> names;
  for (const CatalogueEntry& entry : catalogue) {
    names.insert(names.end(), {entry.id, entry.kind});
  }
  std::vector<std::string> wanted;
  for (const std::string& word : typed) {
    const std::optional<std::string> name = match_name(word, names);
    if (!name) {
      throw InputError("--only", fmt::format(R"(unknown piece or kind "{}"; did you mean "{}"?)",
                                             word, nearest_name(word, names)));
    }
    wanted.push_back(*name);
  }
  std::erase_if(catalogue, [&wanted](const CatalogueEntry& entry) {
    return std::none_of(wanted.begin(), wanted.end(), [&entry](const std::string& name) {
      return entry.kind == name || (entry.id + ".").starts_with(name + ".");
    });
  });
}

cli::Exit execute_pieces(const cli::CommandLine& line) {
  const Format format = read_format(line);
  cli::Recipe recipe = cli::read_recipe(line);
  recipe.rules = line.text("rules");
  const cli::Setup setup(recipe);
  const std::optional<CampaignRules>& campaign = setup.rules().campaign;
  if (!campaign) {
    throw InputError("--rules", cli::mode_name(setup.rules()) +
                                    " has no cards or relics; they belong to --rules campaign");
  }
  cli::tell_notes(setup.notes());
  Catalogue catalogue = catalogue_of(*campaign);
  if (line.has("only")) {
    keep_only(catalogue, line.texts("only"));
  }
  cli::print(format == Format::json ? json_of(catalogue)
                                    : to_table(catalogue, Style::for_stream(stdout)));
  return cli::Exit::success;
}

}  // namespace

Subcommand pieces_command() {
  const cli::Option only{.name = "only",
                         .value = "ID|KIND",
                         .help = "Only this piece, or those of a kind such as relic. Repeatable",
                         .repeatable = true};
  cli::Options options = cli::joined({{only}, cli::rules_options(), {format_option()}});
  for (cli::Option& option : options) {
    option.fallback = option.name == "rules" ? rules_with_pieces : option.fallback;
  }
  return {"pieces", "What does each card, relic and ware of Campaign say?", options, execute_pieces,
          "--only archer --set campaign.cards.archer.pierce=1"};
}

}  // namespace cataclysm::sim
