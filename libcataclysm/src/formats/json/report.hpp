#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/errors.hpp"

#include "formats/json/node.hpp"

namespace cataclysm::json {

/// Gathers what is wrong with an input, so that one run names every fault.
class Report {
 public:
  void fault(const Node& node, std::string_view path, std::string message);
  void fault(Diagnostic diagnostic);
  void note(const Node& node, std::string_view path, std::string message);

  bool faulty() const { return !faults_.empty(); }
  /// Once it is, further faults are dropped: the input is not the kind of file it should be.
  bool full() const;
  /// Appends the notes, unless `notes` is null.
  void pass_notes_to(std::vector<Diagnostic>* notes) const;

  /// Throws InputError if there is a fault.
  void raise() const;

 private:
  std::vector<Diagnostic> faults_;
  std::vector<Diagnostic> notes_;
};

/// `parent.key`, or `key` alone at the top.
std::string join_path(std::string_view parent, std::string_view key);

}  // namespace cataclysm::json
