#include <cstddef>
#include <cstdint>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/rules_file.hpp"

#include "formats/json/node.hpp"
#include "formats/rules_outline.hpp"
#include "formats/rules_ranges.hpp"

namespace cataclysm {
namespace {

using formats::Outline;
using json::Node;

/// No dot, which would split a path, and no control character.
constexpr std::string_view name_pattern = R"(^[^.\x00-\x1f]+$)";

Node count_node(std::size_t count) {
  return Node::of_number(static_cast<std::int64_t>(count));
}

Node list_of(const std::vector<std::string>& texts) {
  Node list = Node::list();
  list.children.reserve(texts.size());
  for (const std::string& text : texts) {
    list.children.push_back(Node::of_text(text));
  }
  return list;
}

Node described(std::string_view type, std::string_view meaning) {
  Node schema = Node::object();
  schema.add("type", Node::of_text(type));
  if (!meaning.empty()) {
    schema.add("description", Node::of_text(fmt::format("{}.", meaning)));
  }
  return schema;
}

/// Editors show only the description, so that repeats the range.
Node figure_schema(const Figure& figure) {
  const std::string meaning =
      fmt::format("{}. From {} to {}{}{}", figure.meaning, figure.lowest, figure.highest,
                  figure.unit.empty() ? "" : " ", figure.unit);
  Node schema = described(figure.step == "1" ? "integer" : "number", meaning);
  schema.add("minimum", Node::of_digits(figure.lowest));
  schema.add("maximum", Node::of_digits(figure.highest));
  return schema;
}

Node name_schema() {
  Node schema = Node::object();
  schema.add("pattern", Node::of_text(name_pattern));
  schema.add("maxLength", count_node(formats::longest_name));
  return schema;
}

/// Whether a key belongs to the base rules, or to an entry that a file would add to them.
enum class Origin : std::uint8_t { base, added };

Node schema_of(const Outline& outline, Origin origin);

Node object_schema(const Outline& object, Origin origin) {
  Node schema = described("object", object.about.meaning);
  Node& properties = schema.add("properties", Node::object());
  for (const Outline& member : object.members) {
    properties.add(member.name, schema_of(member, origin));
  }
  if (object.kind == Outline::Kind::section) {
    schema.add("additionalProperties", Node::of_flag(false));
    return schema;
  }
  schema.add("additionalProperties", schema_of(object.blank.front(), Origin::added));
  schema.add("propertyNames", name_schema());
  schema.add("maxProperties", count_node(model::max_kinds));
  return schema;
}

/// What may be given. It requires nothing, as a file that extends another gives only what differs.
Node schema_of(const Outline& outline, Origin origin) {
  if (outline.kind == Outline::Kind::figure) {
    Node schema = figure_schema(outline.about);
    if (origin == Origin::base || outline.optional) {
      schema.add("default", Node::of_digits(outline.about.value));
    }
    return schema;
  }
  if (outline.kind == Outline::Kind::flag) {
    Node schema = described("boolean", outline.about.meaning);
    schema.add("default", Node::of_flag(outline.about.value == "true"));
    return schema;
  }
  return object_schema(outline, origin);
}

bool is_object(const Outline& outline) {
  return outline.kind == Outline::Kind::section || outline.kind == Outline::Kind::named;
}

/// What must be given in `object` by a file that extends nothing.
Node requirements_of(const Outline& object) {
  Node schema = Node::object();
  if (object.kind == Outline::Kind::named) {
    schema.add("minProperties", count_node(1));
    if (is_object(object.blank.front())) {
      schema.add("additionalProperties", requirements_of(object.blank.front()));
    }
    return schema;
  }
  std::vector<std::string> required;
  Node properties = Node::object();
  for (const Outline& member : object.members) {
    if (!member.optional) {
      required.push_back(member.name);
    }
    if (is_object(member)) {
      properties.add(member.name, requirements_of(member));
    }
  }
  schema.add("required", list_of(required));
  if (!properties.children.empty()) {
    schema.add("properties", std::move(properties));
  }
  return schema;
}

/// The keys that are about the file, and not about the game.
Node file_properties() {
  Node extends = described("string",
                           "A built-in ruleset, or a file relative to this one. Only what differs "
                           "from it need be given");
  extends.add("examples", list_of(built_in_rules()));

  Node properties = Node::object();
  properties.add("$schema", described("string", "Where an editor finds this schema"));
  properties.add("extends", std::move(extends));
  properties.add("description", described("string", "A note for people, which the game ignores"));
  return properties;
}

}  // namespace

std::string rules_schema(const Rules& base) {
  const Outline outline = formats::outline_of(base);
  Node schema = Node::object();
  schema.add("$schema", Node::of_text("http://json-schema.org/draft-07/schema#"));
  schema.add("title", Node::of_text("Cataclysm Tower rules"));
  schema.add("properties", file_properties());
  json::merge(schema, schema_of(outline, Origin::base));
  schema.add("if", Node::object()).add("required", list_of({"extends"}));
  schema.add("else", requirements_of(outline));
  return json::to_text(schema);
}

}  // namespace cataclysm
