#include "reference/page.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "cataclysm/pieces.hpp"
#include "cataclysm/policy_file.hpp"

#include "formats/rules_outline.hpp"

namespace cataclysm::reference {
namespace {

using formats::Outline;
using Cells = std::vector<std::string>;

constexpr std::string_view introduction =
    R"(<!-- Written by scripts/reference from the code. A test fails when the two differ. -->

# Reference

Every [key of the rules](#rules-keys), what can be [banned](#bans), and every
[fact for policies](#policy-facts). [The rules of Classic](rules.md) tells how they work together.

## Rules keys

A key is a path. `--set spells.ember_bolt.damage=30` is the same as this file:

```json
{
  "$schema": "data/schema/rules.schema.json",
  "extends": "classic",
  "spells": { "ember_bolt": { "damage": 30 } }
}
```

| Beside the figures | Meaning |
| --- | --- |
| `extends` | A built-in ruleset, or a file relative to this one. Without it, a file gives every figure that has no default |
| `$schema` | The path from this file to [the schema](../data/schema/rules.schema.json), with which an editor completes keys, explains them and marks mistakes |
| `description` | A note for people |

An editor checks each key alone and lets any name pass for a raider or an event.
`scripts/sim rules --rules FILE` also checks that the names and figures fit together.

Lengths are in world units. A count is a whole number, and any other figure is rounded to its
[step](file-formats.md#numbers). Days start at 1, so a figure per day is added once on the first.
)";

constexpr std::string_view about_bans = R"(
## Bans

`--ban ID` plays without a spell or a work. `--grant ID` lifts its ban and, for a spell, sets its
`lore` to 0. To ban one in a file, set its key to `true`. See [what a ban does](rules.md#bans).

| Id | Kind | Key | In Classic |
| --- | --- | --- | --- |
)";

constexpr std::string_view about_facts = R"(
## Policy facts

The names that a [policy](policies.md)'s expressions can use.
)";

std::string code(std::string_view text) {
  return fmt::format("`{}`", text);
}

std::string row(const Cells& cells) {
  return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

/// The head of a table of figures, with a column for each of `values`.
std::string figures_head(const Cells& values) {
  const Cells right_aligned(values.size(), "---:");
  return fmt::format("\n| Key | {} | Allowed | Unit | Meaning |\n| --- | {} | --- | --- | --- |\n",
                     fmt::join(values, " | "), fmt::join(right_aligned, " | "));
}

std::string figure_row(std::string_view key, const Cells& values, const Outline& figure) {
  const Figure& about = figure.about;
  // Spaces that do not break keep a range on one line when the table is narrow.
  const std::string allowed = fmt::format("{}\u00A0to\u00A0{}", about.lowest, about.highest);
  const std::string unit = about.step == "1" ? "count" : about.unit;
  const std::string fallback = figure.optional ? ". Default " + about.value : "";
  return row({code(key), fmt::to_string(fmt::join(values, " | ")), allowed, unit,
              about.meaning + fallback});
}

/// Rows for the keys in `shape`, with a value from each of `kinds`, which all have that shape.
std::string rows_across(const std::string& path, const Outline& shape,
                        const std::vector<const Outline*>& kinds) {
  if (shape.kind == Outline::Kind::figure) {
    Cells values;
    values.reserve(kinds.size());
    for (const Outline* kind : kinds) {
      values.push_back(kind->about.value);
    }
    return figure_row(path, values, shape);
  }
  std::string rows;
  for (std::size_t index = 0; index < shape.members.size(); ++index) {
    std::vector<const Outline*> inner;
    inner.reserve(kinds.size());
    for (const Outline* kind : kinds) {
      inner.push_back(&kind->members.at(index));
    }
    const Outline& member = shape.members[index];
    rows += rows_across(path + "." + member.name, member, inner);
  }
  return rows;
}

/// One table, with a column for each kind of raider or event.
std::string table_of_kinds(const Outline& named) {
  Cells names;
  std::vector<const Outline*> kinds;
  names.reserve(named.members.size());
  kinds.reserve(named.members.size());
  for (const Outline& kind : named.members) {
    names.push_back(code(kind.name));
    kinds.push_back(&kind);
  }
  return figures_head(names) + rows_across(named.about.key + ".NAME", named.blank.front(), kinds);
}

/// A section inside another has a row for a title. Flags are left to the table of bans.
std::string rows_of(const Outline& section) {
  std::string rows;
  for (const Outline& member : section.members) {
    if (member.kind == Outline::Kind::figure) {
      rows += figure_row(member.about.key, {member.about.value}, member);
    } else if (member.kind == Outline::Kind::section) {
      rows += row({fmt::format("**{}**", member.name), "", "", "",
                   fmt::format("**{}**", member.about.meaning)});
      rows += rows_of(member);
    }
  }
  return rows;
}

std::string chapter(const Outline& part) {
  std::string text = fmt::format("\n### {}\n\n{}.\n", part.about.key, part.about.meaning);
  if (part.kind == Outline::Kind::named) {
    return text + table_of_kinds(part);
  }
  text += figures_head({"Classic"}) + rows_of(part);
  for (const Outline& member : part.members) {
    text += member.kind == Outline::Kind::named ? chapter(member) : "";
  }
  return text;
}

std::string rules_keys(const Outline& rules) {
  Cells links;
  links.reserve(rules.members.size());
  std::string chapters;
  for (const Outline& part : rules.members) {
    links.push_back(fmt::format("[{0}](#{0})", part.name));
    chapters += chapter(part);
  }
  return fmt::format("\n{}\n{}", fmt::join(links, " · "), chapters);
}

std::string bans(const Rules& classic) {
  std::string text(about_bans);
  for (const Piece& piece : pieces_of(classic)) {
    text += row({code(piece.id), piece.kind, code(overridden_key(piece.ban.front())),
                 piece.at_hand ? "At hand from the start" : "Locked at the start"});
  }
  return text;
}

std::string facts() {
  constexpr std::string_view head = "\n| Fact | Meaning |\n| --- | --- |\n";
  std::string numbers;
  std::string conditions;
  for (const FactDescription& fact : policy_facts()) {
    std::string& rows = fact.is_condition ? conditions : numbers;
    rows += row({code(fact.name), std::string(fact.meaning)});
  }
  return fmt::format(
      "{0}\n### Conditions\n\nTrue or false, as in `raid and not on_ground`.\n{1}{2}"
      "\n### Numbers\n\nFor sums and comparisons, as in `sanity <= 12 + day`.\n{1}{3}",
      about_facts, head, conditions, numbers);
}

}  // namespace

std::string reference_page(const Rules& classic) {
  return std::string(introduction) + rules_keys(formats::outline_of(classic)) + bans(classic) +
         facts();
}

}  // namespace cataclysm::reference
