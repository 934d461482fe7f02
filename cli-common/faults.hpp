#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/errors.hpp"

namespace cataclysm::cli {

/// Gathers the faults of several readers, so that one try names them all.
class Faults {
 public:
  /// Calls `read`, and returns whether it threw no InputError. `place` is for a fault without one.
  template <class Read>
  bool attempt(Read read, std::string_view place = "") {
    try {
      read();
      return true;
    } catch (const InputError& error) {
      for (const Diagnostic& fault : error.faults()) {
        found_.push_back({fault.place.empty() ? std::string(place) : fault.place, fault.message});
      }
      return false;
    }
  }

  /// Throws InputError if there was any.
  void raise() const {
    if (!found_.empty()) {
      throw InputError(found_);
    }
  }

 private:
  std::vector<Diagnostic> found_;
};

/// What `read` returns. A fault of its that names no place is given this one.
template <class Read>
auto located(std::string_view place, Read read) {
  decltype(read()) result{};
  Faults faults;
  faults.attempt([&] { result = read(); }, place);
  faults.raise();
  return result;
}

}  // namespace cataclysm::cli
