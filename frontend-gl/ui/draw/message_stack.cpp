#include <algorithm>

#include "ui/draw/hud.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"

namespace cataclysm::ui {
namespace {

constexpr float banner_height = 108;
constexpr float notice_height = 28;
constexpr float notice_pitch = 33;

Color accent_of(const Message& message) {
  if (message.icon == art::Icon::raid || message.topic == Topic::omen ||
      message.topic == Topic::refusal) {
    return ink::blood;
  }
  return message.icon == art::Icon::moon || message.topic == Topic::unlock ? ink::arcane
                                                                           : ink::ember;
}

/// Adds the message's gains, by name if there is room for that.
Phrase with_gains(const Phrase& opening, const Message& message, float room) {
  constexpr TextStyle style = type::label.in(ink::leaf).haloed(type::shadow);
  if (message.gains.empty()) {
    return opening;
  }
  const Phrase named = Phrase(opening).gap(10).amounts(message.gains, "+", style);
  return named.width() <= room ? named
                               : Phrase(opening).gap(10).amounts(message.gains, "+", style, false);
}

void draw_banner(const Easel& easel, const Message& banner, const Rect& area) {
  Canvas& canvas = easel.canvas;
  const Canvas::Fade fade(canvas, banner.opacity());
  const Color accent = accent_of(banner);
  const float unfurled = 1 - 1 / (1 + 10 * banner.age);

  canvas.glow(Rect::around(area.from_top(58), {area.width * 1.3F, 190}), ink::night.faded(0.72F));
  canvas.text(banner.text, area.from_top(40 - 6 * unfurled),
              type::heading.sized(42)
                  .centred()
                  .within(area.width)
                  .haloed({.color = accent.faded(0.85F), .blur = 14}));
  draw_flourish(canvas, area.from_top(66), area.width * 0.85F * unfurled, ink::gold);

  Phrase detail(easel);
  detail.words(banner.detail, type::note.sized(14).in(ink::cream).haloed(type::shadow));
  with_gains(detail, banner, area.width).draw_centred(area.from_top(86));
}

void draw_notice(const Easel& easel, const Message& notice, glm::vec2 centre) {
  constexpr float padding = 14;
  const Canvas::Fade fade(easel.canvas,
                          notice.opacity() * (notice.topic == Topic::cast ? 0.8F : 1));
  const Color accent = accent_of(notice);
  const bool warns = notice.topic == Topic::omen || notice.topic == Topic::refusal;

  Phrase opening(easel);
  if (notice.icon) {
    opening.icon(*notice.icon, 22).gap(6);
  }
  opening.words(notice.text, type::name.sized(18).in(warns ? Color::hex(0xffd0c8) : ink::cream));
  const Phrase phrase = with_gains(opening, notice, easel.layout.messages.width - 2 * padding);

  const Rect pill = Rect::around(centre, {phrase.width() + 2 * padding, notice_height});
  const float radius = notice_height / 2;
  if (notice.topic == Topic::omen || notice.topic == Topic::unlock) {
    easel.canvas.box(pill, accent.faded(0.35F + 0.35F * easel.motion.pulse(1.4F)),
                     {.radius = radius, .blur = 9});
  }
  easel.canvas.box(pill, {mix(ink::night, accent, 0.2F).faded(0.86F), ink::night.faded(0.86F)},
                   {.radius = radius});
  easel.canvas.box(pill, accent.faded(warns ? 0.8F : 0.45F), {.radius = radius, .stroke = 1});
  phrase.draw_centred(centre);
}

}  // namespace

void draw_message_stack(const Easel& easel, const Messages& messages) {
  const Rect& area = easel.layout.messages;
  float top = notice_height / 2 + 4;
  if (const std::optional<Message>& banner = messages.banner()) {
    draw_banner(easel, *banner, area);
    // Notices slide up into its place as it goes.
    top += banner_height * std::min(4 * banner->opacity(), 1.F);
  }
  for (const Message& notice : messages.notices()) {
    draw_notice(easel, notice, area.from_top(top));
    top += notice_pitch * std::min(4 * notice.opacity(), 1.F);
  }
}

}  // namespace cataclysm::ui
