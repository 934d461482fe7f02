#include "cataclysm/rules_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "cataclysm/decimal.hpp"

#include "formats/json/parse.hpp"
#include "formats/lineage.hpp"
#include "formats/rules_document.hpp"
#include "formats/rules_review.hpp"
#include "formats/sources.hpp"

namespace cataclysm {
namespace {

namespace fs = std::filesystem;
using formats::Source;

Source open_rules(std::string_view name_or_path) {
  return formats::open_source("ruleset", name_or_path, formats::embedded_rules());
}

formats::Lineage::Kind rulesets() {
  return {"ruleset", formats::embedded_rules(), "classic"};
}

/// What an override's value would be in a file, where text would have quotes.
json::Node parse_value(std::string_view value) {
  if (parse_decimal(value, 1)) {
    return json::Node::of_digits(std::string(value));
  }
  const std::string word = lowercase(value);
  if (word == "true" || word == "false") {
    return json::Node::of_flag(word == "true");
  }
  return json::Node::of_text(value);
}

/// "a.b=1" as the document {"a": {"b": 1}}.
std::optional<json::Node> parse_override(std::string_view text, json::Report& report) {
  const std::size_t equals = text.rfind('=');
  const std::string key = overridden_key(text);
  std::string_view path = key;
  const auto depth = static_cast<std::size_t>(std::count(path.begin(), path.end(), '.'));
  if (equals == std::string_view::npos || path.empty() || depth >= json::max_depth ||
      path == "extends" || path == "description" || path == "$schema") {
    report.fault({"--set " + in_quotes(text),
                  "expected a figure and its value, as in spells.ember_bolt.damage=30"});
    return std::nullopt;
  }

  const auto source = std::make_shared<const std::string>("--set");
  json::Node node = parse_value(trimmed(text.substr(equals + 1)));
  node.source = source;
  for (std::size_t level = 0; level <= depth; ++level) {
    const std::size_t dot = path.rfind('.');
    json::Node parent{.kind = json::Kind::object, .source = source};
    parent.add(path.substr(dot + 1), std::move(node));
    node = std::move(parent);
    path = path.substr(0, dot);
  }
  return node;
}

SharedRules rules_from(json::Node document, const std::vector<std::string>& overrides,
                       json::Report& report, std::vector<Diagnostic>* notes) {
  for (const std::string& text : overrides) {
    std::optional<json::Node> change = parse_override(text, report);
    if (change && document.kind == json::Kind::object) {
      // What the whole document lacks is the file's fault, not the override's.
      change->source = document.source;
      change->line = document.line;
      json::merge(document, std::move(*change));
    }
  }
  auto rules = std::make_shared<const Rules>(formats::read_rules({document, "", report}));
  report.raise();
  formats::check_piece_ids(*rules);
  report.pass_notes_to(notes);
  if (notes != nullptr) {
    formats::note_oddities(*rules, *notes);
  }
  return rules;
}

}  // namespace

SharedRules load_rules(std::string_view name_or_path, const std::vector<std::string>& overrides,
                       std::vector<Diagnostic>* notes, std::vector<fs::path>* files) {
  json::Report report;
  formats::Lineage lineage(rulesets(), report);
  json::Node document = lineage.resolve(open_rules(name_or_path));
  if (files != nullptr) {
    *files = lineage.files();
  }
  return rules_from(std::move(document), overrides, report, notes);
}

SharedRules parse_rules(std::string_view text, std::string_view source,
                        std::vector<Diagnostic>* notes) {
  json::Report report;
  json::Node document =
      formats::Lineage(rulesets(), report).resolve({std::string(source), std::string(text)});
  return rules_from(std::move(document), {}, report, notes);
}

SharedRules with_overrides(const Rules& rules, const std::vector<std::string>& overrides,
                           std::vector<Diagnostic>* notes) {
  json::Report report;
  return rules_from(formats::write_rules(rules), overrides, report, notes);
}

std::string overridden_key(std::string_view override_text) {
  return std::string(trimmed(override_text.substr(0, override_text.rfind('='))));
}

std::vector<std::string> built_in_rules() {
  return formats::names_of(formats::embedded_rules());
}

}  // namespace cataclysm
