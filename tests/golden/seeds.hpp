#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "cataclysm/names.hpp"

namespace cataclysm::golden {

inline constexpr std::size_t largest_file = std::size_t{1} << 24U;

struct GoldenSeed {
  /// The built-in rules, which also name its folder.
  std::string mode;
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
struct Endings {
  std::string mode;
  std::vector<std::string> policies;
  std::uint32_t seeds = 0;

  std::filesystem::path path() const;
  std::string text() const;
};

const std::vector<Endings>& golden_endings();

}  // namespace cataclysm::golden
