#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace cataclysm {

/// A remark about a user's input.
struct Diagnostic {
  /// Such as "hard.json:4: raiders.demon.hp". May be empty.
  std::string place;
  std::string message;
};

/// "place: message"
std::string to_string(const Diagnostic& diagnostic);

/// Input that cannot be used, with every fault that was found in it, one on each line of what().
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::vector<Diagnostic> faults);
  InputError(std::string place, std::string message);

  const std::vector<Diagnostic>& faults() const { return faults_; }

 private:
  std::vector<Diagnostic> faults_;
};

/// A file that could not be written.
class WriteError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace cataclysm
