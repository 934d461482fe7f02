#include "formats/json/report.hpp"

#include <cstddef>
#include <utility>

#include <fmt/core.h>

namespace cataclysm::json {
namespace {

constexpr std::size_t max_faults = 200;

std::string place_of(const Node& node, std::string_view path) {
  const std::string source = node.source ? *node.source : "";
  if (node.line == 0) {
    return fmt::format("{} {}", source, path);
  }
  return fmt::format("{}:{}{}{}", source, node.line, path.empty() ? "" : ": ", path);
}

}  // namespace

void Report::fault(const Node& node, std::string_view path, std::string message) {
  fault({place_of(node, path), std::move(message)});
}

void Report::fault(Diagnostic diagnostic) {
  if (full()) {
    return;
  }
  faults_.push_back(std::move(diagnostic));
  if (full()) {
    faults_.push_back({"", fmt::format("stopped looking after {} faults", max_faults)});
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
  if (faulty()) {
    throw InputError(faults_);
  }
}

std::string join_path(std::string_view parent, std::string_view key) {
  return fmt::format("{}{}{}", parent, parent.empty() ? "" : ".", key);
}

}  // namespace cataclysm::json
