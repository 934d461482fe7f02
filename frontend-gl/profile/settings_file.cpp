#include <fmt/core.h>

#include "cataclysm/overloaded.hpp"

#include "formats/envelope.hpp"
#include "formats/json/parse.hpp"
#include "profile/settings.hpp"

namespace cataclysm::profile {
namespace {

using input::Action;
using input::Key;
using json::Members;
using json::Node;
using json::Value;

constexpr formats::Format settings_format{"cataclysm-settings", 1};
constexpr std::string_view bindings_key = "keys";

/// The one list of settings, for reading and for writing.
template <Is<Settings> Subject, class Visit>
void for_each_field(Subject& settings, const Visit& visit) {
  visit("master_volume", settings.master_volume, ranges::percent);
  visit("effects_volume", settings.effects_volume, ranges::percent);
  visit("ambience_volume", settings.ambience_volume, ranges::percent);
  visit("full_screen", settings.full_screen);
  visit("monitor", settings.monitor, ranges::monitor);
  visit("window_width", settings.window_width, ranges::window_width);
  visit("window_height", settings.window_height, ranges::window_height);
  visit("vsync", settings.vsync);
  visit("frame_cap", settings.frame_cap, ranges::frame_cap);
  visit("quality", settings.quality);
  visit("ui_scale", settings.ui_scale, ranges::ui_scale);
  visit("game_speed", settings.game_speed, ranges::game_speed);
  visit("screen_shake", settings.screen_shake, ranges::percent);
  visit("reduced_flashes", settings.reduced_flashes);
  visit("hints", settings.hints);
  visit("mode", settings.mode);
}

Node write_bindings(const input::Bindings& bindings) {
  Node object = Node::object();
  for (const Action action : all_of<Action>()) {
    Node& list = object.add(key_of(action), Node::list());
    for (const input::Device device : {input::Device::keyboard, input::Device::gamepad}) {
      for (const Key key : bindings.keys_for(action, device)) {
        list.children.push_back(Node::of_text(name_of(key)));
      }
    }
  }
  return object;
}

/// Adds the key that `item` names, or reports why not. `named` holds those that the file has bound.
bool read_key(const Value& item, Action action, input::Bindings& bindings, input::Bindings& named) {
  const std::vector<std::string> names = input::key_names();
  const std::optional<std::size_t> index = item.choice("key", names);
  if (!index) {
    return false;
  }
  const Key key = *input::key_named(names[*index]);
  if (input::is_reserved(key)) {
    item.fault(fmt::format(R"("{}" is kept for menus)", names[*index]));
  } else if (named.holder_of(key, action)) {
    item.fault(fmt::format(R"("{}" is bound twice)", names[*index]));
  } else if (!bindings.add(action, key)) {
    item.fault("an action has at most three keys and two gamepad buttons");
  } else {
    named.add(action, key);
    return true;
  }
  return false;
}

/// Replaces the keys of `action`, unless the list has a fault.
void read_keys(const Value& list, Action action, input::Bindings& bindings,
               input::Bindings& named) {
  input::Bindings changed = bindings;
  for (input::Slot slot{action}; slot.column < input::Slot::per_action; ++slot.column) {
    changed.clear(slot);
  }
  bool sound = list.node().kind == json::Kind::list;
  for (const Value& item : list.items()) {
    sound = read_key(item, action, changed, named) && sound;
  }
  if (sound) {
    bindings = changed;
  }
}

void read_bindings(const Value& value, input::Bindings& bindings) {
  Members object(value);
  input::Bindings named;
  for (const Action action : all_of<Action>()) {
    if (const std::optional<Value> list = object.optional(key_of(action))) {
      read_keys(*list, action, bindings, named);
    }
  }
  object.finish();
}

void read_fields(Members& file, Settings& settings) {
  const Overloaded read{
      [](const Value& value, int& number, Range range) {
        number = value.number(range.low, range.high).value_or(number);
      },
      [](const Value& value, bool& flag) { flag = value.flag().value_or(flag); },
      []<KeyedEnum Enum>(const Value& value, Enum& choice) {
        choice = value.choice<Enum>(value.node().key).value_or(choice);
      },
  };
  for_each_field(settings, [&](std::string_view key, auto& field, auto... range) {
    if (const std::optional<Value> value = file.optional(key)) {
      read(*value, field, range...);
    }
  });
  if (const std::optional<Value> keys = file.optional(bindings_key)) {
    read_bindings(*keys, settings.bindings);
  }
}

}  // namespace

std::string to_json(const Settings& settings) {
  const Overloaded write{
      [](int number, Range /*range*/) { return Node::of_number(number); },
      [](bool flag) { return Node::of_flag(flag); },
      [](KeyedEnum auto choice) { return Node::of_text(key_of(choice)); },
  };
  Node file = formats::write_format(settings_format);
  for_each_field(settings, [&](std::string_view key, auto field, auto... range) {
    file.add(key, write(field, range...));
  });
  file.add(bindings_key, write_bindings(settings.bindings));
  return json::to_text(file);
}

Settings parse_settings(std::string_view text, std::string_view source,
                        std::vector<Diagnostic>& faults) {
  Settings settings;
  if (trimmed(text).empty()) {
    return settings;
  }
  try {
    json::Report report;
    const Node document = json::parse(text, source, report);
    Members file({document, "", report});
    // A file that was written by hand need not say what it is.
    if (document.find("format") != nullptr || document.find("version") != nullptr) {
      formats::check_format(settings_format, file);
    }
    read_fields(file, settings);
    file.finish();
    report.raise();
  } catch (const InputError& error) {
    faults = error.faults();
  }
  return settings;
}

}  // namespace cataclysm::profile
