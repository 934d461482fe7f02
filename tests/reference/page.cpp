#include "reference/page.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "cataclysm/pieces.hpp"
#include "cataclysm/policy_file.hpp"

#include "formats/rules_outline.hpp"
#include "reference/markdown.hpp"

namespace cataclysm::reference {
namespace {

using formats::Outline;

constexpr std::string_view introduction =
    R"(<!-- Written by scripts/reference from the code. A test fails when the two differ. -->

# Reference

Every [key of the rules](#rules-keys), what can be [banned](#bans), and every
[fact for policies](#policy-facts). [The rules of Classic](rules.md) tells how they work together.
[Campaign](campaign-reference.md) and [Ascent](ascent-reference.md) have references of their own.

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
  return fmt::format(
      "{}\n### Conditions\n\nTrue or false, as in `raid and not on_ground`.\n{}"
      "\n### Numbers\n\nFor sums and comparisons, as in `sanity <= 12 + day`.\n{}",
      about_facts, fact_table(policy_facts(), true), fact_table(policy_facts(), false));
}

}  // namespace

std::string reference_page(const Rules& classic) {
  return std::string(introduction) + rules_keys(formats::outline_of(classic)) + bans(classic) +
         facts();
}

}  // namespace cataclysm::reference
