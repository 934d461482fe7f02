#include "report/terminal.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include <fmt/format.h>
#include <unistd.h>

namespace cataclysm::sim {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) == 1 && environment("TERM") != "dumb";
}

Style Style::for_stream(std::FILE* stream) {
  return Style(is_terminal(stream) && environment("NO_COLOR").empty());
}

std::string Style::wrap(std::string_view code, std::string_view text) const {
  return coloured_ && !text.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", code, text)
                                    : std::string(text);
}

std::string grouped(std::int64_t count) {
  return fmt::format("{}", fmt::group_digits(count));
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string bar(double share, int width) {
  constexpr std::array<std::string_view, 8> cells{"▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
  auto eighths = static_cast<std::size_t>(std::ceil(share * width * cells.size()));
  std::string text;
  while (eighths > 0) {
    const std::size_t filled = std::min(eighths, cells.size());
    text += cells[filled - 1];
    eighths -= filled;
  }
  return text;
}

std::string shell_word(std::string_view word) {
  constexpr std::string_view harmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@";
  if (!word.empty() && word.find_first_not_of(harmless) == std::string_view::npos) {
    return std::string(word);
  }
  std::string quoted = "'";
  for (const char c : word) {
    quoted += c == '\'' ? std::string_view("'\\''") : std::string_view(&c, 1);
  }
  return quoted + "'";
}

std::string shell_words(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    line += (line.empty() ? "" : " ") + shell_word(word);
  }
  return line;
}

}  // namespace cataclysm::sim
