#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cataclysm {

/// A file that the build compiled into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

/// The content of the file called `name`. Throws std::out_of_range if the build left it out.
inline std::string_view content_of(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) {
      return file.content;
    }
  }
  throw std::out_of_range("no embedded file is called " + std::string(name));
}

}  // namespace cataclysm
