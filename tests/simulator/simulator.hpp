#pragma once

#include <string>

#include "support/process.hpp"

namespace cataclysm::support {

/// The built program with `arguments`.
inline Words simulator(Words arguments) {
  arguments.insert(arguments.begin(), CATACLYSM_SIMULATOR);
  return arguments;
}

inline Finished simulate(const Words& arguments) {
  return run(simulator(arguments));
}

/// Runs a shell's `script`, in which "$0" is the simulator and "$1" is `argument`.
inline Finished in_shell(const std::string& script, const std::string& argument = "") {
  return run({"bash", "-c", script, CATACLYSM_SIMULATOR, argument});
}

}  // namespace cataclysm::support
