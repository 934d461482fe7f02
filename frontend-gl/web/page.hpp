#pragma once

#include <emscripten/val.h>

namespace cataclysm::web {

/// What the program may ask of the page: the type Page of page/types.js.
inline emscripten::val page() {
  return emscripten::val::module_property("page");
}

}  // namespace cataclysm::web
