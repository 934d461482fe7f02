#include "ui/lobby.hpp"

#include <boost/locale/utf.hpp>

#include "cataclysm/errors.hpp"
#include "cataclysm/seed.hpp"

#include "canvas/utf8.hpp"

namespace cataclysm::ui {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

}  // namespace

void Lobby::type_seed(std::string_view text) {
  for (const char byte : text) {
    if (!Utf8::is_trail(byte) && canvas::decode_utf8(seed).size() >= longest_seed) {
      return;
    }
    const bool leading_space = byte == ' ' && seed.empty();
    if (static_cast<unsigned char>(byte) >= ' ' && !leading_space) {
      seed += byte;
    }
  }
}

void Lobby::erase_from_seed() {
  for (bool whole = false; !whole && !seed.empty(); seed.pop_back()) {
    whole = !Utf8::is_trail(seed.back());
  }
}

std::string Lobby::seed_fault() const {
  try {
    if (!seed.empty()) {
      parse_seed(seed);
    }
    return "";
  } catch (const InputError&) {
    return "A seed is a word, or a whole number from 0 to 4294967295.";
  }
}

}  // namespace cataclysm::ui
