#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "report/document.hpp"
#include "setup.hpp"
#include "statistics/summary.hpp"

// How one variant plays, or two side by side. These sections are for the page alone.

namespace cataclysm::sim {

struct Subject {
  /// Empty if it stands alone.
  std::string name;
  const cli::Setup& setup;
  const Summary& summary;

  std::string titled(const std::string& title) const {
    return name.empty() ? title : title + ": " + name;
  }
};

using Subjects = std::vector<Subject>;

/// By night or by floor: the share of runs that got past each, and the share that each ended.
Curve survival_curve(const Subject& subject);
Curve hazard_curve(const Subject& subject);

/// Survival, hazard and the causes of defeat, by night.
Section nights_section(const Subjects& subjects);
/// Resources and work by day.
Section days_section(const Subjects& subjects);
/// Damage dealt and taken.
Section combat_section(const Subjects& subjects);
/// How often each rule was taken.
Section policy_section(const Subjects& subjects);

/// Adds those of these, and of Campaign's choices, that have something to show. `whose` says what
/// they are of.
void add_portrait(Document& document, const Subjects& subjects, const std::string& whose = "");

/// Cuts the whole numbers from `first` to `last` into at most `most` equal spans.
struct Bins {
  Bins(std::int64_t first_number, std::int64_t last, std::int64_t most);

  std::size_t of(std::int64_t number) const {
    return static_cast<std::size_t>((number - first) / span);
  }

  std::int64_t first;
  std::int64_t span;
  std::size_t count;
};

inline constexpr std::int64_t most_columns = 60;

/// A night or a day that fewer runs than this reached is too much luck to chart.
std::int64_t fewest_charted(const Summary& summary);

}  // namespace cataclysm::sim
