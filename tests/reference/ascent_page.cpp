#include <string_view>

#include <fmt/format.h>

#include "reference/markdown.hpp"
#include "reference/page.hpp"

namespace cataclysm::reference {
namespace {

using formats::Outline;

constexpr std::string_view ascent_introduction =
    R"(<!-- Written by scripts/reference from the code. A test fails when the two differ. -->

# Ascent reference

The [monsters](#monsters) and [items](#items), the [keys](#keys) that Ascent adds to
[the others](reference.md), and the [facts](#policy-facts) of its policies.
[The rules of Ascent](ascent.md) tells how they work together.
)";

/// A row for each kind, with a column for each of `columns` and one for its other keys.
std::string table_of(const Outline& named, const Cells& columns) {
  Cells titles{"Id"};
  for (const std::string& column : columns) {
    titles.push_back(code(column));
  }
  titles.emplace_back("Other keys");
  std::string text = head(titles);
  for (Outline kind : named.members) {
    Cells cells{code(kind.name)};
    for (const std::string& column : columns) {
      cells.push_back(member_of(kind, column).about.value);
      std::erase_if(kind.members, [&column](const Outline& key) { return key.name == column; });
    }
    Cells others;
    for (const Outline& key : kind.members) {
      if (key.about.value != "false") {
        others.push_back(fmt::format("`{}`\u00A0{}", key.name, key.about.value));
      }
    }
    cells.push_back(fmt::to_string(fmt::join(others, ", ")));
    text += row(cells);
  }
  return text;
}

/// `given` is what the rules give, and `all` has every key that they may.
std::string ascent_keys(const Outline& given, const Outline& all) {
  std::string text = "\n## Keys\n\n### ascent\n" + figures_head({"Ascent"});
  text += figure_row("ascent.first_floor", {"1"}, member_of(all, "first_floor"));
  text += rows_of(given) + "\n";
  for (const Outline& section : given.members) {
    for (const Outline& key : section.members) {
      if (section.kind == Outline::Kind::section && key.kind != Outline::Kind::figure) {
        text +=
            fmt::format("- `{}` ({}): {}.\n", key.about.key, key.about.value, key.about.meaning);
      }
    }
  }
  for (const Outline& list : all.members) {
    if (list.kind == Outline::Kind::named) {
      text += fmt::format("\n### {}.NAME\n\n{}.\n{}", list.about.key, list.about.meaning,
                          head({"Key", "Needed", "Allowed", "Meaning"}));
      for (const Outline& key : list.blank.front().members) {
        text += key_row(key.name, key);
      }
    }
  }
  return text;
}

}  // namespace

std::string ascent_page(const Rules& ascent) {
  const Outline given = member_of(formats::outline_of(ascent), "ascent");
  const Outline all = member_of(formats::outline_of(ascent, formats::Absent::shown), "ascent");
  return fmt::format(
      "{}\n## Monsters\n{}\n## Items\n{}{}\n## Policy facts\n\nThe **foe** is the monster being "
      "fought, or else the nearest in sight.\n\n### Conditions\n{}\n### Numbers\n{}",
      ascent_introduction,
      table_of(member_of(given, "monsters"), {"body", "mind", "speed", "luck", "hp", "xp", "gait"}),
      table_of(member_of(given, "items"), {"weight"}), ascent_keys(given, all),
      fact_table(ascent_policy_facts(), true), fact_table(ascent_policy_facts(), false));
}

}  // namespace cataclysm::reference
