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

  /// Throws InputError if there is a fault. Those on a line of a file come first, by file and line.
  void raise() const;

 private:
  struct Fault {
    Diagnostic diagnostic;
    std::string source;
    /// From 1, or 0 if it is not from a file.
    int line = 0;
  };

  static bool comes_before(const Fault& a, const Fault& b);
  void add(Fault fault);

  /// In order. Faults that tie stay as they were found.
  std::vector<Fault> faults_;
  std::vector<Diagnostic> notes_;
};

/// `parent.key`, or `key` alone at the top.
std::string join_path(std::string_view parent, std::string_view key);

}  // namespace cataclysm::json
