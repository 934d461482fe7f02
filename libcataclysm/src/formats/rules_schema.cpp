#include <cstddef>
#include <cstdint>
#include <map>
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

bool is_object(const Outline& outline) {
  return outline.kind == Outline::Kind::section || outline.kind == Outline::Kind::named;
}

/// Null drops what a file inherits.
Node or_null(Node schema) {
  Node type = Node::object();
  type.add("type", list_of({"object", "null"}));
  json::merge(schema, std::move(type));
  return schema;
}

Node leaf_schema(const Outline& leaf, Origin origin) {
  const Figure& about = leaf.about;
  if (leaf.kind == Outline::Kind::figure) {
    Node schema = figure_schema(about);
    if (origin == Origin::base || leaf.optional) {
      schema.add("default", Node::of_digits(about.value));
    }
    return schema;
  }
  if (leaf.kind == Outline::Kind::flag) {
    Node schema = described("boolean", about.meaning);
    schema.add("default", Node::of_flag(about.value == "true"));
    return schema;
  }
  if (leaf.kind == Outline::Kind::list) {
    Node schema = described("array", about.meaning);
    schema.add("items", figure_schema(about));
    return schema;
  }
  Node schema = described("string", about.meaning);
  if (!leaf.names.empty()) {
    schema.add(leaf.kind == Outline::Kind::choice ? "enum" : "examples", list_of(leaf.names));
  }
  return schema;
}

/// Says what may be given. It requires nothing, as a file that extends another gives only what
/// differs.
class Describer {
 public:
  Node schema_of(const Outline& outline, Origin origin) {
    if (!is_object(outline)) {
      return leaf_schema(outline, origin);
    }
    if (outline.absent) {
      return defined(outline.name, or_null(object_schema(outline, Origin::added)));
    }
    Node schema = object_schema(outline, origin);
    return outline.sparse ? or_null(std::move(schema)) : schema;
  }

  Node take_definitions() { return std::move(definitions_); }

 private:
  Node object_schema(const Outline& object, Origin origin) {
    const bool is_named = object.kind == Outline::Kind::named;
    const auto member_schema = [&](const Outline& member, Origin from) {
      Node schema = schema_of(member, from);
      return is_named && is_object(member) ? or_null(std::move(schema)) : schema;
    };
    Node schema = described("object", object.about.meaning);
    Node& properties = schema.add("properties", Node::object());
    for (const Outline& member : object.members) {
      properties.add(member.name, member_schema(member, origin));
    }
    if (!is_named) {
      schema.add("additionalProperties", Node::of_flag(false));
      return schema;
    }
    schema.add("additionalProperties", member_schema(object.blank.front(), Origin::added));
    schema.add("propertyNames", name_schema());
    schema.add("maxProperties", count_node(model::max_kinds));
    return schema;
  }

  /// Every piece may have every trigger, and each of those most effects, so each is written once.
  Node defined(const std::string& key, Node schema) {
    const auto [known, is_new] = names_.try_emplace(json::to_line(schema), key);
    if (is_new) {
      for (int variant = 2; definitions_.find(known->second) != nullptr; ++variant) {
        known->second = fmt::format("{}_{}", key, variant);
      }
      definitions_.add(known->second, std::move(schema));
    }
    Node reference = Node::object();
    reference.add("$ref", Node::of_text("#/definitions/" + known->second));
    return reference;
  }

  Node definitions_ = Node::object();
  /// Of each definition, by its text.
  std::map<std::string, std::string> names_;
};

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
    if (is_object(member) && !member.sparse) {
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
  const Outline outline = formats::outline_of(base, formats::Absent::shown);
  Describer describer;
  Node schema = Node::object();
  schema.add("$schema", Node::of_text("http://json-schema.org/draft-07/schema#"));
  schema.add("title", Node::of_text("Cataclysm Tower rules"));
  schema.add("properties", file_properties());
  json::merge(schema, describer.schema_of(outline, Origin::base));
  schema.add("if", Node::object()).add("required", list_of({"extends"}));
  schema.add("else", requirements_of(outline));
  schema.add("definitions", describer.take_definitions());
  return json::to_text(schema);
}

}  // namespace cataclysm
