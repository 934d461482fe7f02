#include <array>
#include <utility>

#include "ui/pages/pages.hpp"

namespace cataclysm::ui {
namespace {

/// For a gamepad or a finger. `erase` stands for Backspace.
constexpr char erase = '<';
constexpr auto keypad =
    std::to_array<std::string_view>({"1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-_ <"});
constexpr BySize<glm::vec2> key_sizes{{56, 46}, {70, fingertip}};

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

Widgets seed_page(const Context& context, const Page& page) {
  const Lobby& lobby = context.lobby;
  const glm::vec2 key_size = page.pick(key_sizes);
  const float key_gap = page.pick(6, 4);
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
          page.line(318, 76), page.pick({302, 40}, {150, fingertip}), page.pick(10, 436));
  float y = page.pick(388, 156);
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
  add_row(widgets, {done}, page.line(640, footer_line.compact), {260, 48});
  return widgets;
}

}  // namespace cataclysm::ui
