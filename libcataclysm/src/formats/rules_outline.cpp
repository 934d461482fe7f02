#include "formats/rules_outline.hpp"

#include <cstddef>
#include <utility>

#include "formats/json/report.hpp"
#include "formats/rules_fields.hpp"

namespace cataclysm {
namespace formats {
namespace {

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

template <class T>
std::string digits_of(T value) {
  return decimal_text(raw_of(value), scale_of<T>());
}

class Outliner {
 public:
  Outline outline(const Rules& rules) {
    visit_figures(*this, rules);
    return std::move(open_);
  }

  template <class T>
  void figure(std::string_view key, T value, Range<T> range, std::string_view meaning) {
    Figure& about = add(Outline::Kind::figure, key, meaning).about;
    about.value = digits_of(value);
    about.lowest = digits_of(range.low);
    about.highest = digits_of(range.high);
    about.step = decimal_text(1, scale_of<T>());
    about.unit = unit_of<T>;
  }

  template <class T>
  void optional_figure(std::string_view key, T value, Range<T> range, std::string_view meaning) {
    figure(key, value, range, meaning);
    open_.members.back().optional = true;
  }

  void flag(std::string_view key, bool value, std::string_view meaning) {
    Outline& added = add(Outline::Kind::flag, key, meaning);
    added.about.value = value ? "true" : "false";
    added.optional = true;
  }

  template <class Visit>
  void section(std::string_view key, std::string_view meaning, Visit visit_members) {
    Outline inner = std::move(add(Outline::Kind::section, key, meaning));
    Outline outer = std::exchange(open_, std::move(inner));
    visit_members();
    outer.members.back() = std::move(open_);
    open_ = std::move(outer);
  }

  template <class Item, class Visit>
  void entries(std::string_view key, const std::vector<Item>& items, std::string_view meaning,
               Visit visit_item) {
    section(key, meaning, [&] {
      for (const Item& item : items) {
        section(item.name, "", [&] { visit_item(item); });
      }
      const Item blank{};
      section("", "", [&] { visit_item(blank); });
      take_last_as_blank();
    });
  }

  void mix(std::string_view key, std::vector<Weight> weights,
           const std::vector<Rules::Raider>& raiders, std::string_view meaning) {
    // A blank event has none yet.
    weights.resize(raiders.size());
    section(key, meaning, [&] {
      for (std::size_t kind = 0; kind < raiders.size(); ++kind) {
        optional_figure(raiders[kind].name, weights[kind], range::weight, meaning);
      }
      optional_figure("", Weight{}, range::weight, meaning);
      take_last_as_blank();
    });
  }

  void check(bool /*holds*/, std::string_view /*message*/) const {}

 private:
  Outline& add(Outline::Kind kind, std::string_view key, std::string_view meaning) {
    Outline& added = open_.members.emplace_back();
    added.kind = kind;
    added.name = key;
    added.about.key = json::join_path(open_.about.key, key);
    added.about.meaning = meaning;
    return added;
  }

  void take_last_as_blank() {
    open_.kind = Outline::Kind::named;
    open_.blank.push_back(std::move(open_.members.back()));
    open_.members.pop_back();
  }

  Outline open_;
};

void gather_figures(const Outline& outline, std::vector<Figure>& figures) {
  if (outline.kind == Outline::Kind::figure) {
    figures.push_back(outline.about);
  }
  for (const Outline& member : outline.members) {
    gather_figures(member, figures);
  }
}

}  // namespace

Outline outline_of(const Rules& rules) {
  return Outliner().outline(rules);
}

}  // namespace formats

std::vector<Figure> figures_of(const Rules& rules) {
  std::vector<Figure> figures;
  formats::gather_figures(formats::outline_of(rules), figures);
  return figures;
}

}  // namespace cataclysm
