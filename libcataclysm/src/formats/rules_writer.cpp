#include "cataclysm/rules_file.hpp"

#include "formats/json/builder.hpp"
#include "formats/rules_document.hpp"
#include "formats/rules_fields.hpp"

namespace cataclysm {
namespace formats {
namespace {

class RulesWriter {
 public:
  json::Node write(const Rules& rules) {
    return builder_.object_of([&] { visit_figures(*this, rules); });
  }

  template <class T>
  void figure(std::string_view key, T value, Range<T> /*range*/, std::string_view /*meaning*/) {
    builder_.add(key, json::Node::of_digits(decimal_text(raw_of(value), scale_of<T>())));
  }

  template <class T>
  void optional_figure(std::string_view key, T value, Range<T> range, std::string_view meaning) {
    figure(key, value, range, meaning);
  }

  /// Only when it is set, as leaving it out means false.
  void flag(std::string_view key, bool value, std::string_view /*meaning*/) {
    if (value) {
      builder_.add(key, json::Node::of_flag(true));
    }
  }

  template <class Visit>
  void section(std::string_view key, std::string_view /*meaning*/, Visit visit_members) {
    builder_.add(key, builder_.object_of(visit_members));
  }

  template <class Item, class Visit>
  void entries(std::string_view key, const std::vector<Item>& items, std::string_view meaning,
               Visit visit_item) {
    section(key, meaning, [&] {
      for (const Item& item : items) {
        section(item.name, meaning, [&] { visit_item(item); });
      }
    });
  }

  void mix(std::string_view key, const std::vector<Weight>& weights,
           const std::vector<Rules::Raider>& raiders, std::string_view meaning) {
    section(key, meaning, [&] {
      for (std::size_t kind = 0; kind < raiders.size(); ++kind) {
        figure(raiders[kind].name, weights[kind], range::weight, meaning);
      }
    });
  }

  void check(bool /*holds*/, std::string_view /*message*/) const {}

 private:
  json::Builder builder_;
};

}  // namespace

json::Node write_rules(const Rules& rules) {
  return RulesWriter().write(rules);
}

}  // namespace formats

std::string to_json(const Rules& rules) {
  return json::to_text(formats::write_rules(rules));
}

}  // namespace cataclysm
