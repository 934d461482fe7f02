#include "ui/draw/card_face.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "cataclysm/card_text.hpp"

#include "ui/draw/campaign/exhibits.hpp"
#include "ui/draw/prose.hpp"
#include "ui/draw/sentry_figures.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

// In the units of `card_size`.
constexpr float border = 5;
constexpr float art_top = 26;
constexpr float tallest_art = 90;
constexpr float shortest_art = 52;
constexpr float ribbon_height = 15;
constexpr float figures_height = 30;
constexpr float text_margin = 9;
constexpr float largest_text = 12.5F;
/// The illustration gives way before the text gets smaller than this.
constexpr float comfortable_text = 11;

constexpr float brief_unit = 0.8F;
constexpr float brief_title_height = 38;

/// Paints one card, in its own units.
class CardPainter {
 public:
  CardPainter(const Easel& easel, const DeckCard& card, const Rect& rect, const CardLook& look)
      : easel_(easel),
        canvas_(easel.canvas),
        campaign_(easel.game.rules(), easel.state()),
        card_(card),
        rules_(campaign_.rules().of(card.kind)),
        look_(look),
        rect_(rect),
        unit_(look.brief ? brief_unit
                         : std::min(rect.width / card_size.x, rect.height / card_size.y)),
        size_(rect.size() / unit_),
        saturation_(look.unplayable ? 0.25F : 1),
        accent_(mix(ink::ash, color_of(rules_), saturation_)) {}

  void paint() const {
    Prose prose = text();
    const float below_art = ribbon_height / 2 + 2 + (rules_.sentry ? figures_height : 0);
    const float width = size_.x - 2 * text_margin;
    const float shared = size_.y - art_top - below_art - border - 2;
    if (prose.height(width, comfortable_text) > shared - shortest_art) {
      prose.run_on();
    }
    const float art_height =
        std::clamp(shared - prose.height(width, comfortable_text) - 1, shortest_art, tallest_art);
    const float art_bottom = art_top + art_height;

    paint_frame();
    paint_art({border, art_top, size_.x - 2 * border, art_height});
    paint_title();
    paint_ribbon(art_bottom);
    if (rules_.sentry) {
      paint_figures(rules_.sentry.value(), art_bottom + ribbon_height / 2 + 2);
    }
    paint_text(prose, placed({text_margin, art_bottom + below_art, width, shared - art_height}));
    paint_dimming();
  }

  void paint_briefly() const {
    const float art_height = std::max(size_.y - brief_title_height - border, 1.F);
    paint_frame();
    paint_art({border, border, std::max(size_.x - 2 * border, 1.F), art_height});
    if (size_.y > brief_title_height) {
      draw_passage(canvas_, title(),
                   placed({3, border + art_height, size_.x - 6, brief_title_height - 2}),
                   type::name.sized(18).in(look_.unplayable ? ink::mist : ink::cream));
    }
    paint_dimming();
  }

 private:
  std::string title() const {
    return title_of(rules_) + (card_.rank > 0 ? fmt::format(" +{}", card_.rank) : "");
  }

  void paint_dimming() const {
    if (look_.unplayable) {
      canvas_.box(rect_, ink::night.faded(0.3F), {.radius = corner()});
    }
  }

  glm::vec2 at(float x, float y) const { return {rect_.left + x * unit_, rect_.top + y * unit_}; }
  Rect placed(const Rect& part) const {
    const glm::vec2 from = at(part.left, part.top);
    return {from.x, from.y, part.width * unit_, part.height * unit_};
  }
  /// Sizes go in steps, so that a card that grows does not fill the glyph sheet.
  TextStyle scaled(const TextStyle& style, float size, float width) const {
    return style.sized(std::max(std::floor(size * unit_ * 2) / 2, 1.F)).within(width * unit_);
  }
  float corner() const {
    constexpr EnumArray<CardType, float> corners{{3, 15, 8}};
    return corners[rules_.type()] * unit_;
  }

  Prose text() const {
    Prose prose(canvas_);
    prose.add(rules_text(rules_));
    if (rules_.sentry && card_.branch) {
      const CampaignRules::Class& chosen = rules_.sentry->of(*card_.branch);
      prose.add(under_title(title_of(chosen), rules_text(chosen)), accent_);
    } else if (rules_.sentry && rules_text(rules_).empty()) {
      prose.add(plain_sentry_text);
    }
    return prose;
  }

  void paint_frame() const {
    const float radius = corner();
    const Paint metal{mix(accent_, ink::cream, 0.45F), mix(accent_, ink::night, 0.4F)};
    canvas_.box(rect_.moved({0, (3 + 5 * look_.raised) * unit_}), ink::night.faded(0.7F),
                {.radius = radius + 4, .blur = (6 + 6 * look_.raised) * unit_});
    canvas_.box(rect_.grown(3 * unit_), mix(accent_, ink::cream, 0.3F).faded(0.75F * look_.raised),
                {.radius = radius + 6, .blur = 11 * unit_});
    paint_crest(metal.from);
    canvas_.box(rect_, metal, {.radius = radius});
    canvas_.box(rect_.grown(-2 * unit_),
                {mix(ink::night, accent_, 0.36F), mix(ink::night, accent_, 0.12F)},
                {.radius = std::max(radius - 2 * unit_, 1.F)});
  }

  /// The outline tells the type: battlements, round corners, or a gable.
  void paint_crest(Color metal) const {
    if (rules_.sentry) {
      constexpr int merlons = 5;
      const float width = size_.x / (2 * merlons - 1);
      for (int merlon = 0; merlon < merlons; ++merlon) {
        canvas_.box(placed({static_cast<float>(2 * merlon) * width, -4, width, 8}), metal,
                    {.radius = unit_});
      }
    } else if (rules_.aura) {
      for (const float side : {-1.F, 1.F}) {
        draw_diamond(canvas_, at(size_.x / 2 + side * 17, 1), 8 * unit_, metal);
      }
      draw_diamond(canvas_, at(size_.x / 2, 4), 17 * unit_, metal);
    }
  }

  void paint_art(const Rect& part) const {
    const Rect window = placed(part);
    draw_card_art(easel_, rules_, window, saturation_);
    canvas_.box(window, ink::night.faded(0.8F), {.stroke = unit_});

    constexpr float badge = 13;
    const float top = part.top + badge + 2;
    if (rules_.sentry && card_.branch) {
      const glm::vec2 centre = at(part.left + badge + 2, top);
      draw_medallion(canvas_, centre, badge * unit_, ink::gold);
      draw_emblem(easel_, Subject::sentry_class, rules_.sentry->of(*card_.branch).name, centre,
                  19 * unit_, saturation_);
    }
    float y = part.top + 3;
    for (const CardKind mutation : card_.mutations) {
      const Rect chip = placed({part.right() - 31, y, 28, 20});
      canvas_.box(chip.grown(1.5F * unit_), color_of(campaign_.rules().of(mutation)),
                  {.radius = 3 * unit_});
      draw_card_art(easel_, campaign_.rules().of(mutation), chip, saturation_);
      y += 24;
    }
    for (std::int32_t rank = 0; rank < card_.rank; ++rank) {
      const float x = part.left + 9 + static_cast<float>(rank) * 11;
      draw_emblem(easel_, Subject::symbol, "level", at(x, part.bottom() - 17), 14 * unit_);
    }
  }

  void paint_title() const {
    const float room = size_.x * look_.uncovered;
    const TextStyle style = scaled(type::heading, 17, room * 0.87F).centred();
    canvas_.text(
        title(), at(room / 2, 14.5F),
        shrunk_to_fit(canvas_, title(), style.within(TextStyle{}.max_width), style.max_width)
            .in(look_.unplayable ? Paint(ink::mist) : Paint(ink::cream)));
  }

  void paint_ribbon(float y) const {
    const std::string words = type_text(rules_);
    const TextStyle style = scaled(type::label, 10.5F, 90).in(ink::night);
    const float width = canvas_.width_of(words, style);
    const Rect ribbon =
        Rect::around(at(size_.x / 2, y), {width + 36 * unit_, ribbon_height * unit_});
    const Paint face{mix(accent_, ink::cream, 0.55F), accent_};
    if (rules_.aura) {
      canvas_.plaque(ribbon, face);
    } else {
      canvas_.box(ribbon, face, {.radius = rules_.sentry ? unit_ : ribbon.height / 2});
    }
    canvas_.text(words, ribbon.from_left(26 * unit_), style);

    const glm::vec2 badge = ribbon.from_left(11 * unit_);
    draw_medallion(canvas_, badge, 11.5F * unit_, accent_);
    draw_emblem(easel_, rules_.sentry ? Subject::family : Subject::symbol,
                rules_.sentry ? key_of(rules_.sentry->family) : key_of(rules_.type()), badge,
                17 * unit_, saturation_);
  }

  void paint_figures(const CampaignRules::Sentry& sentry, float top) const {
    const auto live =
        listed(look_.figures ? *look_.figures : campaign_.figures(card_), yield_of(rules_));
    const std::array printed{to_double(sentry.damage), to_double(sentry.fire_rate),
                             to_double(sentry.range), to_double(sentry.critical)};
    // A fire rate is rounded to whole ticks.
    constexpr double tolerance = 0.02;
    const float width = (size_.x - 2 * border) / static_cast<float>(live.size());
    for (std::size_t index = 0; index < live.size(); ++index) {
      const SentryFigure& figure = live.at(index);
      const double change = figure.value - printed.at(index);
      const Color changed = change > 0 ? ink::leaf : ink::rose;
      const bool is_plain = std::abs(change) <= tolerance * printed.at(index);
      const float x = border + (static_cast<float>(index) + 0.5F) * width;
      draw_symbol(easel_, figure, at(x, top + 8), 15 * unit_, saturation_);
      canvas_.text(
          figure.text, at(x, top + 22),
          scaled(type::label, 12, width - 1).centred().in(is_plain ? ink::cream : changed));
    }
  }

  void paint_text(const Prose& prose, Rect room) const {
    canvas_.box(room.grown(1.5F * unit_), ink::night.faded(0.5F),
                {.radius = std::max(corner() - 6 * unit_, 2.F)});
    const float size = prose.size_to_fit(room.size(), largest_text * unit_);
    room.top += (room.height - prose.height(room.width, size)) / 2;
    prose.draw(room, size, canvas::Align::centre);
  }

  const Easel& easel_;
  Canvas& canvas_;
  CampaignView campaign_;
  const DeckCard& card_;
  const CampaignRules::Card& rules_;
  const CardLook& look_;
  Rect rect_;
  float unit_;
  glm::vec2 size_;
  float saturation_;
  Color accent_;
};

}  // namespace

void draw_card_face(const Easel& easel, const DeckCard& card, const Rect& rect,
                    const CardLook& look) {
  if (rect.width < 1 || rect.height < 1) {
    return;
  }
  const CardPainter painter(easel, card, rect, look);
  if (look.brief) {
    painter.paint_briefly();
  } else {
    painter.paint();
  }
}

void draw_card_art(const Easel& easel, const CampaignRules::Card& card, const Rect& rect,
                   float saturation) {
  constexpr float painted_shape = 1.5F;
  const render::TextureRegion whole =
      easel.gallery.find(Subject::card, card.name)
          .value_or(easel.gallery.picture(Subject::card, key_of(card.type())));
  const float wider = rect.width / rect.height / painted_shape;
  const glm::vec2 cropped =
      (whole.max - whole.min) * (1.F - glm::vec2(std::min(wider, 1.F), std::min(1 / wider, 1.F)));
  // Faces and muzzles lie above the middle.
  const glm::vec2 before = cropped * glm::vec2(0.5F, 0.35F);
  easel.canvas.picture(rect, easel.gallery.texture(),
                       {whole.min + before, whole.max - (cropped - before)}, saturation);
}

Color color_of(Family family) {
  constexpr EnumArray<Family, Color> colors{
      {Color::hex(0x7cc867), Color::hex(0xf08a3c), Color::hex(0xb183ff), Color::hex(0x62c8f0)}};
  return colors[family];
}

Color color_of(const CampaignRules::Card& card) {
  if (card.sentry) {
    return color_of(card.sentry->family);
  }
  return card.mutation ? Color::hex(0xec6f9f) : ink::gold;
}

std::string type_text(const CampaignRules::Card& card) {
  return card.sentry ? title_case(key_of(card.sentry->family)) + " sentry"
                     : title_case(key_of(card.type()));
}

}  // namespace cataclysm::ui
