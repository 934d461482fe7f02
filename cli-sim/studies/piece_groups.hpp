#pragma once

#include <string>
#include <vector>

#include "cataclysm/pieces.hpp"

namespace cataclysm::sim {

/// For help and messages.
std::string piece_group_names();

/// The pieces that `names` stand for, each once and in the order of the rules. A name is a piece's
/// id or that of a group, such as "relics". Throws InputError with every unknown one.
std::vector<Piece> pieces_named(const Rules& rules, const std::vector<std::string>& names);

}  // namespace cataclysm::sim
