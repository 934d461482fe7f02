#pragma once

#include <string_view>

#include "ui/draw/easel.hpp"

namespace cataclysm::ui {

/// The colours of a main button.
struct Livery {
  Paint face;
  Color lettering;
};

inline constexpr Livery inviting{{Color::hex(0xffd680), Color::hex(0xe67e26)},
                                 Color::hex(0x2c0f1c)};
inline constexpr Livery perilous{{Color::hex(0xd83048), Color::hex(0x7c1028)}, ink::cream};

inline constexpr Paint life_paint{Color::hex(0xe8485c), Color::hex(0x861630)};

/// What a bar measures against, and how it looks.
struct Scale {
  double limit = 0;
  Paint paint;
  /// One whose emptying ends the run throbs when it is low.
  bool is_vital = false;
};

void draw_gauge(const Easel& easel, const Gauge& gauge, const Rect& bar, const Scale& scale);
void draw_bar_lettering(Canvas& canvas, const Rect& bar, std::string_view name,
                        std::string_view figures);

/// A panel of smoked glass.
void draw_glass(Canvas& canvas, const Rect& rect, float radius = 10);
/// A dark disc with a rim, to hold an icon.
void draw_medallion(Canvas& canvas, const glm::vec2& centre, float radius, Color rim);
void draw_diamond(Canvas& canvas, const glm::vec2& centre, float side, const Paint& paint);
/// A hairline that fades toward both ends.
void draw_rule(Canvas& canvas, const glm::vec2& centre, float width, Color color);
/// A rule with a jewel in its middle.
void draw_flourish(Canvas& canvas, const glm::vec2& centre, float width, Color color);

void draw_icon(const Easel& easel, art::Icon icon, const glm::vec2& centre, float side,
               float saturation = 1);
/// One of the gallery's square pictures.
void draw_emblem(const Easel& easel, art::Subject subject, std::string_view id,
                 const glm::vec2& centre, float side, float saturation = 1);

/// `style`, made as small as it takes for all of `text` to fit `width`.
TextStyle shrunk_to_fit(const Canvas& canvas, std::string_view text, const TextStyle& style,
                        float width);

/// A key of the keyboard, from `left` on. Returns its width.
float draw_key(Canvas& canvas, std::string_view key, const glm::vec2& left);
float width_of_key(const Canvas& canvas, std::string_view key);
/// A triangle that points right, or left if `side` is -1.
void draw_pointer(Canvas& canvas, const glm::vec2& centre, float height, float side,
                  const Paint& paint);

/// From 0 to 1, as the widget is hovered or has the focus.
float emphasis_of(const Easel& easel, std::string_view name);

/// Lights a widget that has no face of its own while it is hovered or has the focus.
void draw_highlight(const Easel& easel, std::string_view name, const Rect& rect, float radius);
void draw_highlight(const Easel& easel, Button button, float radius);
/// A few capitals on a small plaque that throbs.
void draw_gold_tag(const Easel& easel, std::string_view words, const glm::vec2& centre);

/// Glass for a large widget: gold while it is the chosen one, and ringed while it has the focus.
void draw_pane(const Easel& easel, const Widget& widget, float radius);
void draw_main_button(const Easel& easel, const Widget& button, const Livery& livery = inviting);
void draw_minor_button(const Easel& easel, const Widget& button);

}  // namespace cataclysm::ui
