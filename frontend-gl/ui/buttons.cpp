#include "ui/buttons.hpp"

#include <array>

#include "ui/ascent/plan.hpp"
#include "ui/field/plan.hpp"

namespace cataclysm::ui {

std::string_view name_of(Button button) {
  constexpr auto names =
      std::to_array<std::string_view>({"Brew potion", "Research spell", "Rebuild tower",
                                       "Raise wards", "Anchor sanity",  "Climb",
                                       "End day",     "Day Work",       "Ember Bolt",
                                       "Moon Ward",   "Void Lance",     "Drink potion",
                                       "Stick",       "Cast",           "Spell",
                                       "Timeline",    "Previous phase", "Play or pause",
                                       "Next phase",  "Speed",          "Take over",
                                       "Menu"});
  static_assert(names.size() == button_count);
  return names.at(index_of(button));
}

std::string_view label_of(Button button, Phase phase) {
  return button == Button::end_day && phase == Phase::quiet ? "Let dawn come" : name_of(button);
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

input::Action action_of(Spell spell) {
  using input::Action;
  constexpr EnumArray<Spell, Action> actions{
      {Action::ember_bolt, Action::moon_ward, Action::void_lance}};
  return actions[spell];
}

WorkCorner work_corner(const Context& context, Phase phase) {
  const bool is_crowded_out = context.viewing && Layout(context).page.compact;
  if ((phase != Phase::day && phase != Phase::quiet) || is_crowded_out) {
    return WorkCorner::nothing;
  }
  return context.work_panel_open ? WorkCorner::panel : WorkCorner::reminder;
}

bool shows_dock(const Context& context, const State& state) {
  const bool is_covered = context.viewing || work_corner(context, state.phase) == WorkCorner::panel;
  return !is_turn(state) && !(is_covered && Layout(context).page.compact);
}

bool panel_under_pointer(const Context& context, Phase phase) {
  const Layout layout(context);
  const auto over = [&](const Rect& rect) {
    return context.pointer && rect.contains(*context.pointer / layout.scale);
  };
  const WorkCorner corner = work_corner(context, phase);
  return context.screen != Screen::playing || over(layout.status) || over(layout.stock) ||
         over(layout.dock) || over(layout.viewer) || over(layout.of(Button::pause)) ||
         over(layout.of(Button::potion)) || (corner == WorkCorner::panel && over(layout.work)) ||
         (corner == WorkCorner::reminder && over(layout.of(Button::show_work)));
}

bool shows_arrow(const Context& context, const Game& game) {
  if (context.viewing || is_turn(game.state()) || is_inside(context, game) ||
      panel_under_pointer(context, game.state().phase)) {
    return true;
  }
  const Layout layout(context);
  return game.campaign() && context.pointer &&
         FieldPlan(context, layout, game).covers(*context.pointer / layout.scale);
}

}  // namespace cataclysm::ui
