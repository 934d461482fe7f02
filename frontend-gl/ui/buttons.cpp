#include "ui/buttons.hpp"

#include <algorithm>
#include <array>

namespace cataclysm::ui {
namespace {

struct Definition {
  Button button;
  Screen screen;
  std::string_view label;
  Request request;
};

constexpr std::array<Definition, button_count> definitions{{
    {Button::begin, Screen::start, "Begin Day One", AppRequest::begin},
    {Button::quit_from_start, Screen::start, "Quit", AppRequest::quit},

    {Button::brew, Screen::playing, "Brew potion", DoWork{Work::brew}},
    {Button::research, Screen::playing, "Research spell", DoWork{Work::research}},
    {Button::rebuild, Screen::playing, "Rebuild tower", DoWork{Work::rebuild}},
    {Button::wards, Screen::playing, "Raise wards", DoWork{Work::wards}},
    {Button::anchor, Screen::playing, "Anchor sanity", DoWork{Work::anchor}},
    {Button::end_day, Screen::playing, "End day", EndDay{}},
    {Button::ember_bolt, Screen::playing, "Ember Bolt", ChooseSpell{Spell::ember_bolt}},
    {Button::moon_ward, Screen::playing, "Moon Ward", ChooseSpell{Spell::moon_ward}},
    {Button::void_lance, Screen::playing, "Void Lance", ChooseSpell{Spell::void_lance}},
    {Button::potion, Screen::playing, "Drink potion", AppRequest::drink},
    {Button::pause, Screen::playing, "Pause", AppRequest::pause},

    {Button::resume, Screen::paused, "Resume", AppRequest::resume},
    {Button::new_run_from_pause, Screen::paused, "New Run", AppRequest::new_run},
    {Button::quit_from_pause, Screen::paused, "Quit", AppRequest::quit},

    {Button::new_run, Screen::defeat, "New Run", AppRequest::new_run},
    {Button::quit_from_defeat, Screen::defeat, "Quit", AppRequest::quit},
}};

constexpr bool in_order_of_button() {
  for (std::size_t index = 0; index < definitions.size(); ++index) {
    if (index_of(definitions[index].button) != index) {
      return false;
    }
  }
  return true;
}
static_assert(in_order_of_button());

const Definition& definition_of(Button button) {
  return definitions.at(index_of(button));
}

bool in_work_panel(Button button) {
  const std::span<const Button> menu = menu_of(Screen::playing);
  return std::find(menu.begin(), menu.end(), button) != menu.end();
}

}  // namespace

Request request_of(Button button) {
  return definition_of(button).request;
}

std::string_view label_of(Button button, Phase phase) {
  if (button == Button::end_day && phase == Phase::quiet) {
    return "Let dawn come";
  }
  return definition_of(button).label;
}

Button button_of(Work work) {
  constexpr EnumArray<Work, Button> buttons{
      {Button::brew, Button::research, Button::rebuild, Button::wards, Button::anchor}};
  return buttons[work];
}

Button button_of(Spell spell) {
  constexpr EnumArray<Spell, Button> buttons{
      {Button::ember_bolt, Button::moon_ward, Button::void_lance}};
  return buttons[spell];
}

WorkCorner work_corner(const Context& context, Phase phase) {
  if (phase != Phase::day && phase != Phase::quiet) {
    return WorkCorner::nothing;
  }
  return context.work_panel_open ? WorkCorner::panel : WorkCorner::reminder;
}

bool is_live(Button button, const Context& context, Phase phase) {
  if (definition_of(button).screen != context.screen) {
    return false;
  }
  if (context.screen != Screen::playing || button == Button::pause) {
    return true;
  }
  return context.spectating.empty() &&
         (!in_work_panel(button) || work_corner(context, phase) == WorkCorner::panel);
}

std::optional<Button> button_under_pointer(const Context& context, Phase phase) {
  const Layout layout(context.size);
  for (const Definition& definition : definitions) {
    if (is_live(definition.button, context, phase) &&
        layout.of(definition.button).contains(context.pointer / layout.scale)) {
      return definition.button;
    }
  }
  return std::nullopt;
}

bool panel_under_pointer(const Context& context, Phase phase) {
  const Layout layout(context.size);
  const auto over = [&](const Rect& rect) { return rect.contains(context.pointer / layout.scale); };
  const WorkCorner corner = work_corner(context, phase);
  return context.screen != Screen::playing || over(layout.status) || over(layout.stock) ||
         over(layout.dock) || over(layout.of(Button::pause)) ||
         (corner == WorkCorner::panel && over(layout.work)) ||
         (corner == WorkCorner::reminder && over(layout.work_reminder)) ||
         (!context.spectating.empty() && over(layout.spectating));
}

}  // namespace cataclysm::ui
