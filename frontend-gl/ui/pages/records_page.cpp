#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "ui/pages/pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using profile::Mode;

constexpr BySize<std::size_t> runs_on_pages{10, 5};
constexpr BySize<float> row_heights{37, fingertip};

std::vector<profile::Score> listed_runs(const Context& context) {
  return context.lobby.list == RunList::best ? best_of(context.scores, context.lobby.listed_mode)
                                             : latest_of(context.scores, context.lobby.listed_mode);
}

Widget page_turner(std::string name, Lobby lobby, bool possible, std::size_t page) {
  lobby.page = page;
  return {.name = std::move(name),
          .request = possible ? std::optional<Request>(std::move(lobby)) : std::nullopt};
}

}  // namespace

Rect run_list(const Page& page) {
  return Rect::around(page.line(396, 198), page.pick({880, 416}, {788, 278}));
}

Widgets records_page(const Context& context, const Page& page) {
  const Lobby& lobby = context.lobby;
  const Rect list = run_list(page);
  const glm::vec2 tab_size = page.pick({134, 36}, {122, fingertip});
  const std::size_t runs_on_page = page.pick(runs_on_pages);
  const float row_height = page.pick(row_heights);
  Widgets widgets;
  add_row(widgets,
          {tab("Latest", lobby, &Lobby::list, RunList::latest),
           tab("Best", lobby, &Lobby::list, RunList::best)},
          {list.left + tab_size.x + 3, list.top - 30}, tab_size, 6);
  Widgets modes;
  for (const Mode mode : modes_in_order) {
    modes.push_back(tab(title_case(key_of(mode)), lobby, &Lobby::listed_mode, mode));
  }
  add_row(widgets, std::move(modes), {list.right() - 2 * tab_size.x - 9, list.top - 30}, tab_size,
          6);

  const std::vector<profile::Score> runs = listed_runs(context);
  const std::size_t first = lobby.page * runs_on_page;
  const std::size_t last = std::min(first + runs_on_page, runs.size());
  Rect row{list.left + 8, list.top + page.pick(run_list_heading), list.width - 16, row_height};
  for (std::size_t index = first; index < last; ++index) {
    widgets.push_back({.name = fmt::format("Run {}", index + 1),
                       .rect = row,
                       .look = Look::record,
                       .request = Watch{runs[index]},
                       .value = lobby.list == RunList::best ? std::to_string(index + 1) : "",
                       .help = "Watch this run. You can take over at any moment",
                       .preferred = index == first});
    row.top += row_height;
  }

  Widgets footer{{.name = "Back", .request = AppRequest::back, .preferred = true}};
  if (runs.size() > runs_on_page) {
    footer.insert(footer.begin(), page_turner("Previous Page", lobby, first > 0, lobby.page - 1));
    footer.push_back(page_turner("Next Page", lobby, last < runs.size(), lobby.page + 1));
  }
  if (context.surroundings.in_browser) {
    footer.push_back({.name = "Open a File",
                      .request = AppRequest::open_replay,
                      .help = "Watch a replay that you have downloaded, or been sent"});
  }
  add_footer(widgets, std::move(footer), page);
  return widgets;
}

}  // namespace cataclysm::ui
