#include "formats/json/reader.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "cataclysm/decimal.hpp"
#include "cataclysm/fixed.hpp"
#include "cataclysm/spelling.hpp"

namespace cataclysm::json {
namespace {

/// Further than this from a key, a word is unlikely to be a misspelling of it.
constexpr std::size_t typo_distance = 2;
constexpr std::size_t most_suggestions = 8;

std::string describe(const Node& node) {
  constexpr std::size_t longest_number = 40;
  switch (node.kind) {
    case Kind::null:
      return "null";
    case Kind::text:
      return "the text " + in_quotes(node.text);
    case Kind::list:
      return "a list";
    case Kind::object:
      return "an object";
    default:
      return node.text.substr(0, longest_number);
  }
}

/// Help for text that was probably meant as a number.
std::string_view hint_for(const Node& node) {
  if (node.kind != Kind::text) {
    return "";
  }
  if (parse_decimal(node.text, 1)) {
    return " (write it without quotes)";
  }
  std::string with_point = node.text;
  std::replace(with_point.begin(), with_point.end(), ',', '.');
  return parse_decimal(with_point, 1) ? " (write decimals with a point, and no other separator)"
                                      : "";
}

}  // namespace

void Value::fault(std::string message) const {
  report_->fault(*node_, path_, std::move(message));
}

void Value::mismatch(std::string_view expected) const {
  fault(fmt::format("expected {}, got {}", expected, describe(*node_)));
}

std::optional<std::int64_t> Value::raw_number(std::int64_t low, std::int64_t high,
                                              std::int64_t scale) const {
  const bool whole = scale == 1;
  const std::optional<Decimal> number =
      node_->kind == Kind::number ? parse_decimal(node_->text, scale) : std::nullopt;
  if (!number || number->raw < low || number->raw > high || (whole && number->rounded)) {
    fault(fmt::format("expected a {}number from {} to {}, got {}{}", whole ? "whole " : "",
                      decimal_text(low, scale), decimal_text(high, scale), describe(*node_),
                      hint_for(*node_)));
    return std::nullopt;
  }
  if (number->rounded) {
    report_->note(
        *node_, path_,
        fmt::format("{} was rounded to {}, as this figure goes in steps of {}", describe(*node_),
                    decimal_text(number->raw, scale), decimal_text(1, scale)));
  }
  return number->raw;
}

std::optional<bool> Value::flag() const {
  if (node_->kind != Kind::flag) {
    mismatch("true or false");
    return std::nullopt;
  }
  return node_->text == "true";
}

std::optional<std::string> Value::text() const {
  if (node_->kind != Kind::text) {
    mismatch("text in quotes");
    return std::nullopt;
  }
  return node_->text;
}

std::optional<std::size_t> Value::choice(std::string_view what,
                                         std::span<const std::string> names) const {
  const std::optional<std::string> name = text();
  if (!name) {
    return std::nullopt;
  }
  const auto found = std::find(names.begin(), names.end(), match_name(*name, names));
  if (found == names.end()) {
    constexpr std::size_t most_listed = 8;
    const bool are_few = !names.empty() && names.size() <= most_listed;
    fault(unknown(what, *name, names) +
          (are_few ? fmt::format(" (give one of: {})", fmt::join(names, ", ")) : ""));
    return std::nullopt;
  }
  return static_cast<std::size_t>(found - names.begin());
}

std::vector<Value> Value::items() const {
  std::vector<Value> values;
  if (node_->kind != Kind::list) {
    mismatch("a list");
    return values;
  }
  for (const Node& child : node_->children) {
    values.emplace_back(child, fmt::format("{}[{}]", path_, values.size()), *report_);
  }
  return values;
}

std::vector<Value> Value::entries() const {
  std::vector<Value> values;
  if (node_->kind != Kind::object) {
    mismatch("an object");
    return values;
  }
  for (const Node& child : node_->children) {
    values.emplace_back(child, join_path(path_, child.key), *report_);
  }
  std::sort(values.begin(), values.end(),
            [](const Value& a, const Value& b) { return a.node().key < b.node().key; });
  return values;
}

Members::Members(Value object) : object_(std::move(object)) {}

std::optional<Value> Members::optional(std::string_view key) {
  known_.emplace_back(key);
  const Node* const member = object_.node().find(key);
  if (member == nullptr) {
    return std::nullopt;
  }
  return Value(*member, join_path(object_.path(), key), object_.report());
}

std::optional<Value> Members::required(std::string_view key) {
  std::optional<Value> member = optional(key);
  if (!member) {
    missing_.emplace_back(key);
  }
  return member;
}

void Members::finish(std::string_view advice, std::span<const std::string> other_paths) const {
  if (object_.node().kind != Kind::object) {
    object_.mismatch(fmt::format("an object with the keys {}", fmt::join(known_, ", ")));
    return;
  }
  for (const Node& member : object_.node().children) {
    const bool known = std::find(known_.begin(), known_.end(), member.key) != known_.end();
    if (!known && !object_.report().full()) {
      object_.report().fault(member, join_path(object_.path(), member.key),
                             "unknown key; " + advice_for(member.key, other_paths));
    }
  }
  if (!missing_.empty()) {
    object_.fault(fmt::format("lacks {}{}", fmt::join(missing_, ", "), advice));
  }
}

std::string Members::advice_for(const std::string& key,
                                std::span<const std::string> other_paths) const {
  if (const std::size_t dot = key.find('.'); dot != std::string::npos) {
    return fmt::format(R"(in a file, each part of a path is an object: "{}": {{...}})",
                       key.substr(0, dot));
  }
  const std::string nearest = nearest_name(key, known_);
  std::vector<std::string> meant;
  if (edit_distance(key, nearest) > typo_distance) {
    std::copy_if(other_paths.begin(), other_paths.end(), std::back_inserter(meant),
                 [&](const std::string& path) { return path.ends_with("." + key); });
  }
  const auto is_elsewhere = [this](const std::string& path) {
    return !path.starts_with(object_.path());
  };
  if (meant.size() > most_suggestions && !std::all_of(meant.begin(), meant.end(), is_elsewhere)) {
    std::erase_if(meant, is_elsewhere);
  }
  if (meant.size() > most_suggestions) {
    meant.clear();
  }
  if (meant.empty()) {
    meant.push_back(join_path(object_.path(), nearest));
  }
  return fmt::format(R"(did you mean "{}"?)", fmt::join(meant, R"(" or ")"));
}

}  // namespace cataclysm::json
