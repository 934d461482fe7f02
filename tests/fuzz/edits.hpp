#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json/node.hpp"

// Random bytes hardly ever make a file that a reader accepts. So an input may instead name a sound
// document on its first line, and list changes to it:
//
//     campaign-raid
//     state.campaign.deck.0.rank=3
//     state.raiders.1=
//
// A value is JSON, and none removes the key. An index past the end of a list adds an item.

namespace cataclysm::fuzz {

struct Original {
  std::string name;
  json::Node document;
};

struct Edit {
  std::string path;
  std::string value;
};

struct Edits {
  const Original* original = nullptr;
  std::vector<Edit> list;
};

/// Empty if `text` is not JSON.
std::optional<json::Node> parse_json(std::string_view text);

/// Empty unless the first line names one of `originals`.
std::optional<Edits> parse_edits(std::string_view input, std::span<const Original> originals);
std::string to_text(const Edits& edits);

/// Passes over each edit whose path leads nowhere, or whose value is not JSON.
json::Node edited_document(const Edits& edits);

}  // namespace cataclysm::fuzz
