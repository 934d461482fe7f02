#include "cataclysm/rules_file.hpp"

#include "formats/json/builder.hpp"
#include "formats/rules_document.hpp"
#include "formats/rules_visitor.hpp"

namespace cataclysm {
namespace formats {
namespace {

class RulesWriter : public RulesVisitor {
 public:
  json::Node write(Rules rules) {
    return builder_.object_of([&] { visit_rules(*this, rules); });
  }

  /// Only when it is set, as leaving it out means false.
  void flag(std::string_view key, bool& value, std::string_view /*meaning*/) override {
    if (value) {
      builder_.add(key, json::Node::of_flag(true));
    }
  }

  void text(std::string_view key, std::string& value, std::string_view /*meaning*/) override {
    if (!value.empty()) {
      builder_.add(key, json::Node::of_text(value));
    }
  }

  void section(std::string_view key, std::string_view /*meaning*/, const Visit& visit) override {
    builder_.add(key, builder_.object_of(visit));
  }

  void sparse_section(std::string_view key, bool present, std::string_view meaning,
                      const Visit& visit) override {
    if (present) {
      section(key, meaning, visit);
    }
  }

 protected:
  void number(const Key& key, std::int64_t& raw, const Scale& scale,
              std::int64_t fallback) override {
    if (key.presence != Presence::sparse || raw != fallback) {
      builder_.add(key.name, json::Node::of_digits(decimal_text(raw, scale.scale)));
    }
  }

  void numbers(const Key& key, std::vector<std::int64_t>& raws, const Scale& scale) override {
    json::Node list = json::Node::list();
    list.children.reserve(raws.size());
    for (const std::int64_t raw : raws) {
      list.children.push_back(json::Node::of_digits(decimal_text(raw, scale.scale)));
    }
    builder_.add(key.name, std::move(list));
  }

  void name(const Key& key, std::optional<std::size_t>& index,
            const std::vector<std::string>& names, bool /*closed*/) override {
    if (index) {
      builder_.add(key.name, json::Node::of_text(names.at(*index)));
    }
  }

  void named_objects(const Key& key, const Entries& entries) override {
    const bool present = key.presence != Presence::sparse || !entries.names.empty();
    sparse_section(key.name, present, key.meaning, [&] {
      for (std::size_t index = 0; index < entries.names.size(); ++index) {
        section(entries.names[index], "", [&] { entries.visit(index, entries.names[index]); });
      }
    });
  }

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
