#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/spelling.hpp"

#include "formats/rules_document.hpp"
#include "formats/rules_visitor.hpp"

namespace cataclysm::formats {
namespace {

bool has_control_character(std::string_view text) {
  return std::any_of(text.begin(), text.end(),
                     [](char c) { return static_cast<unsigned char>(c) < ' '; });
}

bool is_usable_name(std::string_view name) {
  return !name.empty() && name.size() <= longest_name && name.find('.') == std::string_view::npos &&
         !has_control_character(name);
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

class RulesReader : public RulesVisitor {
 public:
  Rules read(const json::Value& document) {
    Rules rules;
    read_object(document, [&] {
      // Loading has already followed "extends". The other two are for people and editors.
      for (const char* key : {"extends", "description", "$schema"}) {
        open_->members.optional(key);
      }
      visit_rules(*this, rules);
    });
    objects_.back().advice = R"(; give them, or add "extends": "classic")";
    // Only now is every valid path known, to suggest for a key in the wrong place.
    for (const Object& object : objects_) {
      object.members.finish(object.advice, paths_);
    }
    return rules;
  }

  void flag(std::string_view key, bool& value, std::string_view /*meaning*/) override {
    paths_.push_back(json::join_path(open_->members.object().path(), key));
    if (const std::optional<json::Value> given = open_->members.optional(key)) {
      value = given->flag().value_or(value);
    }
  }

  void text(std::string_view key, std::string& value, std::string_view /*meaning*/) override {
    if (const std::optional<json::Value> given = open_->members.optional(key)) {
      value = given->text().value_or(value);
      if (value.size() > longest_text || has_control_character(value)) {
        given->fault(fmt::format("must be at most {} bytes, on one line", longest_text));
      }
    }
  }

  void section(std::string_view key, std::string_view meaning, const Visit& visit) override {
    if (const std::optional<json::Value> given = take({key, meaning})) {
      read_object(*given, visit);
    }
  }

  void sparse_section(std::string_view key, bool /*present*/, std::string_view meaning,
                      const Visit& visit) override {
    if (const std::optional<json::Value> given = take({key, meaning, Presence::sparse})) {
      read_object(*given, visit);
    }
  }

  /// Says nothing if a figure here could not be read: that is reported, and may be the cause.
  void check(bool holds, std::string_view message) override {
    if (!holds && unread_ == open_->unread_before) {
      open_->members.object().fault(std::string(message));
    }
  }

 protected:
  void number(const Key& key, std::int64_t& raw, const Scale& scale,
              std::int64_t /*fallback*/) override {
    if (const std::optional<json::Value> given = take(key)) {
      raw = counted(given->raw_number(scale.low, scale.high, scale.scale)).value_or(raw);
    }
  }

  void numbers(const Key& key, std::vector<std::int64_t>& raws, const Scale& scale) override {
    if (const std::optional<json::Value> given = take(key)) {
      unread_ += given->node().kind == json::Kind::list ? 0 : 1;
      for (const json::Value& item : given->items()) {
        raws.push_back(counted(item.raw_number(scale.low, scale.high, scale.scale)).value_or(0));
      }
    }
  }

  void name(const Key& key, std::optional<std::size_t>& index,
            const std::vector<std::string>& names, bool /*closed*/) override {
    if (const std::optional<json::Value> given = take(key)) {
      index = counted(given->choice(key.name, names));
    }
  }

  void named_objects(const Key& key, const Entries& entries) override {
    const std::optional<json::Value> given = take(key);
    if (!given) {
      return;
    }
    std::vector<json::Value> all = given->entries();
    std::erase_if(all,
                  [](const json::Value& entry) { return entry.node().kind == json::Kind::null; });
    if (all.size() > model::max_kinds) {
      given->fault(fmt::format("has {} entries; at most {} fit", all.size(), model::max_kinds));
      given->report().raise();
    }
    for (std::size_t index = 0; index < all.size(); ++index) {
      const json::Value& entry = all[index];
      if (!is_usable_name(entry.node().key)) {
        entry.fault(fmt::format("a name is 1 to {} bytes on one line, with no dot", longest_name));
      }
      paths_.push_back(entry.path());
      read_object(entry, [&] { entries.visit(index, entry.node().key); });
      if (objects_.back().members.incomplete()) {
        objects_.back().advice = advice_for(entry, all);
      }
    }
  }

  void skip(std::string_view key) override { open_->members.optional(key); }

 private:
  struct Object {
    json::Members members;
    std::string advice;
    int unread_before = 0;
  };

  /// Null stands for a sparse key's absence.
  std::optional<json::Value> take(const Key& key) {
    if (key.presence != Presence::required) {
      std::optional<json::Value> given = open_->members.optional(key.name);
      const bool dropped =
          key.presence == Presence::sparse && given && given->node().kind == json::Kind::null;
      return dropped ? std::nullopt : given;
    }
    paths_.push_back(json::join_path(open_->members.object().path(), key.name));
    return counted(open_->members.required(key.name));
  }

  template <class T>
  std::optional<T> counted(std::optional<T> read) {
    unread_ += read ? 0 : 1;
    return read;
  }

  /// Leaves the object last in `objects_`.
  void read_object(const json::Value& value, const Visit& visit_members) {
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
