#include "commands/commands.hpp"
#include "template.hpp"

int main(int argc, char** argv) {
  using namespace cataclysm;
  return cli::run_program(argc, argv, [](const std::vector<std::string>& arguments) {
    return packaging::fill_template(sim::usage(), arguments);
  });
}
