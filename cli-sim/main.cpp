#include "commands/commands.hpp"

int main(int argc, char** argv) {
  return cataclysm::cli::run_program(argc, argv, cataclysm::sim::dispatch);
}
