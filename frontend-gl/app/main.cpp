#include <cstdlib>
#include <utility>

#include "app/programs.hpp"
#include "program.hpp"

namespace cataclysm::app {
namespace {

cli::Exit run(const std::vector<std::string>& arguments) {
  std::optional<Options> options = read_options(arguments);
  if (!options) {
    return cli::Exit::success;
  }
  const bool picture = options->screenshot.has_value();
  profile::Profile profile(profile::xdg_folders([](const char* name) { return std::getenv(name); }),
                           picture ? profile::Access::read_only : profile::Access::read_write);
  if (picture) {
    take_screenshot(std::move(*options), profile);
  } else {
    play(std::move(*options), profile);
  }
  return cli::Exit::success;
}

}  // namespace
}  // namespace cataclysm::app

int main(int argc, char** argv) {
  return cataclysm::cli::run_program(argc, argv, cataclysm::app::run);
}
