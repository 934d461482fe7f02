#include <fmt/core.h>

#include "cataclysm/policy_file.hpp"

#include "commands/commands.hpp"

namespace cataclysm::sim {
namespace {

cli::Exit execute(const cli::CommandLine& /*line*/) {
  for (const FactDescription& fact : policy_facts()) {
    cli::print(fmt::format("{:<18}{}\n", fact.name, fact.meaning));
  }
  return cli::Exit::success;
}

}  // namespace

Subcommand facts_command() {
  return {"facts", "What can a policy's conditions ask about?", {}, execute};
}

}  // namespace cataclysm::sim
