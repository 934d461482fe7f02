#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cataclysm::json {

enum class Kind : std::uint8_t { null, flag, number, text, list, object };

/// A JSON value. Unlike nlohmann's own, it keeps a number's digits, so that no figure passes
/// through floating point, and it knows where it was written, so that a message can point there.
struct Node {
  Kind kind = Kind::null;
  /// From 1, or 0 if it is not from a file.
  int line = 0;
  /// Its name in the object that holds it.
  std::string key;
  /// Of a text, a number or a flag.
  std::string text;
  std::vector<Node> children;
  std::shared_ptr<const std::string> source;

  static Node object() { return {.kind = Kind::object}; }
  static Node list() { return {.kind = Kind::list}; }
  static Node of_text(std::string_view text);
  static Node of_digits(std::string digits);
  static Node of_number(std::int64_t number);
  static Node of_flag(bool flag);

  const Node* find(std::string_view name) const;
  Node* find(std::string_view name);

  /// Adds a member to an object.
  Node& add(std::string_view name, Node value);
};

/// Lays `top` over `base`: objects merge at any depth, and anything else replaces.
void merge(Node& base, Node top);

/// Laid out for reading, with each innermost object on one line. Ends in a line break.
std::string to_text(const Node& node);
std::string to_line(const Node& node);

}  // namespace cataclysm::json
