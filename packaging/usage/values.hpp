#pragma once

#include <map>
#include <string>
#include <vector>

#include "usage.hpp"

namespace cataclysm::packaging {

/// What a shell offers as an option's value.
struct Values {
  /// The name of one of `word_lists`, or "none".
  std::string list;
  bool files = false;
};

Values values_of(const cli::Option& option);

/// The lists that a program's options use. A word that ends in "=" awaits more.
std::map<std::string, std::vector<std::string>> word_lists(const cli::Usage& usage);

/// The arms of a `case` in bash or zsh, each of which prints a list.
std::string word_list_arms(const cli::Usage& usage);

/// Each command, after one without a name that has the program's own options.
std::vector<cli::Usage::Command> contexts_of(const cli::Usage& usage);

}  // namespace cataclysm::packaging
