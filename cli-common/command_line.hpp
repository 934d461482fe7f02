#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cataclysm::cli {

struct Option {
  std::string name;
  /// What help calls its value, such as "FILE". Empty for a switch.
  std::string value;
  std::string help;
  /// Its value when it is not given.
  std::string fallback;
  bool repeatable = false;
  /// Given without its name, as in `replay FILE`.
  bool positional = false;
  /// Values for a shell to offer. They do not restrict it.
  std::vector<std::string> choices;

  friend bool operator==(const Option&, const Option&) = default;
};

using Options = std::vector<Option>;

Options joined(std::initializer_list<Options> groups);

/// Those given without a name, each after a space, as in " FILE...".
std::string operands(const Options& options);

/// The options laid out for --help.
std::string describe(const Options& options);

/// Parsed arguments. Each function throws InputError for a mistake in them.
class CommandLine {
 public:
  CommandLine(const Options& options, const std::vector<std::string>& arguments);

  /// Whether the user gave it.
  bool has(const std::string& name) const { return given_.contains(name); }

  /// The value given, or else the option's fallback.
  std::string text(const std::string& name) const;
  std::optional<std::string> text_if_given(const std::string& name) const;
  std::vector<std::string> texts(const std::string& name) const;
  std::int64_t integer(const std::string& name, std::int64_t low, std::int64_t high) const;

  /// Each option with its value, in the order typed.
  const std::vector<std::pair<Option, std::string>>& given() const { return in_order_; }

 private:
  std::vector<std::pair<Option, std::string>> in_order_;
  std::map<std::string, std::vector<std::string>> given_;
  std::map<std::string, std::string> fallbacks_;
};

/// All of `text` as a whole number, if it is one.
std::optional<std::int64_t> parse_integer(const std::string& text);

}  // namespace cataclysm::cli
