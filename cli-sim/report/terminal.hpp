#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace cataclysm::sim {

/// Whether `stream` is a terminal that can move its cursor.
bool is_terminal(std::FILE* stream);

/// Colours text, or leaves it plain.
class Style {
 public:
  static Style plain() { return Style(false); }
  /// Coloured on a terminal, unless NO_COLOR is set.
  static Style for_stream(std::FILE* stream);

  std::string strong(std::string_view text) const { return wrap("1", text); }
  std::string faint(std::string_view text) const { return wrap("2", text); }
  std::string accent(std::string_view text) const { return wrap("35", text); }
  std::string good(std::string_view text) const { return wrap("32", text); }
  std::string bad(std::string_view text) const { return wrap("31", text); }
  std::string warning(std::string_view text) const { return wrap("33", text); }

 private:
  explicit Style(bool coloured) : coloured_(coloured) {}
  std::string wrap(std::string_view code, std::string_view text) const;

  bool coloured_;
};

/// "12,345", in any locale.
std::string grouped(std::int64_t count);

/// "1 day" or "2 days".
std::string counted(std::int64_t count, std::string_view noun);

/// A bar of `share` times `width` cells, to an eighth of a cell. Any share above 0 shows.
std::string bar(double share, int width);

/// `word` as a shell must be given it.
std::string shell_word(std::string_view word);
std::string shell_words(const std::vector<std::string>& words);

}  // namespace cataclysm::sim
