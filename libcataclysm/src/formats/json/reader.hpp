#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/raw.hpp"
#include "core/text.hpp"
#include "formats/json/node.hpp"
#include "formats/json/report.hpp"

namespace cataclysm::json {

/// A node with its path. Each reader either returns the value or reports why it cannot.
class Value {
 public:
  Value(const Node& node, std::string path, Report& report)
      : node_(&node), path_(std::move(path)), report_(&report) {}

  const Node& node() const { return *node_; }
  const std::string& path() const { return path_; }
  Report& report() const { return *report_; }

  void fault(std::string message) const;
  /// Reports that this is not `expected`, such as "a list".
  void mismatch(std::string_view expected) const;

  /// A fixed-point number is rounded, with a note. A whole number has to be whole.
  template <class T>
  std::optional<T> number(T low, T high) const {
    const std::optional<std::int64_t> raw = raw_number(raw_of(low), raw_of(high), scale_of<T>());
    return raw ? std::optional(from_raw<T>(*raw)) : std::nullopt;
  }

  /// The same, as a count of 1 / `scale`.
  std::optional<std::int64_t> raw_number(std::int64_t low, std::int64_t high,
                                         std::int64_t scale) const;

  std::optional<bool> flag() const;
  std::optional<std::string> text() const;
  /// The index in `names` of this text, in any case. `what` says what they name.
  std::optional<std::size_t> choice(std::string_view what,
                                    std::span<const std::string> names) const;

  template <KeyedEnum Enum>
  std::optional<Enum> choice(std::string_view what) const {
    const std::optional<std::size_t> index = choice(what, keys_of<Enum>());
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  std::vector<Value> items() const;
  /// An object's members in order of name, for when the user chooses the names.
  std::vector<Value> entries() const;

 private:
  const Node* node_;
  std::string path_;
  Report* report_;
};

/// Reads an object whose keys are known, and reports those that are missing or unknown.
class Members {
 public:
  explicit Members(Value object);

  const Value& object() const { return object_; }

  std::optional<Value> optional(std::string_view key);
  std::optional<Value> required(std::string_view key);
  /// Whether a key that was required is not there.
  bool incomplete() const { return !missing_.empty(); }

  /// Call it after asking for every key. `advice` ends the message about missing keys. A key that
  /// is valid only elsewhere, at one of `other_paths`, is pointed there.
  void finish(std::string_view advice = "", std::span<const std::string> other_paths = {}) const;

 private:
  std::string advice_for(const std::string& key, std::span<const std::string> other_paths) const;

  Value object_;
  std::vector<std::string> known_;
  std::vector<std::string> missing_;
};

}  // namespace cataclysm::json
