#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "cataclysm/errors.hpp"

#include "fuzz/edits.hpp"

namespace cataclysm::fuzz {

/// One of the library's readers, with what it promises about the files that it accepts.
struct Target {
  std::vector<Original> originals;
  std::function<void(std::string_view text)> try_file;
  /// For a document that needs more than to be written out and tried as a file.
  std::function<void(const Original& original, json::Node edited)> try_document;

  /// Takes a list of edits, or else a whole file. Throws if the library breaks a promise.
  void try_input(std::string_view input) const;
};

Target rules_target();
Target policy_target();
Target save_target();
Target replay_target();

/// For "rules", "policies", "saves" or "replays".
std::optional<Target> target_named(std::string_view name);

/// `text` is what the library wrote.
Original original_of(std::string name, std::string_view text);

/// Such an input is not tried, since it would have the reader open any file of this machine.
bool extends_a_path(std::string_view text);

/// What `read` returns, or nothing if it refuses. No other exception is caught.
template <class Read>
auto accepted(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace cataclysm::fuzz
