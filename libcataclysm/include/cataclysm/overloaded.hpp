#pragma once

namespace cataclysm {

/// Joins lambdas into one visitor for a Command or an Event.
template <class... Cases>
struct Overloaded : Cases... {  // NOLINT(misc-multiple-inheritance): a base for each case.
  using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace cataclysm
