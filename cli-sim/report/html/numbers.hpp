#pragma once

#include <string>
#include <string_view>

#include "report/charts.hpp"

namespace cataclysm::sim::html {

/// False for NaN, and for what is so large that arithmetic on it could overflow.
bool is_drawable(double value);

/// How many decimals show `digits` significant digits of `value` as `scale` writes it.
int decimals_for(double value, Scale scale, int digits);

/// Such as "−1,200.50" or "12.5%". A dash stands for what is not drawable.
std::string written(double value, Scale scale, int decimals);

/// `figure` with a minus sign for a leading hyphen, to match the axes.
std::string with_minus_sign(std::string_view figure);

/// To four significant digits, without trailing zeros.
std::string written(double value, Scale scale);

/// Such as "11.24 (95%: 11.19 to 11.3)".
std::string written(const Estimate& estimate, Scale scale);

}  // namespace cataclysm::sim::html
