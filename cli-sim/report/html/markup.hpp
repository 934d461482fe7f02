#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace cataclysm::sim::html {

/// Well-formed HTML. Text gets in only through `text` and `element`, which escape it.
class Markup {
 public:
  Markup() = default;

  /// For what the program itself wrote, and never for a document's text.
  static Markup trusted(std::string source) { return Markup(std::move(source)); }

  const std::string& source() const { return source_; }
  bool empty() const { return source_.empty(); }

  Markup& operator+=(const Markup& more) {
    source_ += more.source_;
    return *this;
  }
  friend Markup operator+(Markup first, const Markup& second) {
    first += second;
    return first;
  }

 private:
  explicit Markup(std::string source) : source_(std::move(source)) {}

  std::string source_;
};

/// One with an empty value is left out.
struct Attribute {
  std::string_view name;
  std::string_view value;
};

/// Invalid UTF-8 and control characters become U+FFFD.
Markup text(std::string_view plain);

Markup element(std::string_view name, std::initializer_list<Attribute> attributes,
               const Markup& content = {});
Markup element(std::string_view name, const Markup& content);

/// An element of the CSS classes `classes`, or nothing if it would be empty.
Markup part(std::string_view name, std::string_view classes, const Markup& content);

std::size_t count_characters(std::string_view plain);

/// At most `limit` characters, the last being an ellipsis if any were dropped.
std::string shortened(std::string_view plain, std::size_t limit);

}  // namespace cataclysm::sim::html
