#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/errors.hpp"
#include "cataclysm/policy.hpp"

namespace cataclysm {

/// Loads a built-in policy or a file of priority lists. Adds to `notes` each number that had to be
/// rounded. Throws InputError with every fault.
SharedPolicy load_policy(std::string_view name_or_path, std::vector<Diagnostic>* notes = nullptr);

SharedPolicy parse_policy(std::string_view text, std::string_view source = "policy",
                          std::vector<Diagnostic>* notes = nullptr);

std::vector<std::string> built_in_policies();

/// A name that a policy's conditions can use.
struct FactDescription {
  std::string_view name;
  std::string_view meaning;
};

std::vector<FactDescription> policy_facts();

}  // namespace cataclysm
