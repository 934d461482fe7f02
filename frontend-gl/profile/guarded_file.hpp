#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

// Writing that never destroys a file which the game could not read: it may be from a newer
// version, or mendable by hand. Each function throws WriteError.

namespace cataclysm::profile {

/// Throws InputError for a file that cannot be read whole.
using FileCheck = std::function<void(const std::filesystem::path&)>;

/// Makes the folder if need be, and writes the file whole or not at all.
void write_in_folder(const std::filesystem::path& path, std::string_view text);

/// The same, but first renames a file that fails `check` to PATH.kept-1, or the next free number.
void write_guarded(const std::filesystem::path& path, std::string_view text,
                   const FileCheck& check);
void remove_guarded(const std::filesystem::path& path, const FileCheck& check);

/// False only if there is certainly nothing at `path`.
bool may_exist(const std::filesystem::path& path);

}  // namespace cataclysm::profile
