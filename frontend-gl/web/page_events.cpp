#include "web/page_events.hpp"

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

namespace cataclysm::web {
namespace {

using emscripten::val;

std::string text_of(const val& object, const char* field) {
  return object[field].as<std::string>();
}

glm::vec2 point_of(const val& object) {
  return {object["x"].as<float>(), object["y"].as<float>()};
}

std::vector<input::Event> key_events(const val& report) {
  const std::optional<input::Key> key = input::key_named(text_of(report, "name"));
  if (!key) {
    return {};
  }
  return {input::KeyChanged{*key, report["down"].isTrue(), report["shift"].isTrue(),
                            report["repeated"].isTrue()}};
}

input::Contact contact_named(const std::string& name) {
  using enum input::Contact;
  static const std::map<std::string, input::Contact> contacts{
      {"landed", landed}, {"moved", moved}, {"lifted", lifted}, {"cancelled", cancelled}};
  return contacts.at(name);
}

std::optional<input::GamepadState> gamepad_state_of(const val& reading) {
  if (reading.isNull()) {
    return std::nullopt;
  }
  input::GamepadState state{.left_stick = point_of(reading["leftStick"]),
                            .right_stick = point_of(reading["rightStick"]),
                            .left_trigger = reading["leftTrigger"].as<float>(),
                            .right_trigger = reading["rightTrigger"].as<float>()};
  for (std::size_t button = 0; button < state.buttons.size(); ++button) {
    state.buttons[button] = reading["buttons"][button].isTrue();
  }
  return state;
}

}  // namespace

input::Surroundings surroundings_of(const val& shape) {
  input::Surroundings surroundings;
  surroundings.framebuffer = {shape["width"].as<int>(), shape["height"].as<int>()};
  surroundings.density = shape["density"].as<float>();
  surroundings.in_browser = true;
  surroundings.handheld = shape["handheld"].isTrue();
  for (const input::Key key : input::KeyLabels::changeable()) {
    if (const val printed = shape["labels"][input::name_of(key)]; printed.isString()) {
      surroundings.labels.relabel(key, printed.as<std::string>());
    }
  }
  return surroundings;
}

std::vector<input::Event> PageEvents::read(const val& report) {
  const std::string type = text_of(report, "type");
  if (type == "key") {
    return key_events(report);
  }
  if (type == "text") {
    return {input::TextTyped{text_of(report, "text")}};
  }
  if (type == "pointer") {
    return {input::PointerMoved{point_of(report)}};
  }
  if (type == "touch") {
    return {input::Touched{report["finger"].as<int>(), contact_named(text_of(report, "contact")),
                           point_of(report)}};
  }
  if (type == "gamepad") {
    return gamepads_[report["index"].as<int>()].read(gamepad_state_of(report["reading"]));
  }
  if (type == "file") {
    return {input::FileOpened{text_of(report, "name"), text_of(report, "content")}};
  }
  if (type == "shape") {
    return {surroundings_of(report)};
  }
  if (type == "focusLost") {
    return {input::FocusLost{}};
  }
  throw std::logic_error("the page has reported an unknown event: " + type);
}

}  // namespace cataclysm::web
