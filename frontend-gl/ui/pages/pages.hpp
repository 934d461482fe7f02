#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input/navigation.hpp"
#include "ui/layout.hpp"
#include "ui/widget.hpp"

// The widgets of each screen.

namespace cataclysm::ui {

/// The start screen is set about this line of the page, and leaves the right to the tower.
inline constexpr BySize<float> start_column{280, 250};
/// The row of buttons at the foot of a page.
inline constexpr BySize<float> footer_line{680, 372};
inline constexpr BySize<glm::vec2> footer_button{{190, 38}, {186, fingertip}};

inline constexpr glm::vec2 main_size{300, 52};
inline constexpr BySize<glm::vec2> minor_size{{200, 38}, footer_button.compact};
inline constexpr float compact_gap = 6;

Widgets start_page(const Context& context, const Page& page);
Widgets pause_page(const Context& context, const Page& page, const Game& game);
Widgets defeat_page(const Context& context, const Page& page);
Widgets abandon_page(const Page& page);
Widgets trouble_page(const Page& page);
Widgets seed_page(const Context& context, const Page& page);
Widgets settings_page(const Context& context, const Page& page);
Widgets controls_page(const Context& context, const Page& page);
Widgets records_page(const Context& context, const Page& page);
Widgets play_page(const Context& context, const Layout& layout, const Game& game);

/// A gold button that has the focus at first.
Widget main_button(std::string name, Request request);
/// The virtual stick, which answers anywhere in `area`.
Widget stick_widget(const Rect& area);

/// Sets `row` side by side about `centre`, each of `size`, and adds it to `widgets`.
void add_row(Widgets& widgets, Widgets row, const glm::vec2& centre, const glm::vec2& size,
             float gap = 16);
/// A fingertip high, sharing `width`.
void add_compact_row(Widgets& widgets, Widgets row, const glm::vec2& centre, float width);
/// The row of buttons at the foot of a page.
void add_footer(Widgets& widgets, Widgets row, const Page& page);

/// Sets a field of the lobby to `value`, and is lit while it is that.
template <class T>
Widget tab(std::string name, Lobby lobby, T Lobby::* field, T value) {
  const bool chosen = std::exchange(lobby.*field, value) == value;
  lobby.page = 0;
  return {.name = std::move(name), .look = Look::tab, .request = std::move(lobby), .lit = chosen};
}

inline constexpr std::array modes_in_order{profile::Mode::classic, profile::Mode::campaign,
                                           profile::Mode::ascent, profile::Mode::practice};

/// What a key of the replay viewer asks for.
Request viewer_request(input::ViewerKey key, const Viewing& viewing);

/// The panel of the list, and the part of it that its headings take.
Rect run_list(const Page& page);
inline constexpr BySize<float> run_list_heading{38, 32};

/// The table of the controls page, with its heading.
inline constexpr glm::vec2 controls_table_size{880, 470};
inline constexpr float controls_table_middle = 356;

}  // namespace cataclysm::ui
