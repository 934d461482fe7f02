#include "program.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <exception>
#include <sstream>
#include <system_error>

#include <fmt/core.h>

#include "cataclysm/errors.hpp"

namespace cataclysm::cli {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<std::time_t> interrupted_at = 0;

/// `timeout` and the like send one interrupt twice, so only a later one means "now".
constexpr std::time_t patience_seconds = 2;

void on_interrupt(int signal) {
  const std::time_t now = std::time(nullptr);
  if (interrupted_at == 0) {
    interrupted_at = now;
  } else if (now - interrupted_at >= patience_seconds) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

/// Whoever was reading has had enough, as `head` does.
struct ClosedPipe {};

[[noreturn]] void fail_output() {
  if (errno == EPIPE) {
    throw ClosedPipe();
  }
  throw WriteError("standard output cannot be written: " + std::generic_category().message(errno));
}

}  // namespace

std::string_view version() {
  return CATACLYSM_VERSION;
}

int run_program(int argc, const char* const* argv,
                Exit (*body)(const std::vector<std::string>& arguments)) {
  // As errors rather than signals, these unwind, so that no half-written file is left behind.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const Exit exit = body({argv + 1, argv + argc});
    flush_output();
    return static_cast<int>(exit);
  } catch (const ClosedPipe&) {
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
  } catch (const std::exception& error) {
    tell("error", error.what());
  }
  return static_cast<int>(Exit::error);
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    fail_output();
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0) {
    fail_output();
  }
}

void tell(std::string_view label, std::string_view message) {
  std::istringstream lines{std::string(message)};
  for (std::string line; std::getline(lines, line);) {
    std::fputs(fmt::format("{}: {}\n", label, line).c_str(), stderr);
  }
}

void catch_interrupts() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
  // Under nohup, a closed terminal is meant to go unnoticed.
  if (std::signal(SIGHUP, on_interrupt) == SIG_IGN) {
    std::signal(SIGHUP, SIG_IGN);
  }
}

bool interrupted() {
  return interrupted_at != 0;
}

}  // namespace cataclysm::cli
