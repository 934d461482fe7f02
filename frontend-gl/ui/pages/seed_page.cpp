#include <array>
#include <utility>

#include "ui/pages/pages.hpp"

namespace cataclysm::ui {
namespace {

/// For a gamepad. `erase` stands for Backspace.
constexpr char erase = '<';
constexpr auto keypad =
    std::to_array<std::string_view>({"1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-_ <"});
constexpr glm::vec2 key_size{56, 46};
constexpr float key_gap = 6;

Widget key_for(char character, Lobby lobby) {
  std::string name(1, character);
  if (character == erase) {
    lobby.erase_from_seed();
    name = "Erase";
  } else {
    lobby.type_seed(name);
    name = character == ' ' ? "Space" : name;
  }
  return {.name = name, .look = Look::key, .request = std::move(lobby)};
}

Lobby with_seed(Lobby lobby, std::string seed) {
  lobby.seed = std::move(seed);
  return lobby;
}

}  // namespace

Widgets seed_page(const Context& context, const Rect& page) {
  const Lobby& lobby = context.lobby;
  Widgets widgets;
  add_row(widgets,
          {{.name = "Random",
            .look = Look::tab,
            .request = with_seed(lobby, ""),
            .lit = lobby.seed.empty()},
           {.name = "Today's Seed",
            .look = Look::tab,
            .request = with_seed(lobby, context.daily_seed),
            .lit = lobby.seed == context.daily_seed}},
          page.from_top(318), {302, 40}, 10);

  float y = 388;
  for (const std::string_view characters : keypad) {
    Widgets row;
    for (const char character : characters) {
      row.push_back(key_for(character, lobby));
    }
    add_row(widgets, std::move(row), page.from_top(y), key_size, key_gap);
    y += key_size.y + key_gap;
  }

  Widget done{.name = "Done", .look = Look::main, .preferred = true};
  if (lobby.seed_fault().empty()) {
    done.request = AppRequest::back;
  }
  add_row(widgets, {done}, page.from_top(640), {260, 48});
  return widgets;
}

}  // namespace cataclysm::ui
