#include "formats/rules_outline.hpp"

#include <cstddef>
#include <utility>

#include <fmt/format.h>

#include "formats/json/report.hpp"
#include "formats/rules_visitor.hpp"

namespace cataclysm {
namespace formats {
namespace {

class Outliner : public RulesVisitor {
 public:
  explicit Outliner(Absent absent) : absent_(absent) {}

  Outline outline(Rules rules) {
    visit_rules(*this, rules);
    return std::move(open_);
  }

  void flag(std::string_view key, bool& value, std::string_view meaning) override {
    add(Outline::Kind::flag, {key, meaning, Presence::optional}).about.value =
        value ? "true" : "false";
  }

  void text(std::string_view key, std::string& value, std::string_view meaning) override {
    add_if(!value.empty(),
           [&] { add(Outline::Kind::text, {key, meaning, Presence::sparse}).about.value = value; });
  }

  void section(std::string_view key, std::string_view meaning, const Visit& visit) override {
    add_object({key, meaning}, visit);
  }

  void sparse_section(std::string_view key, bool present, std::string_view meaning,
                      const Visit& visit) override {
    add_if(present, [&] { add_object({key, meaning, Presence::sparse}, visit); });
  }

 protected:
  void number(const Key& key, std::int64_t& raw, const Scale& scale,
              std::int64_t fallback) override {
    add_if(key.presence != Presence::sparse || raw != fallback, [&] {
      add_scaled(Outline::Kind::figure, key, scale).value = decimal_text(raw, scale.scale);
    });
  }

  void numbers(const Key& key, std::vector<std::int64_t>& raws, const Scale& scale) override {
    std::vector<std::string> digits;
    digits.reserve(raws.size());
    for (const std::int64_t raw : raws) {
      digits.push_back(decimal_text(raw, scale.scale));
    }
    add_scaled(Outline::Kind::list, key, scale).value = fmt::to_string(fmt::join(digits, ", "));
  }

  void name(const Key& key, std::optional<std::size_t>& index,
            const std::vector<std::string>& names, bool closed) override {
    add_if(index.has_value(), [&] {
      Outline& added = add(closed ? Outline::Kind::choice : Outline::Kind::text, key);
      added.about.value = index && *index < names.size() ? names[*index] : "";
      added.names = names;
    });
  }

  void named_objects(const Key& key, const Entries& entries) override {
    add_object(key, [&] {
      for (std::size_t index = 0; index < entries.names.size(); ++index) {
        add_object({entries.names[index]}, [&] { entries.visit(index, entries.names[index]); });
      }
      add_object({}, entries.visit_blank);
      take_last_as_blank();
    });
  }

  void named_numbers(const Key& key, const Scale& scale, const Visit& visit) override {
    add_object(key, [&] {
      visit();
      add_scaled(Outline::Kind::figure, {"", key.meaning, Presence::optional}, scale).value = "0";
      take_last_as_blank();
    });
  }

 private:
  void add_if(bool present, const Visit& add_key) {
    if (present || absent_ == Absent::shown) {
      add_key();
      open_.members.back().absent = !present;
    }
  }

  Outline& add(Outline::Kind kind, const Key& key) {
    Outline& added = open_.members.emplace_back();
    added.kind = kind;
    added.name = key.name;
    added.about.key = json::join_path(open_.about.key, key.name);
    added.about.meaning = key.meaning;
    added.optional = key.presence != Presence::required;
    added.sparse = key.presence == Presence::sparse;
    return added;
  }

  Figure& add_scaled(Outline::Kind kind, const Key& key, const Scale& scale) {
    Figure& about = add(kind, key).about;
    about.lowest = decimal_text(scale.low, scale.scale);
    about.highest = decimal_text(scale.high, scale.scale);
    about.step = decimal_text(1, scale.scale);
    about.unit = scale.unit;
    return about;
  }

  void add_object(const Key& key, const Visit& visit) {
    Outline inner = std::move(add(Outline::Kind::section, key));
    Outline outer = std::exchange(open_, std::move(inner));
    visit();
    outer.members.back() = std::move(open_);
    open_ = std::move(outer);
  }

  void take_last_as_blank() {
    open_.kind = Outline::Kind::named;
    open_.blank.push_back(std::move(open_.members.back()));
    open_.members.pop_back();
  }

  Absent absent_;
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

Outline outline_of(const Rules& rules, Absent absent) {
  return Outliner(absent).outline(rules);
}

}  // namespace formats

std::vector<Figure> figures_of(const Rules& rules) {
  std::vector<Figure> figures;
  formats::gather_figures(formats::outline_of(rules), figures);
  return figures;
}

}  // namespace cataclysm
