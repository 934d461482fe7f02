#include "formats/json/node.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include <nlohmann/json.hpp>

namespace cataclysm::json {
namespace {

constexpr std::size_t indent_width = 2;

template <class N>
N* find_in(N& node, std::string_view name) {
  const auto found = std::find_if(node.children.begin(), node.children.end(),
                                  [name](const Node& child) { return child.key == name; });
  return node.kind != Kind::object || found == node.children.end() ? nullptr : &*found;
}

std::string string_literal(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool is_container(const Node& node) {
  return node.kind == Kind::list || node.kind == Kind::object;
}

template <class WriteChild>
void write_children(std::string& out, const Node& node, std::string_view gap,
                    WriteChild write_child) {
  for (const Node& child : node.children) {
    out += &child == node.children.data() ? "" : gap;
    out += node.kind == Kind::object ? string_literal(child.key) + ": " : "";
    write_child(child);
  }
}

void write_line(std::string& out, const Node& node) {
  if (is_container(node)) {
    out += node.kind == Kind::object ? '{' : '[';
    write_children(out, node, ", ", [&out](const Node& child) { write_line(out, child); });
    out += node.kind == Kind::object ? '}' : ']';
  } else if (node.kind == Kind::text) {
    out += string_literal(node.text);
  } else {
    out += node.kind == Kind::null ? "null" : node.text;
  }
}

void write_indented(std::string& out, const Node& node, std::size_t indent) {
  if (std::none_of(node.children.begin(), node.children.end(), is_container)) {
    write_line(out, node);
    return;
  }
  const std::string inner = "\n" + std::string(indent + indent_width, ' ');
  out += (node.kind == Kind::object ? "{" : "[") + inner;
  write_children(out, node, "," + inner,
                 [&](const Node& child) { write_indented(out, child, indent + indent_width); });
  out += "\n" + std::string(indent, ' ') + (node.kind == Kind::object ? "}" : "]");
}

}  // namespace

Node Node::of_text(std::string_view text) {
  return {.kind = Kind::text, .text = std::string(text)};
}

Node Node::of_digits(std::string digits) {
  return {.kind = Kind::number, .text = std::move(digits)};
}

Node Node::of_number(std::int64_t number) {
  return of_digits(std::to_string(number));
}

Node Node::of_flag(bool flag) {
  return {.kind = Kind::flag, .text = flag ? "true" : "false"};
}

const Node* Node::find(std::string_view name) const {
  return find_in(*this, name);
}

Node* Node::find(std::string_view name) {
  return find_in(*this, name);
}

Node& Node::add(std::string_view name, Node value) {
  value.key = name;
  return children.emplace_back(std::move(value));
}

void merge(Node& base, Node top) {
  if (base.kind != Kind::object || top.kind != Kind::object) {
    base = std::move(top);
    return;
  }
  // A fault in a whole object is most likely in the last place that touched it.
  base.source = top.source;
  base.line = top.line;
  for (Node& child : top.children) {
    if (Node* existing = base.find(child.key)) {
      merge(*existing, std::move(child));
    } else {
      base.children.push_back(std::move(child));
    }
  }
}

std::string to_text(const Node& node) {
  std::string text;
  write_indented(text, node, 0);
  return text + "\n";
}

std::string to_line(const Node& node) {
  std::string line;
  write_line(line, node);
  return line;
}

}  // namespace cataclysm::json
