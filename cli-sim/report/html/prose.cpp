#include <boost/algorithm/string/replace.hpp>

#include "report/html/blocks.hpp"
#include "report/html/numbers.hpp"

namespace cataclysm::sim::html {
namespace {

/// Each flag with its value in an element of its own, so that lines break between flags.
Markup grouped_by_flag(std::string_view command) {
  Markup groups;
  while (true) {
    const std::size_t end = command.find(" --");
    groups += element("span", text(command.substr(0, end)));
    if (end == std::string_view::npos) {
      return groups;
    }
    groups += text(" ");
    command.remove_prefix(end + 1);
  }
}

Markup headline(const Headlines::Item& item) {
  const Markup figure = part("b", class_of(item.tone), text(with_minus_sign(item.value))) +
                        text(" ") + part("span", "margin", text(item.margin));
  return element("div", element("dt", text(item.label)) + part("dd", "figure", figure) +
                            part("dd", "remark", text(item.remark)));
}

}  // namespace

Markup render(const Paragraph& paragraph) {
  // A line must not break between a figure and its margin.
  const std::string glued = boost::replace_all_copy(paragraph.text, " ± ", "\u00A0±\u00A0");
  return part("p", class_of(paragraph.tone), text(glued));
}

Markup render(const Headlines& headlines) {
  Markup items;
  for (const Headlines::Item& item : headlines.items) {
    items += headline(item);
  }
  return part("dl", "headlines", items);
}

Markup render(const Watchlist& watchlist) {
  Markup items;
  for (const Watchlist::Item& item : watchlist.items) {
    const Markup name =
        element("b", text(item.label)) + text(" ") + part("span", "remark", text(item.remark));
    items += element("li", element("p", name) + command_line(item.command));
  }
  return part("ul", "watchlist", items);
}

Markup command_line(std::string_view command) {
  if (command.empty()) {
    return {};
  }
  // The script reveals the button, which could do nothing without it.
  const Markup button = element(
      "button", {{"type", "button"}, {"hidden", "hidden"}, {"data-copy", command}}, text("Copy"));
  return part("div", "command", element("code", grouped_by_flag(command)) + button);
}

std::string_view class_of(Tone tone) {
  switch (tone) {
    case Tone::plain:
      return "";
    case Tone::strong:
      return "strong";
    case Tone::faint:
      return "faint";
    case Tone::good:
      return "good";
    case Tone::bad:
      return "bad";
    case Tone::warning:
      return "warning";
  }
  return "";
}

}  // namespace cataclysm::sim::html
