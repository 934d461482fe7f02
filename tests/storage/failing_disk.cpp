#include "storage/failing_disk.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>

namespace cataclysm::support {
namespace {

/// Negative while nothing is planned.
std::atomic<int> calls_left = -1;
std::atomic<Mishap> planned = Mishap::error;

bool goes_wrong() {
  if (calls_left <= 0 || calls_left.fetch_sub(1) > 1) {
    return false;
  }
  if (planned == Mishap::kill) {
    std::raise(SIGKILL);
  }
  errno = ENOSPC;
  return true;
}

}  // namespace

void plan_mishap(int nth, Mishap mishap) {
  planned = mishap;
  calls_left = nth;
}

bool mishap_happened() {
  return calls_left.exchange(-1) == 0;
}

extern "C" {

std::size_t real_fwrite(const void*, std::size_t, std::size_t, std::FILE*) asm("__real_fwrite");
int real_fflush(std::FILE*) asm("__real_fflush");
int real_fsync(int) asm("__real_fsync");
int real_rename(const char*, const char*) asm("__real_rename");

std::size_t failing_fwrite(const void* data, std::size_t size, std::size_t count,
                           std::FILE* file) asm("__wrap_fwrite");
int failing_fflush(std::FILE* file) asm("__wrap_fflush");
int failing_fsync(int file) asm("__wrap_fsync");
int failing_rename(const char* from, const char* to) asm("__wrap_rename");

std::size_t failing_fwrite(const void* data, std::size_t size, std::size_t count, std::FILE* file) {
  return real_fwrite(data, size, goes_wrong() ? count / 2 : count, file);
}

int failing_fflush(std::FILE* file) {
  return goes_wrong() ? EOF : real_fflush(file);
}

int failing_fsync(int file) {
  return goes_wrong() ? -1 : real_fsync(file);
}

int failing_rename(const char* from, const char* to) {
  return goes_wrong() ? -1 : real_rename(from, to);
}
}

}  // namespace cataclysm::support
