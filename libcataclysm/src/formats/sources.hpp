#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/embedded.hpp"

namespace cataclysm::formats {

/// The most that a file written by hand may hold.
inline constexpr std::size_t max_source_bytes = std::size_t{1} << 20U;

/// Rules or a policy, built in or from a file.
struct Source {
  /// A built-in name, or the path as the user gave it.
  std::string name;
  std::string bytes;
  bool built_in = false;
};

/// The built-ins' names: their file names without the ending.
std::vector<std::string> names_of(std::span<const EmbeddedFile> built_ins);

/// A built-in name, in any case, comes before a path, which is relative to `folder`. `what` names
/// the kind of thing for the InputError that is thrown if it is neither.
Source open_source(std::string_view what, std::string_view name_or_path,
                   std::span<const EmbeddedFile> built_ins,
                   const std::filesystem::path& folder = {});

std::span<const EmbeddedFile> embedded_rules();
std::span<const EmbeddedFile> embedded_policies();

}  // namespace cataclysm::formats
