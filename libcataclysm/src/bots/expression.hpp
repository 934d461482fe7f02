#pragma once

#include <cstdint>
#include <vector>

#include "bots/facts.hpp"

namespace cataclysm::bots {

enum class Operation : std::uint8_t {
  constant,
  fact,
  /// Whether a fact lies from `low` to `high`, and any operand holds. Most conditions come to this.
  fact_within,
  negate,
  absolute,
  logical_not,
  logical_and,
  logical_or,
  add,
  subtract,
  multiply,
  divide,
  minimum,
  maximum,
  less,
  less_or_equal,
  greater,
  greater_or_equal,
  equal,
  not_equal,
};

/// A checked and compiled expression: a tree of operations on facts and constants.
struct Expression {
  Operation operation = Operation::constant;
  Type type = Type::number;
  Number constant = 0;
  Number (*read)(const Look&) = nullptr;
  std::vector<Expression> operands;
  Number low = 0;
  Number high = 0;

  static Expression always() { return {.type = Type::truth, .constant = 1}; }

  /// Dividing by 0 gives 0.
  [[gnu::always_inline]] Number evaluate(const Look& look) const {
    // Most of a tree is leaves, which are not worth a call.
    if (operation == Operation::fact_within) {
      const Number value = read(look);
      if (value < low || value > high) {
        return 0;
      }
      return operands.empty() ? 1 : combine_operands(look);
    }
    if (operation == Operation::constant) {
      return constant;
    }
    return operation == Operation::fact ? read(look) : combine_operands(look);
  }

  [[gnu::always_inline]] bool holds(const Look& look) const { return evaluate(look) != 0; }

 private:
  [[gnu::noinline]] Number combine_operands(const Look& look) const;
};

/// Has the same value at every look, and is quicker to evaluate.
Expression simplified(Expression expression);

}  // namespace cataclysm::bots
