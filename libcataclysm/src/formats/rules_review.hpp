#pragma once

#include <vector>

#include "cataclysm/errors.hpp"
#include "cataclysm/rules.hpp"

// What shows only in whole rules, once each key has been read.
namespace cataclysm::formats {

/// Throws InputError if two pieces have one id, by which a ban could not tell them apart.
void check_piece_ids(const Rules& rules);

/// Adds a note for each thing that is allowed, but can hardly be meant.
void note_oddities(const Rules& rules, std::vector<Diagnostic>& notes);

}  // namespace cataclysm::formats
