#include "input/keys.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include <GLFW/glfw3.h>
#include <boost/locale/utf.hpp>
#include <fmt/core.h>

namespace cataclysm::input {
namespace {

static_assert(Key{GLFW_KEY_A} == key_at('A') && Key{GLFW_KEY_SLASH} == key_at('/'));
static_assert(Key{GLFW_KEY_DELETE} == Key::erase && Key{GLFW_KEY_PAGE_DOWN} == Key::page_down);
static_assert(Key{GLFW_KEY_KP_ENTER} == Key::keypad_enter && Key{GLFW_KEY_F11} == Key::f11);
static_assert(key_after(Key::pad_a, GLFW_GAMEPAD_BUTTON_DPAD_LEFT) == Key::pad_left);

struct Naming {
  Key key;
  std::string name;
  std::string label;
};

void add_signs(std::vector<Naming>& all) {
  all.insert(all.end(), {{key_at('\''), "apostrophe", "'"},
                         {key_at(','), "comma", ","},
                         {key_at('-'), "minus", "-"},
                         {key_at('.'), "period", "."},
                         {key_at('/'), "slash", "/"},
                         {key_at(';'), "semicolon", ";"},
                         {key_at('='), "equals", "="},
                         {key_at('['), "left_bracket", "["},
                         {key_at('\\'), "backslash", "\\"},
                         {key_at(']'), "right_bracket", "]"},
                         {key_at('`'), "grave", "`"},
                         {Key{GLFW_KEY_WORLD_1}, "world_1", "<"},
                         {Key{GLFW_KEY_WORLD_2}, "world_2", "<"}});
}

void add_function_keys(std::vector<Naming>& all) {
  all.insert(all.end(), {{Key::space, "space", "Space"},
                         {Key::escape, "escape", "Esc"},
                         {Key::enter, "enter", "Enter"},
                         {Key::tab, "tab", "Tab"},
                         {Key::backspace, "backspace", "Backspace"},
                         {Key::insert, "insert", "Insert"},
                         {Key::erase, "delete", "Delete"},
                         {Key::right, "right", "→"},
                         {Key::left, "left", "←"},
                         {Key::down, "down", "↓"},
                         {Key::up, "up", "↑"},
                         {Key::page_up, "page_up", "PgUp"},
                         {Key::page_down, "page_down", "PgDn"},
                         {Key{GLFW_KEY_HOME}, "home", "Home"},
                         {Key{GLFW_KEY_END}, "end", "End"},
                         {Key{GLFW_KEY_CAPS_LOCK}, "caps_lock", "Caps Lock"},
                         {Key{GLFW_KEY_LEFT_SHIFT}, "left_shift", "Left Shift"},
                         {Key{GLFW_KEY_LEFT_CONTROL}, "left_control", "Left Ctrl"},
                         {Key{GLFW_KEY_RIGHT_SHIFT}, "right_shift", "Right Shift"},
                         {Key{GLFW_KEY_RIGHT_CONTROL}, "right_control", "Right Ctrl"},
                         {Key{GLFW_KEY_KP_DECIMAL}, "keypad_point", "Num ."},
                         {Key{GLFW_KEY_KP_DIVIDE}, "keypad_divide", "Num /"},
                         {Key{GLFW_KEY_KP_MULTIPLY}, "keypad_multiply", "Num *"},
                         {Key{GLFW_KEY_KP_SUBTRACT}, "keypad_minus", "Num -"},
                         {Key{GLFW_KEY_KP_ADD}, "keypad_plus", "Num +"},
                         {Key::keypad_enter, "keypad_enter", "Num Enter"}});
}

void add_buttons(std::vector<Naming>& all) {
  all.insert(all.end(), {{Key::mouse_left, "mouse_left", "Left click"},
                         {Key::mouse_right, "mouse_right", "Right click"},
                         {Key::mouse_middle, "mouse_middle", "Middle click"},
                         {Key::mouse_back, "mouse_back", "Mouse 4"},
                         {Key::mouse_forward, "mouse_forward", "Mouse 5"},
                         {Key::pad_a, "pad_a", "A"},
                         {Key::pad_b, "pad_b", "B"},
                         {Key::pad_x, "pad_x", "X"},
                         {Key::pad_y, "pad_y", "Y"},
                         {Key::pad_left_bumper, "pad_left_bumper", "LB"},
                         {Key::pad_right_bumper, "pad_right_bumper", "RB"},
                         {Key::pad_back, "pad_back", "Back"},
                         {Key::pad_start, "pad_start", "Start"},
                         {Key::pad_left_stick, "pad_left_stick", "L3"},
                         {Key::pad_right_stick, "pad_right_stick", "R3"},
                         {Key::pad_up, "pad_up", "D-pad ↑"},
                         {Key::pad_right, "pad_right", "D-pad →"},
                         {Key::pad_down, "pad_down", "D-pad ↓"},
                         {Key::pad_left, "pad_left", "D-pad ←"},
                         {Key::pad_left_trigger, "pad_left_trigger", "LT"},
                         {Key::pad_right_trigger, "pad_right_trigger", "RT"},
                         {Key::stick_left, "stick_left", "Stick ←"},
                         {Key::stick_right, "stick_right", "Stick →"},
                         {Key::stick_up, "stick_up", "Stick ↑"},
                         {Key::stick_down, "stick_down", "Stick ↓"}});
}

std::vector<Naming> list_namings() {
  constexpr int function_keys = 12;
  std::vector<Naming> all;
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    all.push_back({key_at(letter), {static_cast<char>(letter - 'A' + 'a')}, {letter}});
  }
  for (char digit = '0'; digit <= '9'; ++digit) {
    all.push_back({key_at(digit), {digit}, {digit}});
    all.push_back({key_after(Key{GLFW_KEY_KP_0}, digit - '0'), fmt::format("keypad_{}", digit),
                   fmt::format("Num {}", digit)});
  }
  for (int number = 1; number <= function_keys; ++number) {
    all.push_back({key_after(Key{GLFW_KEY_F1}, number - 1), fmt::format("f{}", number),
                   fmt::format("F{}", number)});
  }
  add_signs(all);
  add_function_keys(all);
  add_buttons(all);
  return all;
}

const std::vector<Naming>& namings() {
  static const std::vector<Naming> all = list_namings();
  return all;
}

const Naming* naming_of(Key key) {
  const auto found = std::find_if(namings().begin(), namings().end(),
                                  [key](const Naming& naming) { return naming.key == key; });
  return found == namings().end() ? nullptr : &*found;
}

/// Of the Latin, Greek and Cyrillic letters that keyboards print. No locale is needed.
unsigned capital_of(unsigned letter) {
  struct Alphabet {
    char32_t first;
    char32_t last;
    char32_t first_capital;
  };
  constexpr auto alphabets = std::to_array<Alphabet>({{U'a', U'z', U'A'},
                                                      {U'à', U'ö', U'À'},
                                                      {U'ø', U'þ', U'Ø'},
                                                      {U'α', U'ρ', U'Α'},
                                                      {U'σ', U'ω', U'Σ'},
                                                      {U'а', U'я', U'А'},
                                                      {U'ѐ', U'џ', U'Ѐ'}});
  for (const Alphabet& alphabet : alphabets) {
    if (letter >= alphabet.first && letter <= alphabet.last) {
      return letter - alphabet.first + alphabet.first_capital;
    }
  }
  return letter;
}

/// Anything but a single character is left as it is.
std::string capitalised(std::string_view letter) {
  namespace utf = boost::locale::utf;
  const char* next = letter.data();
  const char* const end = letter.data() + letter.size();
  const utf::code_point code = utf::utf_traits<char>::decode(next, end);
  if (next != end || !utf::is_valid_codepoint(code)) {
    return std::string(letter);
  }
  std::string capital;
  utf::utf_traits<char>::encode(capital_of(code), std::back_inserter(capital));
  return capital;
}

}  // namespace

std::string name_of(Key key) {
  const Naming* const naming = naming_of(key);
  return naming == nullptr ? "" : naming->name;
}

std::optional<Key> key_named(std::string_view name) {
  for (const Naming& naming : namings()) {
    if (naming.name == name) {
      return naming.key;
    }
  }
  return std::nullopt;
}

std::vector<std::string> key_names() {
  std::vector<std::string> names;
  for (const Naming& naming : namings()) {
    names.push_back(naming.name);
  }
  return names;
}

std::vector<Key> KeyLabels::changeable() {
  std::vector<Key> keys;
  for (const Naming& naming : namings()) {
    const bool is_digit = naming.key >= key_at('0') && naming.key <= key_at('9');
    if (naming.key > Key::space && naming.key < Key::escape && !is_digit) {
      keys.push_back(naming.key);
    }
  }
  return keys;
}

void KeyLabels::relabel(Key key, std::string_view printed) {
  printed_[key] = capitalised(printed);
}

std::string KeyLabels::of(Key key) const {
  if (const auto found = printed_.find(key); found != printed_.end()) {
    return found->second;
  }
  const Naming* const naming = naming_of(key);
  return naming == nullptr ? "?" : naming->label;
}

}  // namespace cataclysm::input
