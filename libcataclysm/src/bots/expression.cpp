#include "bots/expression.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/arithmetic.hpp"

namespace cataclysm::bots {
namespace {

Number limited(Number value) {
  return std::clamp(value, -number_limit, number_limit);
}

Number bounded_product(Number a, Number b) {
  if (b != 0 && std::abs(a) > number_limit * number_scale / std::abs(b)) {
    return (a < 0) == (b < 0) ? number_limit : -number_limit;
  }
  return divide_rounded(a * b, number_scale);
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

}  // namespace

Number Expression::combine_operands(const Look& look) const {
  const Number first = operands.front().evaluate(look);
  switch (operation) {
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
