#include "formats/input_document.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

#include "cataclysm/overloaded.hpp"

namespace cataclysm {
namespace {

/// The alternatives of Command, in its order.
enum class CommandKind : std::uint8_t {
  work,
  end_day,
  choose_spell,
  cycle_spell,
  play_card,
  proceed,
  choose,
  decline,
  buy,
  upgrade_card,
  choose_class,
  remove_card,
  wear,
  walk_to,
  hit,
  flee,
  use_item,
  drop_item,
  take_item,
  train,
  climb
};

}  // namespace

template <>
struct EnumKeys<CommandKind> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"work",    "end_day", "choose_spell", "cycle_spell",  "play_card",   "proceed", "choose",
       "decline", "buy",     "upgrade_card", "choose_class", "remove_card", "wear",    "walk_to",
       "hit",     "flee",    "use_item",     "drop_item",    "take_item",   "train",   "climb"});
};
static_assert(count_of<CommandKind> == std::variant_size_v<Command>);

namespace formats {
namespace {

using json::Node;

/// The one list of each command's details: calls `visit(key, value)` for each.
template <class Visit>
void for_each_detail(Command& command, Visit visit) {
  const Overloaded details{
      [&](DoWork& order) { visit("work", order.work); },
      [&](ChooseSpell& choice) { visit("spell", choice.spell); },
      [&](PlayCard& play) {
        visit("card", play.card);
        visit("plinth", play.plinth);
      },
      [&](Choose& choice) { visit("option", choice.option); },
      [&](Buy& order) {
        visit("shelf", order.shelf);
        visit("ware", order.ware);
      },
      [&](UpgradeCard& order) { visit("card", order.card); },
      [&](ChooseClass& order) {
        visit("card", order.card);
        visit("branch", order.branch);
      },
      [&](RemoveCard& order) { visit("card", order.card); },
      [&](Wear& order) { visit("piece", order.piece); },
      [&](WalkTo& order) {
        visit("x", order.tile.x);
        visit("y", order.tile.y);
      },
      [&](Hit& order) { visit("attack", order.attack); },
      [&](UseItem& order) { visit("item", order.item); },
      [&](DropItem& order) { visit("item", order.item); },
      [&](TakeItem& order) { visit("item", order.item); },
      [&](Train& order) { visit("talent", order.talent); },
      []<class Plain>(Plain& /*command*/) { static_assert(std::is_empty_v<Plain>); },
  };
  std::visit(details, command);
}

void write_command(Node& object, Command command) {
  object.add("command", Node::of_text(key_of(static_cast<CommandKind>(command.index()))));
  for_each_detail(command, [&object]<class T>(std::string_view key, T value) {
    if constexpr (KeyedEnum<T>) {
      object.add(key, Node::of_text(key_of(value)));
    } else {
      object.add(key, Node::of_number(raw_of(value)));
    }
  });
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
  if (controls.heading != Heading::none) {
    object.add("heading", Node::of_text(key_of(controls.heading)));
  }
}

template <KeyedEnum Enum>
Enum read_choice(json::Members& object, std::string_view key) {
  const std::optional<json::Value> given = object.required(key);
  return given ? given->choice<Enum>(key).value_or(Enum{}) : Enum{};
}

template <std::size_t... Index>
Command blank_command(CommandKind kind, std::index_sequence<Index...> /*all*/) {
  return std::array{Command(std::in_place_index<Index>)...}.at(index_of(kind));
}

Command read_command(json::Members& object) {
  Command command = blank_command(read_choice<CommandKind>(object, "command"),
                                  std::make_index_sequence<count_of<CommandKind>>());
  for_each_detail(command, [&object]<class T>(std::string_view key, T& value) {
    if constexpr (KeyedEnum<T>) {
      value = read_choice<T>(object, key);
    } else if (const std::optional<json::Value> given = object.required(key)) {
      value = given->number(T{}, T{std::numeric_limits<std::uint8_t>::max()}).value_or(value);
    }
  });
  return command;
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
  const std::optional<json::Value> heading = object.optional("heading");
  return {.move = read_choice<Move>(object, "move"),
          .jump = held("jump"),
          .drink = held("drink"),
          .cast = held("cast"),
          .aim = {coordinate("aim_x"), coordinate("aim_y")},
          .heading = heading ? heading->choice<Heading>("heading").value_or(Heading{}) : Heading{}};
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
