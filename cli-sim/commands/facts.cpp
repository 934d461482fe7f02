#include <fmt/core.h>

#include "cataclysm/policy_file.hpp"

#include "commands/commands.hpp"
#include "setup.hpp"

namespace cataclysm::sim {
namespace {

cli::Exit execute_facts(const cli::CommandLine& line) {
  const cli::Setup setup(cli::Recipe{.rules = line.text("rules")});
  for (const FactDescription& fact :
       setup.rules().is_ascent() ? ascent_policy_facts() : policy_facts()) {
    cli::print(fmt::format("{:<20}{}\n", fact.name, fact.meaning));
  }
  return cli::Exit::success;
}

}  // namespace

Subcommand facts_command() {
  return {"facts",
          "What can a policy's conditions ask about?",
          {{"rules", "NAME|FILE", "Ascent has facts of its own", "classic"}},
          execute_facts};
}

}  // namespace cataclysm::sim
