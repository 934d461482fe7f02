#pragma once

#include <string_view>

#include <boost/crc.hpp>

#include "cataclysm/inspect.hpp"

namespace cataclysm::sim {

/// Folds one more text into a checksum of many. The order matters.
inline StateHash checksum_with(StateHash checksum, std::string_view text) {
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return chain(checksum, StateHash{crc.checksum()});
}

}  // namespace cataclysm::sim
