#pragma once

#include "canvas/paint.hpp"
#include "canvas/text_style.hpp"

namespace cataclysm::ui {

using canvas::Color;
using canvas::Face;
using canvas::Gradient;
using canvas::Paint;
using canvas::TextStyle;

namespace ink {

inline constexpr Color night = Color::hex(0x0b0614);
inline constexpr Color fog = Color::hex(0x2a1650);
inline constexpr Color arcane = Color::hex(0xa45cff);
inline constexpr Color lilac = Color::hex(0xd6b8ff);
inline constexpr Color ember = Color::hex(0xff9a3c);
inline constexpr Color gold = Color::hex(0xe8c477);
inline constexpr Color cream = Color::hex(0xf5ead2);
inline constexpr Color mist = Color::hex(0xb9acd0);
inline constexpr Color ash = Color::hex(0x8d82a4);
inline constexpr Color blood = Color::hex(0xe0354b);
inline constexpr Color rose = Color::hex(0xff9088);
inline constexpr Color leaf = Color::hex(0xb4eba4);
inline constexpr Color clear{};

inline constexpr Paint gilt{Color::hex(0xfff3cf), Color::hex(0xd9a650)};

}  // namespace ink

/// No style is smaller than `note`, which is 10 pixels to the em in a window of 800 by 600.
namespace type {

inline constexpr canvas::Halo shadow{.color = ink::night.faded(0.9F), .blur = 2, .drop = 1};
/// For lettering that has no panel behind it.
inline constexpr canvas::Halo outline{.color = ink::night, .blur = 3, .drop = 1, .density = 4};

inline constexpr TextStyle title{
    .face = Face::serif, .size = 17, .paint = ink::gilt, .tracking = 0.13F, .halo = shadow};
inline constexpr TextStyle heading{
    .face = Face::serif, .size = 21, .paint = ink::gilt, .tracking = 0.01F, .halo = shadow};
inline constexpr TextStyle name{.face = Face::serif, .size = 17, .paint = ink::cream};
inline constexpr TextStyle story{
    .face = Face::serif_italic, .size = 23, .paint = ink::cream, .halo = shadow};
inline constexpr TextStyle figure{
    .face = Face::sans_bold, .size = 13, .paint = ink::cream, .tabular = true};
inline constexpr TextStyle label{.face = Face::sans_bold, .size = 13, .paint = ink::cream};
inline constexpr TextStyle note{.face = Face::sans, .size = 12, .paint = ink::mist};
inline constexpr TextStyle caption{
    .face = Face::sans_bold, .size = 12, .paint = ink::mist, .tracking = 0.14F};
inline constexpr TextStyle hint_title = heading.sized(20);
inline constexpr TextStyle hint = note.sized(14).in(ink::cream);

}  // namespace type

}  // namespace cataclysm::ui
