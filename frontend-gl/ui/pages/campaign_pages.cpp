#include "ui/pages/campaign_pages.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/overloaded.hpp"

#include "ui/exhibit.hpp"
#include "ui/pages/pages.hpp"

namespace cataclysm::ui {
namespace {

constexpr std::size_t heroes_on_page = 3;
constexpr float picture_shape = 1.5F;

const std::string& id_of(const Game& hero) {
  return hero.campaign().value().hero().name;
}

std::size_t chosen_hero(const Context& context) {
  const auto found =
      std::find_if(context.heroes.begin(), context.heroes.end(),
                   [&](const Game& hero) { return id_of(hero) == context.lobby.hero; });
  return found == context.heroes.end() ? 0
                                       : static_cast<std::size_t>(found - context.heroes.begin());
}

Lobby with_hero(const Context& context, std::size_t index) {
  Lobby lobby = context.lobby;
  lobby.hero = id_of(context.heroes[index]);
  return lobby;
}

/// The deck's pictures in `room`, in as many rows as makes them largest.
void add_thumbnails(Widgets& widgets, const Sheet& sheet, const Rect& room, bool titled) {
  constexpr float gap = 8;
  constexpr float least_titled_width = 64;
  const std::vector<Stack> stacks = stacks_of(sheet.campaign);
  std::size_t columns = 1;
  float width = 0;
  for (std::size_t rows = 1; rows <= 3; ++rows) {
    const std::size_t across = std::max<std::size_t>((stacks.size() + rows - 1) / rows, 1);
    const float fitting =
        std::min((room.width + gap) / static_cast<float>(across) - gap,
                 ((room.height + gap) / static_cast<float>(rows) - gap) * picture_shape);
    if (fitting > width) {
      width = fitting;
      columns = across;
    }
  }
  const glm::vec2 size(width, width / picture_shape);
  const std::size_t rows = (stacks.size() + columns - 1) / columns;
  float y = room.centre().y - (static_cast<float>(rows) - 1) * (size.y + gap) / 2;
  for (std::size_t first = 0; first < stacks.size(); first += columns) {
    Widgets row;
    for (std::size_t index = first; index < std::min(first + columns, stacks.size()); ++index) {
      const bool has_title = titled && rows == 1 && width >= least_titled_width;
      row.push_back(showing(fmt::format("Card {}", index + 1),
                            {Exhibit::Thumbnail{stacks[index], has_title}}));
    }
    add_row(widgets, std::move(row), {room.centre().x, y}, size, gap);
    y += size.y + gap;
  }
}

/// A compact page has a tab for each hero, and shows only the chosen one.
void add_heroes(Widgets& widgets, const Sheet& sheet, std::size_t first, std::size_t end) {
  const Context& context = sheet.context;
  const std::size_t chosen = chosen_hero(context);
  Widgets row;
  for (std::size_t index = first; index < end; ++index) {
    const Game& hero = context.heroes[index];
    Widget widget = sheet.page.compact
                        ? Widget{.look = Look::tab, .label = title_of(hero.campaign()->hero())}
                        : showing("", {Exhibit::Hero{index}});
    widget.name = "Hero " + id_of(hero);
    widget.lit = widget.preferred = index == chosen;
    const bool sets_out = widget.lit && !context.by_touch();
    widget.request = sets_out ? Request(AppRequest::set_out) : Request(with_hero(context, index));
    row.push_back(std::move(widget));
  }
  add_row(widgets, std::move(row), sheet.page.line(306, tabs_line.compact),
          sheet.page.pick({296, 420}, {258, fingertip}), sheet.page.pick(16, 7));
  if (sheet.page.compact) {
    widgets.push_back(showing("Chosen Hero", {Exhibit::Hero{chosen}}));
    widgets.back().rect = sheet.band(60, 258);
    widgets.back().focusable = false;
  }
}

Widgets heroes_page(const Sheet& sheet) {
  const Page& page = sheet.page;
  const Context& context = sheet.context;
  const std::size_t chosen = chosen_hero(context);
  const std::size_t first = chosen - chosen % heroes_on_page;
  const std::size_t end = std::min(first + heroes_on_page, context.heroes.size());
  Widgets widgets;
  add_heroes(widgets, sheet, first, end);
  add_thumbnails(widgets, sheet, sheet.band(page.pick(556, 266), page.pick(616, 320)), true);

  const glm::vec2 middle = page.line(footer_line);
  const glm::vec2 aside(300, 0);
  add_row(widgets, {{.name = "Back", .request = AppRequest::back}}, middle - aside,
          page.pick(footer_button));
  add_row(widgets, {{.name = "Begin Day One", .look = Look::main, .request = AppRequest::set_out}},
          middle, {300, 48});
  if (context.heroes.size() > heroes_on_page) {
    add_row(widgets,
            {{.name = "More Heroes", .request = with_hero(context, end % context.heroes.size())}},
            middle + aside, page.pick(footer_button));
  }
  return widgets;
}

Widgets ending_page(const Sheet& sheet) {
  Widgets widgets = defeat_page(sheet.context, sheet.page);
  if (sheet.page.compact) {
    constexpr glm::vec2 size{150, fingertip};
    add_row(widgets, {{.name = "View Deck", .request = ViewCards{}}},
            sheet.band(126, 174).from_right(size.x / 2), size);
    return widgets;
  }
  add_thumbnails(widgets, sheet, sheet.band(final_deck_top + 22, final_deck_bottom).grown(-14),
                 false);
  return widgets;
}

/// Where in the shop a command is given.
Lobby counter_for(const Command& command) {
  const Overloaded counter{
      [](UpgradeCard order) { return Lobby{.counter = Counter::sentries, .card = order.card}; },
      [](ChooseClass order) { return Lobby{.counter = Counter::sentries, .card = order.card}; },
      [](RemoveCard order) { return Lobby{.counter = Counter::removal, .card = order.card}; },
      [](Buy order) {
        return Lobby{.counter = order.shelf == Shelf::cards ? Counter::wares : Counter::gear};
      },
      [](Wear /*order*/) { return Lobby{.counter = Counter::belongings}; },
      [](const auto& /*other*/) { return Lobby{}; },
  };
  return std::visit(counter, command);
}

/// A spectator has no use for the buttons at the foot of a page, where the viewer's panel lies.
Widgets without_footer(Widgets widgets, const Sheet& sheet) {
  if (sheet.context.viewing) {
    std::erase_if(widgets, [&sheet](const Widget& widget) {
      return widget.rect.top > sheet.body().bottom();
    });
  }
  return widgets;
}

}  // namespace

Rect Sheet::band(float top, float bottom) const {
  const float margin = page.pick(page_margin);
  return {page.left + margin, page.top + top, page.width - 2 * margin, bottom - top};
}

Rect Sheet::body() const {
  return band(page.pick(body_top), page.pick(body_bottom));
}

Screen screen_for(const Game& game) {
  if (!game.state().campaign.offer.empty()) {
    return Screen::offer;
  }
  if (game.state().phase == Phase::level_up) {
    return Screen::level_up;
  }
  return game.state().phase == Phase::shop ? Screen::shop : Screen::playing;
}

bool shows_choice_in_play(const Context& context, const Game& game) {
  return context.screen == Screen::playing && !context.bout && screen_for(game) != Screen::playing;
}

Context choice_in_play(Context context, const Game& game) {
  context.screen = screen_for(game);
  context.pointer.reset();
  context.world_aim.reset();
  context.focused.clear();
  const std::optional<Command> next =
      context.viewing ? context.viewing->next_command : std::nullopt;
  context.lobby = next ? counter_for(*next) : Lobby{};
  for (const Widget& widget : widgets_of(context, game)) {
    const Command* const order = widget.request ? std::get_if<Command>(&*widget.request) : nullptr;
    if (order != nullptr && *order == next) {
      context.focused = widget.name;
    }
  }
  return context;
}

const Game& subject_of(const Context& context, const Game& game) {
  const bool chooses_hero = context.screen == Screen::heroes && !context.heroes.empty();
  return chooses_hero ? context.heroes[chosen_hero(context)] : game;
}

Widgets campaign_page(const Context& context, const Page& page, const Game& game) {
  const Game& subject = subject_of(context, game);
  const std::optional<CampaignView> campaign = subject.campaign();
  if (!campaign) {
    return {};
  }
  const Sheet sheet{context, subject, *campaign, page};
  switch (context.screen) {
    case Screen::offer:
      return without_footer(offer_page(sheet), sheet);
    case Screen::shop:
      return without_footer(shop_page(sheet), sheet);
    case Screen::heroes:
      return heroes_page(sheet);
    case Screen::cards:
      return cards_page(sheet);
    case Screen::belongings:
      return belongings_page(sheet);
    default:
      return ending_page(sheet);
  }
}

}  // namespace cataclysm::ui
