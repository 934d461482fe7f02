#include "formats/json/relax.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/text.hpp"

namespace cataclysm::json {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::size_t none = std::string_view::npos;

class Rewriter {
 public:
  explicit Rewriter(std::string_view text) : rest_(text) { strict_.reserve(text.size()); }

  std::string run() {
    while (!rest_.empty()) {
      if (const std::size_t length = filler_length(); length > 0) {
        blank(length);
      } else {
        copy_token();
      }
    }
    return std::move(strict_);
  }

 private:
  /// The length of the space or comment that comes next. An unclosed comment is left to the parser.
  std::size_t filler_length() const {
    if (rest_.starts_with("//")) {
      return std::min(rest_.find('\n'), rest_.size());
    }
    if (rest_.starts_with("/*")) {
      const std::size_t close = rest_.find("*/", 2);
      return close == none ? 0 : close + 2;
    }
    if (rest_.starts_with(no_break_space)) {
      return no_break_space.size();
    }
    return is_space(rest_.front()) ? 1 : 0;
  }

  void copy_token() {
    const char first = rest_.front();
    if ((first == '}' || first == ']') && comma_after_value_ != none) {
      strict_[comma_after_value_] = ' ';
    }
    const bool follows_value = std::string_view("{[,:").find(previous_) == none;
    comma_after_value_ = first == ',' && follows_value ? strict_.size() : none;

    if (first == '"') {
      copy(string_length());
    } else if (rest_.starts_with("/*")) {
      copy(rest_.size());
    } else if (const std::size_t length = previous_ == ':' ? decimal_comma_length() : 0) {
      strict_ += '"';
      copy(length);
      strict_ += '"';
    } else {
      copy(1);
    }
    previous_ = first;
  }

  std::size_t string_length() const {
    std::size_t length = 1;
    while (length < rest_.size() && rest_[length] != '"') {
      length += rest_[length] == '\\' ? 2U : 1U;
    }
    return std::min(length + 1, rest_.size());
  }

  /// The length of the number that comes next if it has a comma between digits, or else 0.
  std::size_t decimal_comma_length() const {
    const std::size_t comma = rest_.find_first_not_of("-0123456789");
    if (comma == 0 || comma == none || rest_[comma] != ',') {
      return 0;
    }
    const std::size_t end =
        std::min(rest_.find_first_not_of("0123456789", comma + 1), rest_.size());
    return end > comma + 1 ? end : 0;
  }

  void copy(std::size_t length) {
    strict_ += rest_.substr(0, length);
    rest_.remove_prefix(length);
  }

  void blank(std::size_t length) {
    for (const char c : rest_.substr(0, length)) {
      strict_ += c == '\n' ? '\n' : ' ';
    }
    rest_.remove_prefix(length);
  }

  std::string_view rest_;
  std::string strict_;
  /// The first character of the last token.
  char previous_ = '[';
  /// Where the last token stands in `strict_`, if it was a comma after a value.
  std::size_t comma_after_value_ = none;
};

}  // namespace

std::string to_strict_json(std::string_view text) {
  return Rewriter(text).run();
}

}  // namespace cataclysm::json
