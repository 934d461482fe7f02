#include "formats/json/report.hpp"

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>

#include <fmt/core.h>

namespace cataclysm::json {
namespace {

constexpr std::size_t max_faults = 200;

std::string source_of(const Node& node) {
  return node.source ? *node.source : "";
}

std::string place_of(const Node& node, std::string_view path) {
  const std::string source = source_of(node);
  if (node.line == 0) {
    return fmt::format("{} {}", source, path);
  }
  return fmt::format("{}:{}{}{}", source, node.line, path.empty() ? "" : ": ", path);
}

}  // namespace

void Report::fault(const Node& node, std::string_view path, std::string message) {
  add({{place_of(node, path), std::move(message)}, source_of(node), node.line});
}

void Report::fault(Diagnostic diagnostic) {
  add({.diagnostic = std::move(diagnostic)});
}

bool Report::comes_before(const Fault& a, const Fault& b) {
  if (a.line == 0 || b.line == 0) {
    return a.line != 0;
  }
  return std::tie(a.source, a.line) < std::tie(b.source, b.line);
}

void Report::add(Fault fault) {
  if (full()) {
    return;
  }
  const auto place = std::upper_bound(faults_.begin(), faults_.end(), fault, comes_before);
  faults_.insert(place, std::move(fault));
  if (full()) {
    faults_.push_back(
        {.diagnostic = {"", fmt::format("stopped looking after {} faults", max_faults)}});
  }
}

void Report::note(const Node& node, std::string_view path, std::string message) {
  notes_.push_back({place_of(node, path), std::move(message)});
}

bool Report::full() const {
  return faults_.size() >= max_faults;
}

void Report::pass_notes_to(std::vector<Diagnostic>* notes) const {
  if (notes != nullptr) {
    notes->insert(notes->end(), notes_.begin(), notes_.end());
  }
}

void Report::raise() const {
  if (!faulty()) {
    return;
  }
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(faults_.size());
  for (const Fault& fault : faults_) {
    diagnostics.push_back(fault.diagnostic);
  }
  throw InputError(std::move(diagnostics));
}

std::string join_path(std::string_view parent, std::string_view key) {
  return fmt::format("{}{}{}", parent, parent.empty() ? "" : ".", key);
}

}  // namespace cataclysm::json
