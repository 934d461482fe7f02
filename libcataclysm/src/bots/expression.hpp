#pragma once

#include <cstdint>
#include <vector>

#include "bots/facts.hpp"

namespace cataclysm::bots {

enum class Operation : std::uint8_t {
  constant,
  fact,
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

  static Expression always() { return {.type = Type::truth, .constant = 1}; }

  /// Dividing by 0 gives 0.
  Number evaluate(const Look& look) const {
    // Most of a tree is leaves, which are not worth a call.
    if (operation == Operation::constant) {
      return constant;
    }
    return operation == Operation::fact ? read(look) : combine_operands(look);
  }

  bool holds(const Look& look) const { return evaluate(look) != 0; }

 private:
  Number combine_operands(const Look& look) const;
};

}  // namespace cataclysm::bots
