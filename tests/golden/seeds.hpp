#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cataclysm/names.hpp"

namespace cataclysm::golden {

struct GoldenSeed {
  std::string name;
  std::string policy;
  Seed seed{};
  std::vector<std::string> overrides;

  std::filesystem::path path() const;
  /// What its file holds if nothing has changed.
  std::string transcript() const;
};

const std::vector<GoldenSeed>& golden_seeds();

/// How many more runs end, a line each: less detail than a transcript, over many more situations.
std::string endings();
std::filesystem::path endings_path();

}  // namespace cataclysm::golden
