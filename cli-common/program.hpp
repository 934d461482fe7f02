#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// How both programs begin, speak and end.

namespace cataclysm::cli {

enum class Exit : std::uint8_t {
  success = 0,
  /// A check failed, or a replay parted from its recording.
  failed_check = 1,
  /// Bad input, a failed write, or something missing from the machine.
  error = 2,
  interrupted = 130,
};

std::string_view version();

/// Runs `body`, reports whatever it throws, and makes sure that its output was written.
int run_program(int argc, const char* const* argv,
                Exit (*body)(const std::vector<std::string>& arguments));

/// Writes to standard output. Throws WriteError.
void print(std::string_view text);
void flush_output();

/// Writes each line of `message` to standard error, after a label such as "error".
void tell(std::string_view label, std::string_view message);

/// From now on, Ctrl-C, a closed terminal or a request to terminate only makes `interrupted` true.
/// Repeated a couple of seconds later, it ends the program at once.
void catch_interrupts();
bool interrupted();

}  // namespace cataclysm::cli
