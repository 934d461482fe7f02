#include "bots/expression_parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/decimal.hpp"
#include "cataclysm/spelling.hpp"

#include "core/text.hpp"

namespace cataclysm::bots {
namespace {

enum Precedence : std::uint8_t { either, both, negation, comparison, sum, product, sign };

struct Infix {
  std::string_view token;
  Operation operation;
  Precedence precedence;
  Type takes;
  Type gives;
};

constexpr auto infixes = std::to_array<Infix>({
    {"or", Operation::logical_or, either, Type::truth, Type::truth},
    {"and", Operation::logical_and, both, Type::truth, Type::truth},
    {"<", Operation::less, comparison, Type::number, Type::truth},
    {"<=", Operation::less_or_equal, comparison, Type::number, Type::truth},
    {">", Operation::greater, comparison, Type::number, Type::truth},
    {">=", Operation::greater_or_equal, comparison, Type::number, Type::truth},
    {"==", Operation::equal, comparison, Type::number, Type::truth},
    {"!=", Operation::not_equal, comparison, Type::number, Type::truth},
    {"+", Operation::add, sum, Type::number, Type::number},
    {"-", Operation::subtract, sum, Type::number, Type::number},
    {"*", Operation::multiply, product, Type::number, Type::number},
    {"/", Operation::divide, product, Type::number, Type::number},
});

struct Function {
  std::string_view token;
  Operation operation;
  std::size_t arguments;
};

constexpr auto functions = std::to_array<Function>({
    {"abs", Operation::absolute, 1},
    {"min", Operation::minimum, 2},
    {"max", Operation::maximum, 2},
});

template <class Table>
auto find_token(const Table& table, std::string_view token) -> decltype(table.data()) {
  const auto found = std::find_if(table.begin(), table.end(),
                                  [token](const auto& entry) { return entry.token == token; });
  return found == table.end() ? nullptr : &*found;
}

template <class Table>
std::vector<std::string> tokens_of(const Table& table) {
  std::vector<std::string> tokens;
  tokens.reserve(table.size());
  for (const auto& entry : table) {
    tokens.emplace_back(entry.token);
  }
  return tokens;
}

const Fact* find_fact(std::span<const Fact> all, std::string_view name) {
  const auto found =
      std::find_if(all.begin(), all.end(), [name](const Fact& fact) { return fact.name == name; });
  return found == all.end() ? nullptr : &*found;
}

/// A word or a number, a run of signs such as "<=" or of bytes beyond ASCII, or one character.
std::string_view first_token(std::string_view text) {
  using Class = bool (*)(char);
  constexpr std::array<Class, 3> runs{
      [](char c) { return is_name_character(c) || c == '.'; },
      [](char c) { return std::string_view("<>=!&|").find(c) != std::string_view::npos; },
      [](char c) { return static_cast<unsigned char>(c) > '\x7F'; },
  };
  for (const Class belongs : runs) {
    const auto length = std::find_if_not(text.begin(), text.end(), belongs) - text.begin();
    if (length > 0) {
      return text.substr(0, static_cast<std::size_t>(length));
    }
  }
  return text.substr(0, 1);
}

/// The operator that `token` was probably meant to be, or nothing.
std::string_view meant_operator(std::string_view token) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> habits{
      {{"&&", "and"}, {"||", "or"}, {"=", "=="}, {"=<", "<="}, {"=>", ">="}}};
  for (const auto& [habit, meant] : habits) {
    const bool misspelt = is_letter(meant.front()) && edit_distance(lowercase(token), meant) <= 1;
    if (token == habit || (misspelt && token != meant)) {
      return meant;
    }
  }
  return "";
}

std::string operator_hint(std::string_view token) {
  const std::string_view meant = meant_operator(token);
  return meant.empty() ? "" : fmt::format("; did you mean {}?", in_quotes(meant));
}

/// A long quote is cut short, so one of a place far into `text` begins a little before that place.
std::string quote_showing(std::string_view text, std::size_t at) {
  constexpr std::size_t always_shown = 60;
  constexpr std::size_t lead_in = 30;
  return in_quotes(at < always_shown ? std::string(text)
                                     : "..." + std::string(text.substr(at - lead_in)));
}

/// Precedence climbing, which checks types as it goes.
class Parser {
 public:
  Parser(std::string_view text, const Parameters& parameters, std::vector<std::string>& notes,
         Subject subject)
      : text_(text), parameters_(parameters), notes_(notes), subject_(subject) {
    advance();
  }

  Expression parse_whole(Type wanted) {
    Expression whole = parse(either);
    if (!token_.empty()) {
      fail(at_, fmt::format("expected an operator (and or < <= > >= == != + - * /), got {}{}",
                            seen(), operator_hint(token_)));
    }
    return checked(std::move(whole), wanted, 0);
  }

 private:
  Expression parse(int loosest) {
    const std::size_t start = at_;
    Expression left = parse_operand();
    while (const Infix* infix = find_token(infixes, token_)) {
      if (infix->precedence < loosest) {
        break;
      }
      advance();
      Expression joined{.operation = infix->operation, .type = infix->gives};
      joined.operands.push_back(checked(std::move(left), infix->takes, start));
      joined.operands.push_back(parse_as(infix->takes, infix->precedence + 1));
      left = std::move(joined);
    }
    return left;
  }

  Expression parse_as(Type wanted, int loosest) {
    const std::size_t start = at_;
    return checked(parse(loosest), wanted, start);
  }

  Expression parse_operand() {
    if (accept("not")) {
      return parse_prefixed(Operation::logical_not, Type::truth, negation);
    }
    if (accept("-")) {
      return parse_prefixed(Operation::negate, Type::number, sign);
    }
    if (accept("(")) {
      Expression inner = parse(either);
      expect(")");
      return inner;
    }
    if (const Function* function = find_token(functions, token_)) {
      return parse_call(*function);
    }
    Expression leaf = read_leaf();
    advance();
    return leaf;
  }

  Expression parse_prefixed(Operation operation, Type type, Precedence precedence) {
    Expression prefixed{.operation = operation, .type = type};
    prefixed.operands.push_back(parse_as(type, precedence));
    return prefixed;
  }

  Expression parse_call(const Function& function) {
    advance();
    Expression call{.operation = function.operation};
    while (call.operands.size() < function.arguments) {
      expect(call.operands.empty() ? "(" : ",");
      call.operands.push_back(parse_as(Type::number, either));
    }
    expect(")");
    return call;
  }

  Expression read_leaf() const {
    if (const std::optional<Decimal> number = parse_decimal(token_, number_scale)) {
      return {.constant = accepted(*number)};
    }
    if (token_.empty() || !is_name_character(token_.front()) || is_digit(token_.front()) ||
        find_token(infixes, token_) != nullptr) {
      fail(at_, "expected a number or a fact, got " + seen());
    }
    if (token_ == "true" || token_ == "false") {
      return {.type = Type::truth, .constant = token_ == "true" ? 1 : 0};
    }
    if (const auto parameter = parameters_.find(token_); parameter != parameters_.end()) {
      return {.constant = parameter->second};
    }
    for (const std::span<const Fact> facts : known_facts()) {
      if (const Fact* fact = find_fact(facts, token_)) {
        return {.operation = Operation::fact, .type = fact->type, .read = fact->read};
      }
    }
    fail(at_, unknown_name());
  }

  std::array<std::span<const Fact>, 3> known_facts() const {
    if (subject_ == Subject::floor) {
      return {ascent_facts()};
    }
    return {common_facts(), campaign_facts(),
            subject_ == Subject::option ? option_facts() : std::span<const Fact>()};
  }

  Number accepted(Decimal number) const {
    if (number.raw > number_limit) {
      fail(at_, "a number may be at most " + decimal_text(number_limit, number_scale));
    }
    if (number.rounded) {
      notes_.push_back(
          fmt::format("{} was rounded to {}", token_, decimal_text(number.raw, number_scale)));
    }
    return number.raw;
  }

  std::string unknown_name() const {
    if (trimmed(text_.substr(at_ + token_.size())).starts_with('(')) {
      std::vector<std::string> names = tokens_of(functions);
      names.emplace_back("not");
      return unknown("function", token_, names);
    }
    if (subject_ == Subject::game && find_fact(option_facts(), token_) != nullptr) {
      return in_quotes(token_) + R"( is a fact of an option, which only a "best" rule has)";
    }
    const std::string nearest = nearest_name(token_, known_names());
    return unknown(parameters_.contains(nearest) ? "parameter" : "fact", token_, {&nearest, 1});
  }

  std::vector<std::string> known_names() const {
    std::vector<std::string> names;
    for (const std::span<const Fact> facts : known_facts()) {
      for (const Fact& fact : facts) {
        names.emplace_back(fact.name);
      }
    }
    for (const auto& parameter : parameters_) {
      names.push_back(parameter.first);
    }
    names.insert(names.end(), {"not", "true", "false"});
    return names;
  }

  Expression checked(Expression expression, Type wanted, std::size_t start) const {
    if (expression.type != wanted) {
      fail(start, wanted == Type::truth
                      ? "expected a condition, such as \"life < 50\", but this is a number"
                      : "expected a number, but this is a condition");
    }
    return expression;
  }

  void advance() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_ + token_.size()), text_.size());
    token_ = first_token(text_.substr(at_));
  }

  bool accept(std::string_view token) {
    const bool found = token_ == token;
    if (found) {
      advance();
    }
    return found;
  }

  void expect(std::string_view token) {
    if (!accept(token)) {
      fail(at_, fmt::format("expected \"{}\", got {}{}", token, seen(), operator_hint(token_)));
    }
  }

  std::string seen() const { return token_.empty() ? "the end" : in_quotes(token_); }

  [[noreturn]] void fail(std::size_t at, std::string_view message) const {
    throw ExpressionError(
        fmt::format("at character {} of {}: {}", at + 1, quote_showing(text_, at), message));
  }

  std::string_view text_;
  const Parameters& parameters_;
  std::vector<std::string>& notes_;
  Subject subject_;
  std::size_t at_ = 0;
  std::string_view token_;
};

}  // namespace

Expression parse_expression(std::string_view text, Type wanted, const Parameters& parameters,
                            std::vector<std::string>& notes, Subject subject) {
  if (text.size() > max_expression_length) {
    throw ExpressionError(fmt::format("longer than {} characters", max_expression_length));
  }
  return simplified(Parser(text, parameters, notes, subject).parse_whole(wanted));
}

bool is_free_name(std::string_view name) {
  const bool is_word = !name.empty() && !is_digit(name.front()) &&
                       std::all_of(name.begin(), name.end(), is_name_character);
  const bool is_keyword = name == "not" || name == "true" || name == "false" ||
                          find_token(infixes, name) != nullptr ||
                          find_token(functions, name) != nullptr;
  return is_word && !is_keyword && find_fact(common_facts(), name) == nullptr;
}

}  // namespace cataclysm::bots
