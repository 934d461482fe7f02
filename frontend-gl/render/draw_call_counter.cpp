#include "render/draw_call_counter.hpp"

#include <glad/gl.h>

#include <type_traits>
#include <utility>

namespace cataclysm::render {
namespace {

/// Stands between the loader's pointer `Entry` and the driver's function.
template <auto& Entry>
struct Tap {
  static inline std::remove_reference_t<decltype(Entry)> driver = nullptr;
  static inline int* calls = nullptr;

  template <class... Arguments>
  static void GLAD_API_PTR count_and_call(Arguments... arguments) {
    ++*calls;
    driver(arguments...);
  }

  static void attach(int& counter) {
    calls = &counter;
    driver = Entry;
    Entry = count_and_call;
  }

  static void detach() { Entry = driver; }
};

template <auto&... Entries>
struct Taps {
  static void attach(int& counter) { (Tap<Entries>::attach(counter), ...); }
  static void detach() { (Tap<Entries>::detach(), ...); }
};

/// Every way in which WebGL2 can draw. A blit is a draw in all but name.
using DrawTaps = Taps<glDrawArrays, glDrawArraysInstanced, glDrawElements, glDrawElementsInstanced,
                      glDrawRangeElements, glBlitFramebuffer>;

}  // namespace

DrawCallCounter::DrawCallCounter() {
  DrawTaps::attach(calls_);
}

DrawCallCounter::~DrawCallCounter() {
  DrawTaps::detach();
}

int DrawCallCounter::take() {
  return std::exchange(calls_, 0);
}

}  // namespace cataclysm::render
