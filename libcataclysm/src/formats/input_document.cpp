#include "formats/input_document.hpp"

#include <cstdint>
#include <limits>

#include "cataclysm/overloaded.hpp"

namespace cataclysm {
namespace {

/// The alternatives of Command, in its order.
enum class CommandKind : std::uint8_t { work, end_day, choose_spell, cycle_spell };

}  // namespace

template <>
struct EnumKeys<CommandKind> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"work", "end_day", "choose_spell", "cycle_spell"});
};
static_assert(count_of<CommandKind> == std::variant_size_v<Command>);

namespace formats {
namespace {

using json::Node;

void write_command(Node& object, const Command& command) {
  object.add("command", Node::of_text(key_of(static_cast<CommandKind>(command.index()))));
  const Overloaded add_details{
      [&](DoWork order) { object.add("work", Node::of_text(key_of(order.work))); },
      [&](ChooseSpell choice) { object.add("spell", Node::of_text(key_of(choice.spell))); },
      [](EndDay) {},
      [](CycleSpell) {},
  };
  std::visit(add_details, command);
}

void write_controls(Node& object, const Controls& controls) {
  const auto add_if_held = [&object](std::string_view key, bool held) {
    if (held) {
      object.add(key, Node::of_flag(true));
    }
  };
  object.add("move", Node::of_text(key_of(controls.move)));
  add_if_held("jump", controls.jump);
  add_if_held("drink", controls.drink);
  add_if_held("cast", controls.cast);
  if (controls.cast) {
    object.add("aim_x", Node::of_digits(to_string(controls.aim.x)));
    object.add("aim_y", Node::of_digits(to_string(controls.aim.y)));
  }
}

template <KeyedEnum Enum>
Enum read_choice(json::Members& object, std::string_view key) {
  const std::optional<json::Value> given = object.required(key);
  return given ? given->choice<Enum>(key).value_or(Enum{}) : Enum{};
}

Command read_command(json::Members& object) {
  switch (read_choice<CommandKind>(object, "command")) {
    case CommandKind::work:
      return DoWork{read_choice<Work>(object, "work")};
    case CommandKind::choose_spell:
      return ChooseSpell{read_choice<Spell>(object, "spell")};
    case CommandKind::cycle_spell:
      return CycleSpell{};
    case CommandKind::end_day:
      break;
  }
  return EndDay{};
}

Controls read_controls(json::Members& object) {
  const auto held = [&object](std::string_view key) {
    const std::optional<json::Value> given = object.optional(key);
    return given && given->flag().value_or(false);
  };
  const auto coordinate = [&object](std::string_view key) {
    using Limits = std::numeric_limits<std::int32_t>;
    const std::optional<json::Value> given = object.optional(key);
    const Length low = Length::from_raw(Limits::min());
    const Length high = Length::from_raw(Limits::max());
    return given ? given->number(low, high).value_or(Length{}) : Length{};
  };
  return {.move = read_choice<Move>(object, "move"),
          .jump = held("jump"),
          .drink = held("drink"),
          .cast = held("cast"),
          .aim = {coordinate("aim_x"), coordinate("aim_y")}};
}

}  // namespace

void write_action(Node& object, const Action& action) {
  if (const auto* command = std::get_if<Command>(&action)) {
    write_command(object, *command);
  } else {
    write_controls(object, std::get<Controls>(action));
  }
}

Action read_action(json::Members& object) {
  if (object.object().node().find("command") != nullptr) {
    return read_command(object);
  }
  return read_controls(object);
}

}  // namespace formats
}  // namespace cataclysm
