#include <algorithm>
#include <array>
#include <string>

#include <fmt/core.h>

#include "ui/buttons.hpp"
#include "ui/draw/hud.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr BySize<float> medallion_radius{26, 19};
constexpr float slot_radius = 7;
constexpr float widest_key = 20;
constexpr EnumArray<Spell, Color> accents{{ink::ember, ink::arcane, Color::hex(0xd85cff)}};

void draw_emblem(const Easel& easel, Spell spell, const glm::vec2& centre, bool lit) {
  const SpellTerms terms = easel.game.terms(spell);
  const bool castable = !terms.locked && easel.game.cast_refusal(spell) != Refusal::short_of_mana;
  const float radius = easel.page().pick(medallion_radius);
  if (lit) {
    easel.canvas.circle(centre, radius + 2,
                        accents[spell].faded(0.55F + 0.2F * easel.motion.pulse(2.4F)), {.blur = 9});
  }
  draw_medallion(easel.canvas, centre, radius, lit ? ink::gold : ink::ash.faded(0.8F));
  {
    const Canvas::Fade fade(easel.canvas, castable ? 1 : 0.4F);
    draw_icon(easel, icon_of(spell), centre, radius * 1.6F, castable ? 1 : 0.15F);
  }
  draw_cooldown(easel, spell, centre, radius);
  if (terms.locked) {
    draw_icon(easel, art::Icon::lock, centre, radius + 2);
  }
}

void draw_price(const Easel& easel, Spell spell, const glm::vec2& centre) {
  const SpellTerms terms = easel.game.terms(spell);
  Phrase price(easel);
  if (terms.locked) {
    const std::string needs = fmt::format("Needs {} Lore", figure_text(terms.lore_needed));
    price.words(terms.banned ? "Banned" : needs,
                type::note.in(ink::ash).within(easel.page().pick(90, 82)));
  } else {
    const bool too_dear = easel.game.cast_refusal(spell) == Refusal::short_of_mana;
    price.amounts(std::array{Amount{Resource::mana, to_double(terms.mana)}}, "",
                  type::note.in(too_dear ? ink::rose : ink::mist));
  }
  price.draw_centred(centre);
}

void draw_slot(const Easel& easel, Spell spell) {
  const Button button = button_of(spell);
  const Rect& slot = easel.layout.of(button);
  const bool chosen = easel.state().magic.chosen == spell;
  if (chosen) {
    easel.canvas.box(slot.grown(2), {ink::clear, accents[spell].faded(0.3F)},
                     {.radius = slot_radius});
    easel.canvas.box(slot.grown(2), {ink::gold.faded(0.1F), ink::gold.faded(0.9F)},
                     {.radius = slot_radius, .stroke = 1});
  } else {
    draw_highlight(easel, button, slot_radius);
  }
  draw_emblem(easel, spell, slot.from_top(easel.page().pick(medallion_radius) + 4), chosen);

  // There is no room for a key with a long name. The list of controls has it.
  const std::string key = easel.context.key_for(action_of(spell));
  const bool fits = !easel.compact() && easel.canvas.width_of(key, type::figure) < widest_key;
  const std::string short_key = fits ? key : "";
  const Color unchosen = easel.game.terms(spell).locked ? ink::ash : ink::mist;
  Phrase(easel)
      .words(short_key, type::figure.in(ink::gold))
      .gap(fits ? 4 : 0)
      .words(label_of(button, easel.state().phase), type::label.in(chosen ? ink::cream : unchosen))
      .draw_centred(slot.from_top(easel.page().pick(69, 52)));
  draw_price(easel, spell, slot.from_top(slot.height - 9));
}

}  // namespace

void draw_cooldown(const Easel& easel, Spell spell, const glm::vec2& centre, float radius) {
  const Duration left = easel.state().magic.cooldowns[spell];
  const Duration whole = std::max(easel.game.terms(spell).cooldown, left);
  if (left <= Duration{}) {
    return;
  }
  const auto share = static_cast<float>(to_double(left) / to_double(whole));
  easel.canvas.circle(centre, radius, ink::night.faded(0.72F), {.turn = 1 - share, .sweep = share});
  easel.canvas.circle(centre, radius, ink::cream, {.stroke = 2, .sweep = 1 - share});
}

void draw_spell_dock(const Easel& easel) {
  draw_glass(easel.canvas, easel.layout.dock);
  for (const Spell spell : all_of<Spell>()) {
    draw_slot(easel, spell);
  }
}

}  // namespace cataclysm::ui
