#include "report/trace_table.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "report/json/parts.hpp"

namespace cataclysm::sim {
namespace {

using Field = std::pair<std::string, std::string>;
using Fields = std::vector<Field>;

constexpr int classic_event_width = 6;
constexpr int campaign_event_width = 9;
constexpr auto openers =
    std::to_array<std::string_view>({"night", "wave", "lull", "dawn", "shop", "floor"});

std::string plain(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string with_bare_lists(const Json& value) {
  std::string text;
  for (const Json& item : value.is_array() ? value : Json::array({value})) {
    text += (text.empty() ? "" : ",") + plain(item);
  }
  return text;
}

Fields fields_of(const Json& line, std::string (*written)(const Json&)) {
  Fields fields;
  for (const auto& [key, value] : line.items()) {
    if (key != "tick" && key != "event") {
      fields.emplace_back(key, written(value));
    }
  }
  return fields;
}

std::string row_of(const Json& line, const Fields& fields, int event_width) {
  std::string row = fmt::format("{:>7}  {:<{}}", line.at("tick").get<std::int64_t>(),
                                line.at("event").get<std::string>(), event_width);
  for (const auto& [key, value] : fields) {
    row += fmt::format(" {}={}", key, value);
  }
  return row.substr(0, row.find_last_not_of(' ') + 1);
}

bool goes_without_saying(const Field& field) {
  return field == Field{"critical", "false"} || field == Field{"manner", "direct"} ||
         field.second == "null";
}

/// All of it if the phase is new. Mana changes in every tick, so by itself it is no news.
void keep_news(Fields& status, std::map<std::string, std::string>& told) {
  const auto is_old = [&told](const Field& field) { return told[field.first] == field.second; };
  const bool same_phase = std::any_of(status.begin(), status.end(), [&](const Field& field) {
    return field.first == "phase" && is_old(field);
  });
  if (same_phase) {
    std::erase_if(status, is_old);
  }
  if (status.size() == 1 && status.front().first == "mana") {
    status.clear();
  }
  for (const auto& [key, value] : status) {
    told[key] = value;
  }
}

}  // namespace

std::string trace_table_row(std::string_view json_line) {
  const Json line = Json::parse(json_line);
  return row_of(line, fields_of(line, plain), classic_event_width);
}

std::string TraceTable::row(std::string_view json_line) {
  if (!is_brief_) {
    return trace_table_row(json_line) + "\n";
  }
  const Json line = Json::parse(json_line);
  const auto event = line.at("event").get<std::string>();
  Fields fields = fields_of(line, with_bare_lists);
  std::erase_if(fields, goes_without_saying);
  if (event == "status") {
    keep_news(fields, status_);
    if (fields.empty()) {
      return "";
    }
  }
  const bool opens = std::find(openers.begin(), openers.end(), event) != openers.end();
  return (opens ? "\n" : "") + row_of(line, fields, campaign_event_width) + "\n";
}

}  // namespace cataclysm::sim
