#include <fmt/core.h>

#include "ui/pages/pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using input::Realm;

constexpr glm::vec2 cell_size{118, 32};
constexpr glm::vec2 cell_pitch{124, 38};
constexpr glm::vec2 first_cell{276, 62};
constexpr float gamepad_indent = 24;

Widget cell_for(input::Slot slot, std::size_t row, const Context& context, const Rect& table) {
  const std::optional<input::Key> key = context.settings.bindings.at(slot);
  const bool for_gamepad = slot.device() == input::Device::gamepad;
  const glm::vec2 corner(table.left + (for_gamepad ? gamepad_indent : 0), table.top);
  const glm::vec2 place(slot.column, row);
  Lobby waiting = context.lobby;
  waiting.rebinding = slot;
  waiting.remark.clear();
  return {.name = fmt::format("{} {}", name_of(slot.action), slot.column + 1),
          .rect = Rect::around(corner + first_cell + place * cell_pitch, cell_size),
          .look = Look::binding,
          .request = waiting,
          .label = slot.column == 0 ? std::string(name_of(slot.action)) : "",
          .value = key ? context.label_of(*key) : "",
          .lit = context.lobby.rebinding == slot};
}

/// Pausing, which both realms have, comes last.
std::vector<input::Action> actions_in(Realm realm) {
  std::vector<input::Action> actions;
  for (const input::Action action : all_of<input::Action>()) {
    if (belongs(action, realm) && action != input::Action::pause) {
      actions.push_back(action);
    }
  }
  actions.push_back(input::Action::pause);
  return actions;
}

}  // namespace

Widgets controls_page(const Context& context, const Page& page) {
  const Rect table = Rect::around(page.from_top(controls_table_middle), controls_table_size);
  Widgets widgets;
  for (const input::Action action : actions_in(context.lobby.realm)) {
    const std::size_t row = widgets.size() / input::Slot::per_action;
    for (input::Slot slot{action}; slot.column < input::Slot::per_action; ++slot.column) {
      widgets.push_back(cell_for(slot, row, context, table));
    }
  }
  widgets.at(context.device == input::Device::gamepad ? input::Slot::for_keyboard : 0).preferred =
      true;
  add_row(widgets,
          {tab("Outside", context.lobby, &Lobby::realm, Realm::outside),
           tab("Inside", context.lobby, &Lobby::realm, Realm::inside)},
          {table.left + 112, table.top + 24}, {88, 28}, 4);

  profile::Settings reset = context.settings;
  reset.bindings = input::Bindings::standard();
  add_footer(
      widgets,
      {{.name = "Defaults", .request = reset}, {.name = "Back", .request = AppRequest::back}},
      page);
  return widgets;
}

}  // namespace cataclysm::ui
