#include "bots/expression.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>
#include <utility>

#include "core/arithmetic.hpp"

namespace cataclysm::bots {
namespace {

Number limited(Number value) {
  return std::clamp(value, -number_limit, number_limit);
}

Number bounded_product(Number a, Number b) {
  constexpr Number largest = number_limit * number_scale;
  Number exact = 0;
  if (__builtin_mul_overflow(a, b, &exact) || exact > largest || exact < -largest) {
    return (a < 0) == (b < 0) ? number_limit : -number_limit;
  }
  return divide_rounded(exact, number_scale);
}

Number quotient(Number a, Number b) {
  if (b == 0) {
    return 0;
  }
  return limited(divide_rounded(limited(b < 0 ? -a : a) * number_scale, std::abs(b)));
}

Number truth(bool holds) {
  return holds ? 1 : 0;
}

Number apply(Operation operation, Number a, Number b) {
  switch (operation) {
    case Operation::add:
      return limited(a + b);
    case Operation::subtract:
      return limited(a - b);
    case Operation::multiply:
      return bounded_product(a, b);
    case Operation::divide:
      return quotient(a, b);
    case Operation::minimum:
      return std::min(a, b);
    case Operation::maximum:
      return std::max(a, b);
    case Operation::less:
      return truth(a < b);
    case Operation::less_or_equal:
      return truth(a <= b);
    case Operation::greater:
      return truth(a > b);
    case Operation::greater_or_equal:
      return truth(a >= b);
    case Operation::equal:
      return truth(a == b);
    default:
      return truth(a != b);
  }
}

struct Allowed {
  Number low = std::numeric_limits<Number>::min();
  Number high = std::numeric_limits<Number>::max();
};

/// The values that stand in this relation to `bound`, if they are one span.
std::optional<Allowed> allowed_by(Operation relation, Number bound) {
  switch (relation) {
    case Operation::less:
      return Allowed{.high = bound - 1};
    case Operation::less_or_equal:
      return Allowed{.high = bound};
    case Operation::greater:
      return Allowed{.low = bound + 1};
    case Operation::greater_or_equal:
      return Allowed{.low = bound};
    case Operation::equal:
      return Allowed{bound, bound};
    default:
      return std::nullopt;
  }
}

/// `first and then`.
Expression followed_by(Expression first, Expression then) {
  if (first.operation != Operation::fact_within) {
    Expression both{.operation = Operation::logical_and, .type = Type::truth};
    both.operands.push_back(std::move(first));
    both.operands.push_back(std::move(then));
    return both;
  }
  if (first.operands.empty()) {
    first.operands.push_back(std::move(then));
  } else {
    first.operands[0] = followed_by(std::move(first.operands[0]), std::move(then));
  }
  return first;
}

}  // namespace

Expression simplified(Expression expression) {
  std::vector<Expression>& operands = expression.operands;
  for (Expression& operand : operands) {
    operand = simplified(std::move(operand));
  }
  if (expression.operation == Operation::logical_and) {
    return followed_by(std::move(operands[0]), std::move(operands[1]));
  }
  if (operands.size() == 2 && operands[0].operation == Operation::fact &&
      operands[1].operation == Operation::constant) {
    if (const std::optional<Allowed> span =
            allowed_by(expression.operation, operands[1].constant)) {
      return {.operation = Operation::fact_within,
              .type = Type::truth,
              .read = operands[0].read,
              .low = span->low,
              .high = span->high};
    }
  }
  return expression;
}

Number Expression::combine_operands(const Look& look) const {
  const Number first = operands.front().evaluate(look);
  switch (operation) {
    case Operation::fact_within:
      return truth(first != 0);
    case Operation::negate:
      return -first;
    case Operation::absolute:
      return std::abs(first);
    case Operation::logical_not:
      return truth(first == 0);
    case Operation::logical_and:
      return truth(first != 0 && operands[1].holds(look));
    case Operation::logical_or:
      return truth(first != 0 || operands[1].holds(look));
    default:
      return apply(operation, first, operands[1].evaluate(look));
  }
}

}  // namespace cataclysm::bots
