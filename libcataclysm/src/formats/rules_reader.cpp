#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/spelling.hpp"

#include "formats/rules_document.hpp"
#include "formats/rules_fields.hpp"

namespace cataclysm::formats {
namespace {

bool is_usable_name(std::string_view name) {
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' '; };
  return !name.empty() && name.size() <= longest_name && name.find('.') == std::string_view::npos &&
         std::none_of(name.begin(), name.end(), is_control);
}

/// An incomplete entry is most often a misspelling of one that exists.
std::string advice_for(const json::Value& entry, const std::vector<json::Value>& all) {
  std::vector<std::string> others;
  for (const json::Value& other : all) {
    if (&other.node() != &entry.node()) {
      others.push_back(other.path());
    }
  }
  return others.empty() ? ""
                        : fmt::format(", which a new entry needs; or did you mean \"{}\"?",
                                      nearest_name(entry.path(), others));
}

class RulesReader {
 public:
  Rules read(const json::Value& document) {
    Rules rules;
    read_object(document, [&] {
      // Loading has already followed "extends". The other two are for people and editors.
      for (const char* key : {"extends", "description", "$schema"}) {
        open_->members.optional(key);
      }
      visit_figures(*this, rules);
    });
    objects_.back().advice = R"(; give them, or add "extends": "classic")";
    // Only now is every valid path known, to suggest for a key in the wrong place.
    for (const Object& object : objects_) {
      object.members.finish(object.advice, paths_);
    }
    return rules;
  }

  template <class T>
  void figure(std::string_view key, T& value, Range<T> range, std::string_view /*meaning*/) {
    const std::optional<json::Value> given = take(key);
    const std::optional<T> number = given ? given->number(range.low, range.high) : std::nullopt;
    unread_ += number ? 0 : 1;
    value = number.value_or(value);
  }

  template <class T>
  void optional_figure(std::string_view key, T& value, Range<T> range,
                       std::string_view /*meaning*/) {
    if (const std::optional<json::Value> given = open_->members.optional(key)) {
      value = given->number(range.low, range.high).value_or(value);
    }
  }

  void flag(std::string_view key, bool& value, std::string_view /*meaning*/) {
    paths_.push_back(json::join_path(open_->members.object().path(), key));
    if (const std::optional<json::Value> given = open_->members.optional(key)) {
      value = given->flag().value_or(value);
    }
  }

  template <class Visit>
  void section(std::string_view key, std::string_view /*meaning*/, Visit visit_members) {
    if (const std::optional<json::Value> given = take(key)) {
      read_object(*given, visit_members);
    }
  }

  template <class Item, class Visit>
  void entries(std::string_view key, std::vector<Item>& items, std::string_view /*meaning*/,
               Visit visit_item) {
    const std::optional<json::Value> given = take(key);
    const std::vector<json::Value> all = given ? given->entries() : std::vector<json::Value>();
    if (all.size() > model::max_kinds) {
      given->fault(fmt::format("has {} entries; at most {} fit", all.size(), model::max_kinds));
      given->report().raise();
    }
    for (const json::Value& entry : all) {
      if (!is_usable_name(entry.node().key)) {
        entry.fault(fmt::format("a name is 1 to {} bytes on one line, with no dot", longest_name));
      }
      paths_.push_back(entry.path());
      items.push_back({.name = entry.node().key});
      read_object(entry, [&] { visit_item(items.back()); });
      if (objects_.back().members.incomplete()) {
        objects_.back().advice = advice_for(entry, all);
      }
    }
    unread_ += given ? 0 : 1;
  }

  void mix(std::string_view key, std::vector<Weight>& weights,
           const std::vector<Rules::Raider>& raiders, std::string_view meaning) {
    weights.resize(raiders.size());
    if (raiders.empty()) {
      check(false, "there must be at least one kind of raider to draw");
      open_->members.optional(key);
      return;
    }
    section(key, meaning, [&] {
      bool any = false;
      for (std::size_t kind = 0; kind < raiders.size(); ++kind) {
        if (open_->members.object().node().find(raiders[kind].name) != nullptr) {
          figure(raiders[kind].name, weights[kind], range::weight, meaning);
        } else {
          open_->members.optional(raiders[kind].name);
        }
        any = any || weights[kind] > Weight{};
      }
      check(any, "the weights are all 0; at least one must be more");
    });
  }

  /// Says nothing if a figure here could not be read: that is reported, and may be the cause.
  void check(bool holds, std::string_view message) const {
    if (!holds && unread_ == open_->unread_before) {
      open_->members.object().fault(std::string(message));
    }
  }

 private:
  struct Object {
    json::Members members;
    std::string advice;
    int unread_before = 0;
  };

  std::optional<json::Value> take(std::string_view key) {
    paths_.push_back(json::join_path(open_->members.object().path(), key));
    return open_->members.required(key);
  }

  /// Leaves the object last in `objects_`.
  template <class Visit>
  void read_object(const json::Value& value, Visit visit_members) {
    Object object{.members = json::Members(value), .unread_before = unread_};
    Object* const outer = std::exchange(open_, &object);
    visit_members();
    open_ = outer;
    objects_.push_back(std::move(object));
  }

  Object* open_ = nullptr;
  std::vector<Object> objects_;
  std::vector<std::string> paths_;
  /// How many figures were missing or faulty so far.
  int unread_ = 0;
};

}  // namespace

Rules read_rules(const json::Value& document) {
  return RulesReader().read(document);
}

}  // namespace cataclysm::formats
