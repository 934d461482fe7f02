#pragma once

#include <string>
#include <vector>

#include "command_line.hpp"

namespace cataclysm::cli {

/// All that a program's command line takes. Its manual page and shell completion are made from it.
struct Usage {
  struct Command {
    std::string name;
    std::string summary;
    Options options;
    /// Arguments to try. May be empty.
    std::string example;
  };

  std::string program;
  /// Those that come without a command.
  Options options;
  std::vector<Command> commands;
};

}  // namespace cataclysm::cli
