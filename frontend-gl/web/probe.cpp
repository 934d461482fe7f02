#include "web/probe.hpp"

#include <optional>
#include <string>

#include "cataclysm/seed.hpp"

#include "app/aim.hpp"
#include "ui/layout.hpp"
#include "ui/widget.hpp"

namespace cataclysm::web {
namespace {

using emscripten::val;

val describe_widget(const ui::Widget& widget, float css_pixels_per_unit) {
  const glm::vec2 corner = glm::vec2(widget.rect.left, widget.rect.top) * css_pixels_per_unit;
  const glm::vec2 size = widget.rect.size() * css_pixels_per_unit;
  val described = val::object();
  described.set("name", widget.name);
  described.set("value", widget.value);
  described.set("lit", widget.lit);
  described.set("x", corner.x);
  described.set("y", corner.y);
  described.set("width", size.x);
  described.set("height", size.y);
  return described;
}

val describe_widgets(const ui::Context& context, const Game& game) {
  const float css_pixels_per_unit = ui::Layout(context).scale / context.surroundings.density;
  val described = val::array();
  for (const ui::Widget& widget : ui::widgets_of(context, game)) {
    described.call<void>("push", describe_widget(widget, css_pixels_per_unit));
  }
  return described;
}

val describe_nearest_raider(const ui::Context& context, const Game& game) {
  const std::optional<glm::vec2> raider = app::Aim::by_gamepad(game, {});
  if (!raider || !context.camera) {
    return val::null();
  }
  const glm::vec2 place = context.camera->to_pixel({*raider, 0}) / context.surroundings.density;
  val described = val::object();
  described.set("x", place.x);
  described.set("y", place.y);
  return described;
}

val describe_saves(const profile::Profile& profile) {
  val described = val::object();
  for (const profile::Mode mode : all_of<profile::Mode>()) {
    if (const std::optional<Game>& saved = profile.saved(mode)) {
      described.set(std::string(key_of(mode)), to_string(saved->hash()));
    }
  }
  return described;
}

}  // namespace

val probe_of(const ui::Context& context, const Game& game, const profile::Profile& profile) {
  const State& state = game.state();
  val probe = val::object();
  probe.set("screen", std::string(key_of(context.screen)));
  probe.set("notice", context.trouble.headline + "\n" + context.trouble.cause);
  probe.set("phase", std::string(key_of(state.phase)));
  probe.set("day", state.day);
  probe.set("actions", state.actions);
  probe.set("tick", static_cast<double>(state.tick));
  probe.set("seed", to_string(state.seed));
  probe.set("hash", to_string(game.hash()));
  probe.set("saves", describe_saves(profile));
  probe.set("nearestRaider", describe_nearest_raider(context, game));
  probe.set("widgets", describe_widgets(context, game));
  return probe;
}

}  // namespace cataclysm::web
