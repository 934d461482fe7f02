#include "reference/generated.hpp"

#include <algorithm>
#include <cstddef>

#include <fmt/core.h>

#include "cataclysm/files.hpp"
#include "cataclysm/rules_file.hpp"

#include "reference/page.hpp"
#include "support/text.hpp"

namespace cataclysm::reference {
namespace {

constexpr std::size_t largest_file = std::size_t{1} << 20U;

}  // namespace

std::vector<Generated> generated_files() {
  const std::filesystem::path root = CATACLYSM_SOURCE_DIR;
  const SharedRules classic = load_rules("classic");
  return {{root / "docs/reference.md", reference_page(*classic)},
          {root / "docs/campaign-reference.md", campaign_page(*load_rules("campaign"))},
          {root / "docs/ascent-reference.md", ascent_page(*load_rules("ascent"))},
          {root / "data/schema/rules.schema.json", rules_schema(*classic)}};
}

std::optional<std::string> first_stale_line(const Generated& file) {
  const std::vector<std::string> wanted = support::lines_of(file.text);
  const std::vector<std::string> found = support::lines_of(
      std::filesystem::exists(file.path) ? read_file(file.path, largest_file) : "");
  const auto [found_line, wanted_line] =
      std::mismatch(found.begin(), found.end(), wanted.begin(), wanted.end());
  if (found_line == found.end() && wanted_line == wanted.end()) {
    return std::nullopt;
  }
  constexpr const char* no_line = "(the end of the file)";
  return fmt::format("{}:{}\n  the file has:   {}\n  the code gives: {}", file.path.string(),
                     found_line - found.begin() + 1,
                     found_line == found.end() ? no_line : *found_line,
                     wanted_line == wanted.end() ? no_line : *wanted_line);
}

}  // namespace cataclysm::reference
