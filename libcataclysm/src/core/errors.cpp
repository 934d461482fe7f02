#include "cataclysm/errors.hpp"

#include <utility>

namespace cataclysm {
namespace {

std::string one_on_each_line(const std::vector<Diagnostic>& faults) {
  std::string text;
  for (const Diagnostic& fault : faults) {
    text += text.empty() ? "" : "\n";
    text += to_string(fault);
  }
  return text;
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
  return diagnostic.place.empty() ? diagnostic.message
                                  : diagnostic.place + ": " + diagnostic.message;
}

InputError::InputError(std::vector<Diagnostic> faults)
    : std::runtime_error(one_on_each_line(faults)), faults_(std::move(faults)) {}

InputError::InputError(std::string place, std::string message)
    : InputError(std::vector<Diagnostic>{{std::move(place), std::move(message)}}) {}

}  // namespace cataclysm
