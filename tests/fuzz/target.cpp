#include "fuzz/target.hpp"

#include <utility>

namespace cataclysm::fuzz {

void Target::try_input(std::string_view input) const {
  const std::optional<Edits> edits = parse_edits(input, originals);
  if (!edits) {
    try_file(input);
  } else if (try_document) {
    try_document(*edits->original, edited_document(*edits));
  } else {
    try_file(json::to_line(edited_document(*edits)));
  }
}

std::optional<Target> target_named(std::string_view name) {
  if (name == "rules") {
    return rules_target();
  }
  if (name == "policies") {
    return policy_target();
  }
  if (name == "saves") {
    return save_target();
  }
  return name == "replays" ? std::optional(replay_target()) : std::nullopt;
}

Original original_of(std::string name, std::string_view text) {
  return {std::move(name), parse_json(text).value()};
}

bool extends_a_path(std::string_view text) {
  const std::optional<json::Node> document = parse_json(text);
  const json::Node* const parent = document ? document->find("extends") : nullptr;
  return parent != nullptr && parent->text.find('/') != std::string::npos;
}

}  // namespace cataclysm::fuzz
