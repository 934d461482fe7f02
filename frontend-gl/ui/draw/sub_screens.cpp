#include <algorithm>
#include <sstream>
#include <string>

#include <fmt/core.h>

#include "ui/draw/backdrop.hpp"
#include "ui/draw/page_widgets.hpp"
#include "ui/draw/screens.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/pages/pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr TextStyle remark_style = type::note.sized(15).in(ink::cream).centred().within(860);

void draw_heading(const Easel& easel, std::string_view title) {
  draw_title(easel, title, easel.page().pick(62, 22), type::title.sized(easel.page().pick(40, 26)),
             ink::arcane);
}

void draw_remark(const Easel& easel, std::string_view text) {
  easel.canvas.text(text, easel.page().line(627, 329),
                    remark_style.within(easel.page().width - 16));
}

void draw_seed_screen(const Easel& easel) {
  const Page& page = easel.layout.page;
  const Lobby& lobby = easel.context.lobby;
  const Rect field = Rect::around(page.line(212, 76), page.pick({614, 64}, {420, fingertip}));
  draw_heading(easel, "SEED");
  if (!page.compact) {
    easel.canvas.text(fmt::format("The same seed brings the same {}, for everyone.",
                                  lobby.mode == profile::Mode::ascent ? "floors" : "nights"),
                      page.from_top(140), type::story.centred());
  }
  draw_glass(easel.canvas, field);

  const TextStyle style =
      shrunk_to_fit(easel.canvas, lobby.seed, type::label.sized(28).centred(), field.width - 48);
  const float width = easel.canvas.text(lobby.seed, field.centre(), style.in(ink::gilt));
  easel.canvas.box(Rect::around(field.centre() + glm::vec2(width / 2 + 4, 0), {2, 32}),
                   ink::cream.faded(easel.motion.pulse(1.1F)));

  const std::string fault = lobby.seed_fault();
  const std::string_view advice =
      lobby.seed == easel.context.daily_seed
          ? "The daily seed changes at midnight, UTC."
          : "Type a word or a number, or leave it empty for a random seed.";
  easel.canvas.text(fault.empty() ? advice : fault, page.line(268, 116),
                    remark_style.in(fault.empty() ? ink::mist : ink::rose));
}

std::string controls_remark(const Context& context) {
  if (const std::optional<input::Slot>& slot = context.lobby.rebinding) {
    const bool by_gamepad = context.device == input::Device::gamepad;
    return fmt::format(
        "Press a {} for “{}”. {} cancels, and {} leaves it empty.",
        slot->device() == input::Device::gamepad ? "gamepad button" : "key or a mouse button",
        name_of(slot->action), by_gamepad ? "D-pad ↑" : "Esc", by_gamepad ? "D-pad ↓" : "Delete");
  }
  return context.lobby.remark.empty() ? "Choose a place, then press the key that you want there."
                                      : context.lobby.remark;
}

void draw_controls_screen(const Easel& easel) {
  const Rect table =
      Rect::around(easel.layout.page.from_top(controls_table_middle), controls_table_size);
  draw_heading(easel, "CONTROLS");
  draw_glass(easel.canvas, table);
  const float y = table.top + 24;
  easel.canvas.text("KEYBOARD AND MOUSE", {easel.widgets.at(0).rect.left, y}, type::caption);
  easel.canvas.text("GAMEPAD", {easel.widgets.at(input::Slot::for_keyboard).rect.left, y},
                    type::caption);
  draw_remark(easel, controls_remark(easel.context));
}

void draw_records_screen(const Easel& easel) {
  const Rect list = run_list(easel.page());
  draw_glass(easel.canvas, list);
  if (!easel.compact()) {
    draw_heading(easel, "REPLAYS");
    draw_remark(easel, help_of_focused(easel));
  }
  if (std::any_of(easel.widgets.begin(), easel.widgets.end(),
                  [](const Widget& widget) { return widget.look == Look::record; })) {
    draw_record_headings(
        easel, {list.left + 8, list.top, list.width - 16, easel.page().pick(run_list_heading) + 2});
    return;
  }
  const glm::vec2 emblem = list.centre() - glm::vec2(0, 50);
  draw_sigil(easel, emblem, 58, 18, ink::lilac.faded(0.4F));
  draw_icon(easel, art::Icon::lore, emblem, 64);
  easel.canvas.text(easel.context.lobby.list == RunList::best
                        ? "No run has come to its end yet."
                        : "Nothing is written here yet. Every run that you play will be.",
                    list.centre() + glm::vec2(0, 60), type::story.centred());
}

void draw_abandon_screen(const Easel& easel) {
  const Page& page = easel.layout.page;
  const profile::Mode mode = easel.context.lobby.mode;
  const Progress save = easel.context.saves[mode].value_or(Progress{1});
  draw_glass(easel.canvas, Rect::around(page.centre(), {700, 290}));
  draw_title(easel, "Give Up the Saved Run?", page.height / 2 - 92, type::heading.sized(38),
             ink::arcane);
  easel.canvas.paragraph(
      fmt::format("Your {} run has reached {}. A new one takes its place.\nYou can "
                  "still watch it under Replays.",
                  title_case(key_of(mode)),
                  save.is_floor ? floor_in_words(save.number) : day_in_words(save.number)),
      page.centre(), type::name.sized(21).centred().within(660), 29);
}

/// A cause with the folder that its lines begin with taken out, to be shown once.
struct Cause {
  std::string folder;
  std::string text;
};

/// As many lines as the dialog has room for. Standard error has them all.
Cause abridged(const std::string& cause) {
  constexpr int most_lines = 4;
  constexpr std::size_t longest_line = 150;
  const std::size_t folder_end = cause.starts_with('/') ? cause.rfind('/', cause.find(':')) + 1 : 0;
  Cause shown{.folder = cause.substr(0, folder_end)};
  std::istringstream lines(cause);
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    line.erase(0, line.starts_with(shown.folder) ? folder_end : 0);
    if (line.size() > longest_line) {
      line = line.substr(0, line.rfind(' ', longest_line)) + "…";
    }
    shown.text += count < most_lines ? line + "\n" : "";
  }
  shown.text += count > most_lines ? fmt::format("and {} more", count - most_lines) : "";
  return shown;
}

void draw_trouble_screen(const Easel& easel) {
  const Page& page = easel.layout.page;
  const profile::Trouble& trouble = easel.context.trouble;
  draw_glass(easel.canvas, Rect::around(page.centre(), {788, 380}));
  draw_title(easel, trouble.headline, page.height / 2 - 140, type::heading.sized(36),
             ink::blood.faded(0.7F));
  easel.canvas.text(trouble.remedy, page.centre() - glm::vec2(0, 78),
                    type::name.sized(22).centred().within(740));

  const Cause cause = abridged(trouble.cause);
  const Rect details = Rect::around(page.centre() + glm::vec2(0, 28), {740, 160});
  const TextStyle style = type::note.sized(13).centred().within(details.width - 24);
  easel.canvas.box(details, ink::night.faded(0.6F), {.radius = 6});
  easel.canvas.paragraph(cause.text, details.from_top(68), style.in(ink::cream), 17);
  easel.canvas.text(cause.folder.empty() ? "" : "In " + cause.folder, details.from_top(146), style);
}

}  // namespace

void draw_sub_screen(const Easel& easel) {
  draw_veil(easel, Color::hex(0x1c0a44).faded(0.9F), Color::hex(0x160534).faded(0.7F));
  draw_moon_shade(easel);
  switch (easel.context.screen) {
    case Screen::seed:
      draw_seed_screen(easel);
      break;
    case Screen::records:
      draw_records_screen(easel);
      break;
    case Screen::controls:
      draw_controls_screen(easel);
      break;
    case Screen::abandon:
      draw_abandon_screen(easel);
      break;
    case Screen::trouble:
      draw_trouble_screen(easel);
      break;
    default:
      draw_heading(easel, "SETTINGS");
      draw_remark(easel, help_of_focused(easel));
  }
}

}  // namespace cataclysm::ui
