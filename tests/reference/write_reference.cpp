#include <cstdio>
#include <cstdlib>
#include <exception>

#include <fmt/core.h>

#include "cataclysm/files.hpp"

#include "reference/generated.hpp"

namespace cataclysm::reference {
namespace {

void write_all() {
  for (const Generated& file : generated_files()) {
    const bool stale = first_stale_line(file).has_value();
    write_file(file.path, file.text);
    fmt::print("{}: {}\n", file.path.filename().string(), stale ? "rewritten" : "unchanged");
  }
}

}  // namespace
}  // namespace cataclysm::reference

int main() {
  try {
    cataclysm::reference::write_all();
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return EXIT_FAILURE;
  }
}
