#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "experiment/experiment.hpp"
#include "report/document.hpp"

namespace cataclysm::sim {

/// Writes a measure's values, differences or ratios.
class Notation {
 public:
  /// `typical` says how many decimals are needed for a margin to show.
  explicit Notation(const Measure& measure, const Estimate& typical = {},
                    Query::Relation relation = Query::Relation::alone);

  static Notation of_differences(const Measure& measure, const Estimate& typical = {}) {
    return Notation(measure, typical, Query::Relation::minus);
  }

  /// "11.24", "65.8%", "+0.52" or "2.31×".
  std::string value(double number) const;
  /// For a number that a user gave: with just the digits that it has.
  std::string exact(double number) const;
  /// "± 0.06", "+5.5 / -2.5", or nothing without an interval.
  std::string margin(const Estimate& estimate) const;
  /// "11.19 to 11.30", or nothing without an interval.
  std::string interval(const Estimate& estimate) const;
  /// "11.24 ± 0.06 days", with no sign.
  std::string size(const Estimate& estimate) const;
  Headlines::Item headline(std::string label, const Estimate& estimate,
                           Tone tone = Tone::plain) const;

  Axis axis(std::string title) const;
  const std::string& unit() const { return unit_; }

 private:
  std::string digits(double number) const;

  bool is_share_;
  bool is_signed_;
  int decimals_;
  std::string suffix_;
  std::string unit_;
};

std::string percent(double share);
/// "a", "a and b" or "a, b and c".
std::string listed(const std::vector<std::string>& items);
std::string capitalised(std::string text);
/// "seed 7" or "seeds 1 to 1000".
std::string describe(const SeedRange& seeds);

/// Good or bad by its direction if the difference is clear, and faint if not.
Tone tone_of(const Measure& measure, double difference, bool clear);

}  // namespace cataclysm::sim
