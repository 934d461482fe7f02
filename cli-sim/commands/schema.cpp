#include "cataclysm/rules_file.hpp"

#include "commands/commands.hpp"
#include "game_options.hpp"

namespace cataclysm::sim {
namespace {

cli::Exit execute_schema(const cli::CommandLine& line) {
  const cli::Setup setup(cli::read_recipe(line));
  cli::tell_notes(setup.notes());
  cli::print(rules_schema(setup.rules()));
  return cli::Exit::success;
}

}  // namespace

Subcommand schema_command() {
  return {"schema", "What JSON Schema lets my editor complete a rules file?", cli::rules_options(),
          execute_schema, "> rules.schema.json"};
}

}  // namespace cataclysm::sim
