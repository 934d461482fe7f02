#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/json/reader.hpp"
#include "formats/sources.hpp"

namespace cataclysm::formats {

/// Follows "extends" from a file to its last ancestor, and lays each over its parent.
class Lineage {
 public:
  /// A kind of file that can extend another.
  struct Kind {
    /// Such as "ruleset".
    std::string_view what;
    std::span<const EmbeddedFile> built_ins;
    /// Stands in for a parent that cannot be opened, so that the file's other faults still show.
    std::string_view foster_parent;
  };

  Lineage(const Kind& kind, json::Report& report) : kind_(kind), report_(report) {}

  json::Node resolve(Source source);

  const std::vector<std::filesystem::path>& files() const { return files_; }

 private:
  std::optional<Source> open_parent(const json::Value& extends) const;
  Source foster_parent_of(const json::Node& orphan) const;
  void check_ancestry(const Source& parent) const;

  Kind kind_;
  json::Report& report_;
  std::vector<Source> descendants_;
  std::vector<std::filesystem::path> files_;
};

}  // namespace cataclysm::formats
