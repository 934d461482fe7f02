#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/policy_file.hpp"

#include "formats/rules_outline.hpp"

namespace cataclysm::reference {

using Cells = std::vector<std::string>;

std::string code(std::string_view text);
std::string row(const Cells& cells);
/// A blank line, then the head of a table.
std::string head(const Cells& titles);

/// Such as "0 to 100", on one line however narrow the table.
std::string allowed(const Figure& figure);

/// The head of a table of figures, with a column for each of `values`.
std::string figures_head(const Cells& values);
std::string figure_row(std::string_view key, const Cells& values, const formats::Outline& figure);
/// The figures of a section. One inside it has a row for a title.
std::string rows_of(const formats::Outline& section);

const formats::Outline& member_of(const formats::Outline& object, std::string_view name);
/// What a key of any kind may be.
std::string values_of(const formats::Outline& key);
/// Under the titles Key, Needed, Allowed and Meaning.
std::string key_row(const std::string& path, const formats::Outline& key);

/// Of the conditions among `facts`, or else of the numbers.
std::string fact_table(const std::vector<FactDescription>& facts, bool are_conditions);

}  // namespace cataclysm::reference
