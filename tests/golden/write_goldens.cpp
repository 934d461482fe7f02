#include <optional>

#include <fmt/core.h>

#include "cataclysm/files.hpp"

#include "golden/seeds.hpp"
#include "golden/transcript.hpp"
#include "program.hpp"

namespace cataclysm::golden {
namespace {

void rewrite(const std::filesystem::path& path, const std::string& text) {
  const std::string before = std::filesystem::exists(path) ? read_file(path, largest_file) : "";
  const std::optional<std::string> difference = first_difference(before, text);
  cli::print(fmt::format("{}/{}: {}{}\n", path.parent_path().filename().string(),
                         path.filename().string(), before == text ? "unchanged" : "rewritten",
                         difference && !before.empty() ? " from " + *difference : ""));
  write_file(path, text);
}

cli::Exit write_all(const std::vector<std::string>& /*arguments*/) {
  for (const GoldenSeed& seed : golden_seeds()) {
    rewrite(seed.path(), seed.transcript());
  }
  for (const Endings& endings : golden_endings()) {
    rewrite(endings.path(), endings.text());
  }
  return cli::Exit::success;
}

}  // namespace
}  // namespace cataclysm::golden

int main(int argc, char** argv) {
  return cataclysm::cli::run_program(argc, argv, cataclysm::golden::write_all);
}
