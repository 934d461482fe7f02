#pragma once

#include <cstdint>

// The linker sends the C library's calls that store a file through failing_disk.cpp.

namespace cataclysm::support {

enum class Mishap : std::uint8_t { error, kill };

/// Makes one call go wrong: the `nth` from now, from 1, of fwrite, fflush, fsync and rename.
void plan_mishap(int nth, Mishap mishap);

/// Calls the plan off, and says whether it had come to pass.
bool mishap_happened();

}  // namespace cataclysm::support
