#pragma once

#include <string>

#include "studies/lab.hpp"
#include "studies/question.hpp"

namespace cataclysm::sim {

/// What every answer is told besides its study's result.
struct Inquiry {
  /// The command's name.
  std::string kind;
  Question question;
  /// Those that the study's main result stands on.
  SeedRange seeds;
  Ledger ledger;
  /// The command line that asks it again, and the word that starts the game.
  std::string command;
  std::string client;
};

}  // namespace cataclysm::sim
