#include "report/html/series.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/format.h>

#include "report/html/svg.hpp"

namespace cataclysm::sim::html {
namespace {

/// As many as charts.css has. They share no factor, so that no pair comes twice in 40 series.
constexpr std::size_t colour_count = 8;
constexpr std::size_t dash_count = 5;

Markup keys(std::span<const Series> all, const Markup& shape) {
  Markup keys;
  if (all.size() > 1) {
    for (const Series& series : all) {
      keys += key(group(series.look, shape), series.name);
    }
  }
  return keys;
}

}  // namespace

std::vector<Series> Palette::dress(std::span<const std::string> names) {
  std::array<int, colour_count> uses{};
  std::vector<std::optional<std::size_t>> kept(names.size());
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto known = colours_.find(names[index]);
    if (known != colours_.end() && uses[known->second] == 0) {
      kept[index] = known->second;
      ++uses[known->second];
    }
  }

  std::vector<Series> all;
  all.reserve(names.size());
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto least_used = std::min_element(uses.begin(), uses.end()) - uses.begin();
    const std::size_t colour = kept[index].value_or(static_cast<std::size_t>(least_used));
    if (!kept[index]) {
      ++uses[colour];
      colours_.emplace(names[index], colour);
    }
    all.push_back({names[index], fmt::format("colour-{} dash-{}", colour, index % dash_count)});
  }
  return all;
}

Markup key(const Markup& shapes, std::string_view meaning) {
  return element("li", picture(shapes) + text(meaning));
}

Markup stroke_keys(std::span<const Series> all) {
  return keys(all, line("curve", {0, 0.5}, {1, 0.5}));
}

Markup swatch_keys(std::span<const Series> all) {
  return keys(all, swatch("bar"));
}

std::string shared_look(std::span<const Series> all) {
  return all.size() == 1 ? all.front().look : std::string();
}

Markup swatch(std::string_view classes) {
  return box(classes, {0, 0}, {1, 1});
}

Markup legend(const Markup& keys) {
  return part("ul", "legend", keys);
}

}  // namespace cataclysm::sim::html
