#include <utility>

#include "cataclysm/rules_file.hpp"

#include "formats/json/builder.hpp"
#include "formats/rules_document.hpp"
#include "formats/rules_fields.hpp"

namespace cataclysm {
namespace formats {
namespace {

template <class T>
std::string digits_of(T value) {
  return decimal_text(raw_of(value), scale_of<T>());
}

template <class T>
constexpr std::string_view unit_of;
template <>
constexpr std::string_view unit_of<Duration> = "seconds";
template <>
constexpr std::string_view unit_of<Length> = "units";
template <>
constexpr std::string_view unit_of<Speed> = "units/s";
template <>
constexpr std::string_view unit_of<Acceleration> = "units/s²";
template <>
constexpr std::string_view unit_of<Points> = "points";
template <>
constexpr std::string_view unit_of<Mana> = "mana";
template <>
constexpr std::string_view unit_of<ManaRate> = "mana/s";
template <>
constexpr std::string_view unit_of<Chance> = "chance";

/// Makes both the document and the flat list of figures.
class RulesWriter {
 public:
  explicit RulesWriter(const Rules& rules) {
    document = builder_.object_of([&] { visit_figures(*this, rules); });
  }

  template <class T>
  void figure(std::string_view key, T value, Range<T> range) {
    builder_.add(key, json::Node::of_digits(digits_of(value)));
    figures.push_back({json::join_path(path_, key), digits_of(value), digits_of(range.low),
                       digits_of(range.high), decimal_text(1, scale_of<T>()),
                       std::string(unit_of<T>), ""});
  }

  template <class T>
  void optional_figure(std::string_view key, T value, Range<T> range) {
    figure(key, value, range);
  }

  /// Only when it is set, so that rules without it are written as they always were.
  void flag(std::string_view key, bool value) {
    if (value) {
      builder_.add(key, json::Node::of_flag(true));
    }
  }

  template <class Visit>
  void section(std::string_view key, Visit visit_members) {
    std::string outer = std::exchange(path_, json::join_path(path_, key));
    builder_.add(key, builder_.object_of(visit_members));
    path_ = std::move(outer);
  }

  template <class Item, class Visit>
  void entries(std::string_view key, const std::vector<Item>& items, Visit visit_item) {
    section(key, [&] {
      for (const Item& item : items) {
        section(item.name, [&] { visit_item(item); });
      }
    });
  }

  void mix(std::string_view key, const std::vector<Weight>& weights,
           const std::vector<Rules::Raider>& raiders) {
    section(key, [&] {
      for (std::size_t kind = 0; kind < raiders.size(); ++kind) {
        figure(raiders[kind].name, weights[kind], range::weight);
      }
    });
  }

  void check(bool /*holds*/, std::string_view /*message*/) const {}

  json::Node document;
  std::vector<Figure> figures;

 private:
  json::Builder builder_;
  std::string path_;
};

}  // namespace

json::Node write_rules(const Rules& rules) {
  return RulesWriter(rules).document;
}

}  // namespace formats

std::string to_json(const Rules& rules) {
  return json::to_text(formats::write_rules(rules));
}

std::vector<Figure> figures_of(const Rules& rules) {
  return formats::RulesWriter(rules).figures;
}

}  // namespace cataclysm
