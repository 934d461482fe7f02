#include "fuzz/edits.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "formats/json/parse.hpp"

namespace cataclysm::fuzz {
namespace {

/// Takes from `text` all up to the first `separator`, or all of it.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

json::Node* child_at(json::Node& parent, std::string_view step) {
  if (parent.kind != json::Kind::list) {
    return parent.find(step);
  }
  std::size_t index = parent.children.size();
  std::from_chars(step.data(), step.data() + step.size(), index);
  return index < parent.children.size() ? &parent.children[index] : nullptr;
}

void edit_child(json::Node& parent, std::string_view step, const std::string& value) {
  json::Node* const child = child_at(parent, step);
  if (value.empty() && child != nullptr) {
    parent.children.erase(parent.children.begin() + (child - parent.children.data()));
  } else if (std::optional<json::Node> node = parse_json(value)) {
    node->key = parent.kind == json::Kind::object ? step : "";
    if (child != nullptr) {
      *child = std::move(*node);
    } else if (parent.kind == json::Kind::object || parent.kind == json::Kind::list) {
      parent.children.push_back(std::move(*node));
    }
  }
}

void apply_edit(json::Node& document, const Edit& edit) {
  std::string_view path = edit.path;
  for (json::Node* parent = &document; parent != nullptr;) {
    const std::string_view step = take_until(path, '.');
    if (path.empty()) {
      edit_child(*parent, step, edit.value);
      return;
    }
    parent = child_at(*parent, step);
  }
}

}  // namespace

std::optional<json::Node> parse_json(std::string_view text) {
  try {
    json::Report report;
    return json::parse(text, "fuzz.json", report);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::optional<Edits> parse_edits(std::string_view input, std::span<const Original> originals) {
  const std::string_view name = take_until(input, '\n');
  const auto named = std::find_if(originals.begin(), originals.end(),
                                  [name](const Original& other) { return other.name == name; });
  if (named == originals.end()) {
    return std::nullopt;
  }
  Edits edits{.original = &*named};
  while (!input.empty()) {
    std::string_view line = take_until(input, '\n');
    const std::string_view path = take_until(line, '=');
    edits.list.push_back({std::string(path), std::string(line)});
  }
  return edits;
}

std::string to_text(const Edits& edits) {
  std::string text = edits.original->name + "\n";
  for (const Edit& edit : edits.list) {
    text += edit.path + "=" + edit.value + "\n";
  }
  return text;
}

json::Node edited_document(const Edits& edits) {
  json::Node document = edits.original->document;
  for (const Edit& edit : edits.list) {
    apply_edit(document, edit);
  }
  return document;
}

}  // namespace cataclysm::fuzz
