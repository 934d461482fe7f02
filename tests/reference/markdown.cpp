#include "reference/markdown.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace cataclysm::reference {

using formats::Outline;

std::string code(std::string_view text) {
  return fmt::format("`{}`", text);
}

std::string row(const Cells& cells) {
  return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

std::string head(const Cells& titles) {
  return "\n" + row(titles) + row(Cells(titles.size(), "---"));
}

std::string allowed(const Figure& figure) {
  return fmt::format("{}\u00A0to\u00A0{}", figure.lowest, figure.highest);
}

std::string figures_head(const Cells& values) {
  const Cells right_aligned(values.size(), "---:");
  return fmt::format("\n| Key | {} | Allowed | Unit | Meaning |\n| --- | {} | --- | --- | --- |\n",
                     fmt::join(values, " | "), fmt::join(right_aligned, " | "));
}

std::string figure_row(std::string_view key, const Cells& values, const Outline& figure) {
  const Figure& about = figure.about;
  const std::string unit = about.step == "1" ? "count" : about.unit;
  const std::string fallback = figure.optional ? ". Default " + about.value : "";
  return row({code(key), fmt::to_string(fmt::join(values, " | ")), allowed(about), unit,
              about.meaning + fallback});
}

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

const Outline& member_of(const Outline& object, std::string_view name) {
  const auto found = std::find_if(object.members.begin(), object.members.end(),
                                  [name](const Outline& member) { return member.name == name; });
  return object.members.at(static_cast<std::size_t>(found - object.members.begin()));
}

std::string values_of(const Outline& key) {
  switch (key.kind) {
    case Outline::Kind::figure:
    case Outline::Kind::list:
      return fmt::format("{}{}{}", allowed(key.about), key.about.unit.empty() ? "" : " ",
                         key.about.unit);
    case Outline::Kind::flag:
      return "true or false";
    case Outline::Kind::text:
      return "text";
    case Outline::Kind::choice:
      return fmt::format("`{}`", fmt::join(key.names, "`, `"));
    default:
      return "";
  }
}

std::string key_row(const std::string& path, const Outline& key) {
  const bool has_default =
      key.kind == Outline::Kind::figure && key.optional && key.about.value != "0";
  return row({code(path), key.optional ? "" : "yes", values_of(key),
              key.about.meaning + (has_default ? ". Default " + key.about.value : "")});
}

std::string fact_table(const std::vector<FactDescription>& facts, bool are_conditions) {
  std::string text = head({"Fact", "Meaning"});
  for (const FactDescription& fact : facts) {
    if (fact.is_condition == are_conditions) {
      text += row({code(fact.name), std::string(fact.meaning)});
    }
  }
  return text;
}

}  // namespace cataclysm::reference
