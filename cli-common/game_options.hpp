#pragma once

#include <string>
#include <vector>

#include "cataclysm/policy.hpp"
#include "cataclysm/rules.hpp"

#include "command_line.hpp"

// The options that mean the same to the game and to the simulator. Readers tell standard error of
// each figure that will not be used as given.

namespace cataclysm::cli {

/// --rules and --set.
Options rules_options();

/// Throws InputError if an option in `outputs` names the rules file, or one that it extends.
SharedRules read_rules(const CommandLine& line, const std::vector<std::string>& outputs = {});
Seed read_seed(const CommandLine& line);
SharedPolicy read_policy(const CommandLine& line, const std::string& option);

/// Throws InputError if the file that `output` names is one that an option in `inputs` names.
void refuse_overwriting(const CommandLine& line, const std::string& output,
                        const std::vector<std::string>& inputs);

}  // namespace cataclysm::cli
