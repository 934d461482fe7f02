#include "audio/driver_messages.hpp"

#ifdef __linux__
#include <cstdlib>

#include <dlfcn.h>
#endif

namespace cataclysm::audio {

#ifdef __linux__
namespace {

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA sets the signature.
void ignore_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*code*/,
                  const char* /*format*/, ...) {}

// OpenAL loads ALSA only if it is installed, and so do we. It stays loaded to keep the handler.
void hush_alsa() {
  void* alsa = dlopen("libasound.so.2", RTLD_NOW);
  void* set_handler = alsa == nullptr ? nullptr : dlsym(alsa, "snd_lib_error_set_handler");
  if (set_handler != nullptr) {
    using SetHandler = int (*)(decltype(&ignore_error));
    reinterpret_cast<SetHandler>(set_handler)(ignore_error);
  }
}

}  // namespace

void hush_driver_messages() {
  constexpr const char* log_level = "ALSOFT_LOGLEVEL";
  if (std::getenv(log_level) == nullptr) {
    setenv(log_level, "0", 0);
    hush_alsa();
  }
}
#else
void hush_driver_messages() {}
#endif

}  // namespace cataclysm::audio
