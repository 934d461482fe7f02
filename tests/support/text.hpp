#pragma once

#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/errors.hpp"

namespace cataclysm::support {

inline std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line);
  }
  return lines;
}

/// Replaces the first `old_text`, which must be there.
inline std::string replaced(std::string text, std::string_view old_text,
                            std::string_view new_text) {
  const std::size_t at = text.find(old_text);
  if (at == std::string::npos) {
    throw std::invalid_argument("nothing to replace: " + std::string(old_text));
  }
  return text.replace(at, old_text.size(), new_text);
}

/// The message of the InputError that `action` throws.
template <class Action>
std::string complaint(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

}  // namespace cataclysm::support
