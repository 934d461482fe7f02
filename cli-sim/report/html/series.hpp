#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "report/html/markup.hpp"

namespace cataclysm::sim::html {

struct Series {
  std::string name;
  /// The CSS classes that give it its colour and its dashes.
  std::string look;
};

/// Gives each name one colour throughout a page, unless another in the same chart has it.
class Palette {
 public:
  std::vector<Series> dress(std::span<const std::string> names);

  template <class Named>
  std::vector<Series> dress_each(const std::vector<Named>& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Named& item : items) {
      names.push_back(item.name);
    }
    return dress(names);
  }

 private:
  std::map<std::string, std::size_t> colours_;
};

/// An entry of a legend: a small picture and what it stands for.
Markup key(const Markup& shapes, std::string_view meaning);

/// Keys for curves and for bars. A lone series needs none.
Markup stroke_keys(std::span<const Series> all);
Markup swatch_keys(std::span<const Series> all);

/// The look of a key that holds for all the series: neutral, unless there is only one.
std::string shared_look(std::span<const Series> all);

/// Fills a key's picture.
Markup swatch(std::string_view classes);

Markup legend(const Markup& keys);

}  // namespace cataclysm::sim::html
