#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include <fmt/core.h>

#include "golden/course.hpp"
#include "golden/transcript.hpp"
#include "support/text.hpp"

namespace cataclysm::golden {
namespace {

constexpr std::string_view tick_mark = "tick ";
constexpr std::string_view equals = " = ";

struct Line {
  std::int64_t tick = 0;
  std::string text;

  bool operator==(const Line&) const = default;

  /// Empty for an event or a hash.
  std::string field() const {
    const bool is_field = !text.starts_with("> ") && !text.starts_with("hash ");
    return is_field ? text.substr(0, text.find(equals)) : "";
  }
};

using Lines = std::vector<Line>;

Lines parse(const std::string& transcript) {
  Lines lines;
  std::int64_t tick = 0;
  for (const std::string& text : support::lines_of(transcript)) {
    if (text.starts_with(tick_mark)) {
      tick = std::stoll(text.substr(tick_mark.size()));
    } else if (text.starts_with("  ")) {
      lines.push_back({tick, text.substr(2)});
    }
  }
  return lines;
}

std::string value_at(const Lines& lines, const std::string& field, std::int64_t tick) {
  Course course;
  for (const Line& line : lines) {
    if (line.tick <= tick && line.field() == field) {
      course = Course::parse(line.tick, line.text.substr(field.size() + equals.size()));
    }
  }
  return course.value_at(tick);
}

/// Only a field that one of the two lists under `tick` can differ at it, or begin to after it.
std::optional<std::string> differing_field(const Lines& golden, const Lines& actual,
                                           std::int64_t tick, std::int64_t at) {
  for (const Lines* lines : {&golden, &actual}) {
    for (const Line& line : *lines) {
      if (line.tick != tick || line.field().empty()) {
        continue;
      }
      const std::string was = value_at(golden, line.field(), at);
      const std::string is = value_at(actual, line.field(), at);
      if (was != is) {
        return fmt::format("tick {}: {} is {}, but the golden has {}", at, line.field(), is, was);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> first_difference(const std::string& golden, const std::string& actual) {
  const Line the_end{std::numeric_limits<std::int64_t>::max(), "> (the end)"};
  Lines a = parse(golden);
  Lines b = parse(actual);
  a.push_back(the_end);
  b.push_back(the_end);
  const auto [was, is] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
  if (was == a.end()) {
    return std::nullopt;
  }

  const std::int64_t tick = std::min(was->tick, is->tick);
  for (const std::int64_t at : {tick, tick + 1}) {
    if (std::optional<std::string> found = differing_field(a, b, tick, at)) {
      return found;
    }
  }
  return fmt::format(R"(tick {}: the run has "{}", but the golden has "{}")", tick, is->text,
                     was->text);
}

}  // namespace cataclysm::golden
