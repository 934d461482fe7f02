#include <algorithm>

#include "ui/draw/hud.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"

namespace cataclysm::ui {
namespace {

constexpr BySize<float> banner_height{104, 74};
constexpr float notice_height = 28;
constexpr float notice_pitch = 33;

/// A message is invisible for the faintest part of its fade, while others slide through its place.
constexpr float sliding_share = 0.25F;

float visibility_of(const Message& message) {
  return std::max(message.opacity() - sliding_share, 0.F) / (1 - sliding_share);
}

float room_for(const Message& message) {
  return std::min(message.opacity() / sliding_share, 1.F);
}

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

/// A dark band that fades toward both ends, to set lettering off from a bright sky.
void draw_ribbon(Canvas& canvas, const Rect& band, Color accent) {
  const Color dark = ink::night.faded(0.78F);
  constexpr float solid_width = 320;
  const Rect end = band.left_part(std::max((1 - solid_width / band.width) / 2, 0.1F));
  canvas.box(end, {ink::clear, dark, Gradient::across});
  canvas.box({end.right(), band.top, band.width - 2 * end.width, band.height}, dark);
  canvas.box(end.moved({band.width - end.width, 0}), {dark, ink::clear, Gradient::across});
  canvas.glow(band, accent.faded(0.2F));
  draw_rule(canvas, band.from_top(0), band.width, ink::gold.faded(0.85F));
  draw_flourish(canvas, band.from_top(band.height), band.width, ink::gold);
}

void draw_banner(const Easel& easel, const Message& banner, const Rect& area) {
  const Canvas::Fade fade(easel.canvas, visibility_of(banner));
  const Page& page = easel.page();
  const Color accent = accent_of(banner);
  const float unfurled = 1 - 1 / (2 + 24 * banner.age);

  draw_ribbon(
      easel.canvas,
      Rect::around(area.from_top(page.pick(48, 33)), {area.width * unfurled, page.pick(92, 62)}),
      accent);
  easel.canvas.text(banner.text, area.from_top(page.pick(34, 22)),
                    type::heading.sized(page.pick(40, 28))
                        .centred()
                        .within(area.width * 0.9F)
                        .haloed({.color = accent.faded(0.6F), .blur = 12}));

  Phrase detail(easel);
  detail.words(banner.detail,
               type::note.sized(page.pick(14, 12.5F)).in(ink::cream).haloed(type::shadow));
  with_gains(detail, banner, area.width).draw_centred(area.from_top(page.pick(72, 49)));
}

void draw_notice(const Easel& easel, const Message& notice, const glm::vec2& centre) {
  constexpr float padding = 14;
  const Canvas::Fade fade(easel.canvas, visibility_of(notice));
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

void draw_countdown(const Easel& easel) {
  if (easel.context.countdown == 0) {
    return;
  }
  const glm::vec2 centre = easel.layout.messages.from_top(easel.page().pick(banner_height) + 66);
  easel.canvas.glow(Rect::square(centre, 190), ink::ember.faded(0.45F));
  draw_medallion(easel.canvas, centre, 40, ink::gold);
  easel.canvas.text(std::to_string(easel.context.countdown), centre,
                    type::figure.sized(44).in(ink::gilt).centred());
}

void draw_message_stack(const Easel& easel, const Messages& messages, const Rect& area) {
  float top = notice_height / 2 + 2;
  if (const std::optional<Message>& banner = messages.banner()) {
    draw_banner(easel, *banner, area);
    // Notices slide up into its place as it goes.
    top += easel.page().pick(banner_height) * room_for(*banner);
  }
  for (const Message& notice : messages.notices()) {
    draw_notice(easel, notice, area.from_top(top));
    top += notice_pitch * room_for(notice);
  }
}

}  // namespace cataclysm::ui
