#include "formats/sources.hpp"

#include <system_error>

#include <fmt/format.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/files.hpp"
#include "cataclysm/spelling.hpp"

#include "core/text.hpp"

namespace cataclysm::formats {

std::vector<std::string> names_of(std::span<const EmbeddedFile> built_ins) {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : built_ins) {
    names.emplace_back(file.name.substr(0, file.name.rfind('.')));
  }
  return names;
}

Source open_source(std::string_view what, std::string_view name_or_path,
                   std::span<const EmbeddedFile> built_ins, const std::filesystem::path& folder) {
  std::vector<std::string> names = names_of(built_ins);
  if (const std::optional<std::string> name = match_name(name_or_path, names)) {
    return {*name, std::string(content_of(built_ins, *name + ".json")), true};
  }

  const std::filesystem::path path = folder / name_or_path;
  std::error_code ignored;
  if (std::filesystem::exists(path, ignored) ||
      name_or_path.find_first_of("/.") != std::string::npos) {
    return {path.string(), read_file(path, max_source_bytes)};
  }
  const std::string listed = fmt::format("{}", fmt::join(names, ", "));
  if (std::filesystem::exists(path.string() + ".json", ignored)) {
    names.push_back(std::string(name_or_path) + ".json");
  }
  throw InputError("", fmt::format("{} (give a file, or one of: {})",
                                   unknown(what, name_or_path, names), listed));
}

}  // namespace cataclysm::formats
