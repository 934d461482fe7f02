#include "formats/json/parse.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "formats/json/encoding.hpp"
#include "formats/json/relax.hpp"

namespace cataclysm::json {
namespace {

/// Counts the lines that the parser has passed, which its SAX interface does not tell.
class LineCountingIterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  LineCountingIterator(const char* at, int& line) : at_(at), line_(&line) {}

  reference operator*() const { return *at_; }
  bool operator==(const LineCountingIterator& other) const { return at_ == other.at_; }

  // A break counts only once the next character is read, as a number is ended by looking ahead.
  LineCountingIterator& operator++() {
    *line_ += after_break_ ? 1 : 0;
    after_break_ = *at_ == '\n';
    ++at_;
    return *this;
  }

 private:
  const char* at_;
  int* line_;
  bool after_break_ = false;
};

/// nlohmann's message, without the prefix that names its own exception and position.
std::string reason_in(const std::string& message) {
  const std::size_t dash = message.find(" - ");
  const std::size_t start = dash == std::string::npos ? message.find("] ") + 2 : dash + 3;
  constexpr std::size_t longest_reason = 160;
  return message.substr(start, longest_reason);
}

class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
 public:
  TreeBuilder(std::string_view source, Report& report)
      : source_(std::make_shared<const std::string>(source)), report_(report) {}

  Node build(const std::string& text) {
    nlohmann::json::sax_parse(LineCountingIterator(text.data(), line_),
                              LineCountingIterator(text.data() + text.size(), line_), this);
    return std::move(root_);
  }

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(Node::of_flag(value)); }
  bool number_integer(number_integer_t value) override { return add(Node::of_number(value)); }
  bool number_unsigned(number_unsigned_t value) override {
    return add(Node::of_digits(std::to_string(value)));
  }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    // The parser hands over the digits with the C locale's decimal point put in.
    std::string digits = text;
    const std::size_t point = digits.find_first_not_of("0123456789+-eE");
    if (point != std::string::npos) {
      digits[point] = '.';
    }
    return add(Node::of_digits(std::move(digits)));
  }
  bool string(string_t& text) override { return add(Node::of_text(text)); }
  bool binary(binary_t& /*value*/) override { return false; }

  bool start_object(std::size_t /*size*/) override { return open(Node::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Node::list()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (open_.back().children.size() >= max_keys_in_object) {
      give_up(fmt::format("an object has more than {} keys", max_keys_in_object));
    }
    key_ = name;
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    give_up("not valid JSON: " + reason_in(error.what()));
  }

 private:
  Node placed(Node node) {
    if (++values_ > max_values) {
      give_up(fmt::format("holds more than {} values", max_values));
    }
    node.key = std::exchange(key_, "");
    node.source = source_;
    node.line = line_;
    return node;
  }

  bool add(Node node) { return attach(placed(std::move(node))); }

  bool open(Node container) {
    if (open_.size() == max_depth) {
      give_up(fmt::format("nested more than {} levels deep", max_depth));
    }
    open_.push_back(placed(std::move(container)));
    return true;
  }

  bool close() {
    Node finished = std::move(open_.back());
    open_.pop_back();
    return attach(std::move(finished));
  }

  bool attach(Node node) {
    if (open_.empty()) {
      root_ = std::move(node);
    } else if (const Node* first = open_.back().find(node.key)) {
      report_.fault(
          node, join_path(open_path(), node.key),
          fmt::format("given twice, first on line {}; a key may appear only once", first->line));
    } else {
      open_.back().children.push_back(std::move(node));
    }
    return true;
  }

  std::string open_path() const {
    std::string path;
    for (std::size_t depth = 1; depth < open_.size(); ++depth) {
      const Node& parent = open_[depth - 1];
      path = parent.kind == Kind::list ? fmt::format("{}[{}]", path, parent.children.size())
                                       : join_path(path, open_[depth].key);
    }
    return path;
  }

  [[noreturn]] void give_up(std::string message) const {
    const std::string key = key_.empty() ? "" : ": " + join_path(open_path(), key_);
    throw InputError(fmt::format("{}:{}{}", *source_, line_, key), std::move(message));
  }

  std::shared_ptr<const std::string> source_;
  Report& report_;
  int line_ = 1;
  std::size_t values_ = 0;
  std::string key_;
  std::vector<Node> open_;
  Node root_;
};

}  // namespace

Node parse(std::string_view bytes, std::string_view source, Report& report) {
  const std::string text = to_strict_json(decode_text(bytes));
  if (trimmed(text).empty()) {
    throw InputError(std::string(source), "is empty; expected a JSON object");
  }
  // The parser would take a zero byte for the end of the file.
  if (text.find('\0') != std::string::npos) {
    throw InputError(std::string(source), "is not text: it holds zero bytes");
  }
  return TreeBuilder(source, report).build(text);
}

}  // namespace cataclysm::json
