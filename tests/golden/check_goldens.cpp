// Plays every golden seed, and says whether this build gives what the files hold.

#include <exception>
#include <iostream>

#include "cataclysm/files.hpp"

#include "golden/seeds.hpp"
#include "golden/transcript.hpp"
#include "model/crowd.hpp"

namespace cataclysm::golden {
namespace {

bool holds(const std::filesystem::path& path, const std::string& text) {
  const std::string stored = read_file(path, largest_file);
  if (stored != text) {
    std::cerr << path.string() << ": " << first_difference(stored, text).value_or("differs")
              << "\n";
  }
  return stored == text;
}

bool all_hold() {
  std::size_t same = 0;
  for (const GoldenSeed& seed : golden_seeds()) {
    same += holds(seed.path(), seed.transcript()) ? 1U : 0U;
  }
  for (const Endings& endings : golden_endings()) {
    same += holds(endings.path(), endings.text()) ? 1U : 0U;
  }
  const std::size_t files = golden_seeds().size() + golden_endings().size();
  std::cout << same << " of " << files << " golden files hold, with " << model::crowd.instructions
            << "\n";
  return same == files;
}

}  // namespace
}  // namespace cataclysm::golden

int main() {
  try {
    return cataclysm::golden::all_hold() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << "\n";
    return 2;
  }
}
