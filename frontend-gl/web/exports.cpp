// The functions that the page calls: those of the type Program in page/types.js.

#include <chrono>
#include <exception>
#include <memory>
#include <stdexcept>
#include <string>

#include <emscripten/bind.h>
#include <emscripten/html5.h>

#include "web/client.hpp"

namespace cataclysm::web {
namespace {

using emscripten::val;

/// It lives as long as the page.
std::unique_ptr<Client> running_client;

/// JavaScript cannot read a C++ exception, so it is thrown on as an Error.
template <auto Function>
struct Translating;

template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct Translating<Function> {
  static Result call(Arguments... arguments) {
    std::string cause;
    try {
      return Function(arguments...);
    } catch (const std::exception& error) {
      cause = error.what();
    }
    val::global("Error").new_(cause).throw_();
  }
};

input::Instant instant_of(double milliseconds) {
  return std::chrono::duration_cast<input::Instant>(
      std::chrono::duration<double, std::milli>(milliseconds));
}

/// The page has already made the context, with the attributes that it wants.
void adopt_context() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
      emscripten_webgl_create_context("#game", &attributes);
  if (context <= 0 || emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS) {
    throw std::runtime_error("the browser gives no WebGL2 context");
  }
}

void start(const val& plan) {
  adopt_context();
  running_client = std::make_unique<Client>(plan);
}

void report(double milliseconds, const val& happening) {
  running_client->report(instant_of(milliseconds), happening);
}

void frame(double milliseconds) {
  running_client->frame(instant_of(milliseconds));
}

void store() {
  running_client->store();
}

void tell(const std::string& headline, const std::string& cause, const std::string& remedy) {
  running_client->tell({headline, cause, remedy});
}

void set_full_screen(bool on) {
  running_client->set_full_screen(on);
}

val probe() {
  return running_client->probe();
}

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): it is how Embind registers functions.
EMSCRIPTEN_BINDINGS(cataclysm) {
  emscripten::function("start", Translating<start>::call);
  emscripten::function("report", Translating<report>::call);
  emscripten::function("frame", Translating<frame>::call);
  emscripten::function("store", Translating<store>::call);
  emscripten::function("tell", Translating<tell>::call);
  emscripten::function("setFullScreen", Translating<set_full_screen>::call);
  emscripten::function("probe", Translating<probe>::call);
}

}  // namespace cataclysm::web
