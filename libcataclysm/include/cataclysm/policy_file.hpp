#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/errors.hpp"
#include "cataclysm/policy.hpp"

namespace cataclysm {

/// Begins the key of a parameter, wherever the key of a figure can stand.
inline constexpr std::string_view parameter_prefix = "policy.";

/// A policy's named number. Each figure is decimal text, so that none passes through floating
/// point.
struct Parameter {
  std::string name;
  std::string value;
  /// Where to search for a better value. They do not restrict it.
  std::optional<std::string> lowest;
  std::optional<std::string> highest;
  std::optional<std::string> step;
};

/// A file of priority lists, checked and compiled. It is cheap to copy. Each function that takes
/// `notes` adds to them the numbers that it had to round, and throws InputError with every fault.
class PolicyFile {
 public:
  /// A built-in policy or a file.
  /// `files` receives the paths of those that were read, parents included.
  static PolicyFile load(std::string_view name_or_path, std::vector<Diagnostic>* notes = nullptr,
                         std::vector<std::filesystem::path>* files = nullptr);
  static PolicyFile parse(std::string_view text, std::string_view source = "policy",
                          std::vector<Diagnostic>* notes = nullptr);

  /// The same file, with the parameters and rule descriptions of the mode that `rules` are for. A
  /// file that was just loaded has Classic's. Its policy plays every mode either way.
  PolicyFile for_rules(const Rules& rules) const;

  const SharedPolicy& policy() const;
  /// In the file's order.
  const std::vector<Parameter>& parameters() const;

  /// The same lists with other values, each given as in "policy.post=6". Reads no file.
  PolicyFile with_parameters(const std::vector<std::string>& assignments,
                             std::vector<Diagnostic>* notes = nullptr) const;

  /// A file that loads to this policy.
  std::string to_json() const;

 private:
  struct Compiled;

  explicit PolicyFile(Compiled compiled);

  std::shared_ptr<const Compiled> compiled_;
};

/// Short for `PolicyFile::load(...).policy()`.
SharedPolicy load_policy(std::string_view name_or_path, std::vector<Diagnostic>* notes = nullptr);

/// Short for `PolicyFile::parse(...).policy()`.
SharedPolicy parse_policy(std::string_view text, std::string_view source = "policy",
                          std::vector<Diagnostic>* notes = nullptr);

std::vector<std::string> built_in_policies();

/// A name that a policy's conditions can use.
struct FactDescription {
  std::string_view name;
  std::string_view meaning;
  /// Whether it is true or false, rather than a number.
  bool is_condition = false;
};

/// For the lists of Classic and Campaign.
std::vector<FactDescription> policy_facts();
/// For the lists in a policy's `ascent`.
std::vector<FactDescription> ascent_policy_facts();

}  // namespace cataclysm
