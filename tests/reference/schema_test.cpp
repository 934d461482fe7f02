// The schema must agree with the loader, or an editor would mark good files and pass bad ones.

#include <algorithm>
#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cataclysm/decimal.hpp"
#include "cataclysm/pieces.hpp"
#include "cataclysm/rules_file.hpp"

#include "support/stage.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

/// Finer than any figure's step.
constexpr std::int64_t fine_scale = 1'000'000'000;

std::string sum_of(const std::string& a, const std::string& b) {
  return decimal_text(parse_decimal(a, fine_scale)->raw + parse_decimal(b, fine_scale)->raw,
                      fine_scale);
}

std::string path_to(const std::string& parent, const std::string& key) {
  return parent.empty() ? key : parent + "." + key;
}

/// Its type besides null, or nothing for a reference.
std::string type_of(const json& schema) {
  const json type = schema.value("type", json(""));
  return (type.is_array() ? type.front() : type).get<std::string>();
}

/// Adds to `found`, by dotted path, all that `schema` offers with a type among `types`.
void gather(const json& schema, const std::string& path, const std::vector<std::string>& types,
            std::map<std::string, json>& found) {
  if (std::find(types.begin(), types.end(), type_of(schema)) != types.end()) {
    found[path] = schema;
  }
  const json properties = schema.value("properties", json::object());
  for (const auto& [key, member] : properties.items()) {
    gather(member, path_to(path, key), types, found);
  }
}

std::map<std::string, json> offered(const std::vector<std::string>& types,
                                    const Rules& base = *classic()) {
  std::map<std::string, json> found;
  gather(json::parse(rules_schema(base)), "", types, found);
  return found;
}

/// Whether the loader finds fault with the value itself, whatever it says of those around it.
bool refuses(const std::string& key, const std::string& value) {
  return complaint([&] { classic({key + "=" + value}); }).find(key + ": expected") !=
         std::string::npos;
}

/// Takes each key out of the object at `at` in turn, and those within it.
void expect_same_requirements(const json& rules, const json::json_pointer& at, const json& schema) {
  const json required = schema.value("required", json::array());
  for (const auto& [key, value] : rules.at(at).items()) {
    json without = rules;
    without.at(at).erase(key);
    const bool missed =
        complaint([&] { parse_rules(without.dump()); }).find("lacks " + key) != std::string::npos;
    EXPECT_EQ(missed, std::find(required.begin(), required.end(), key) != required.end())
        << (at / key).to_string();
    if (value.is_object()) {
      const bool named = schema.contains("additionalProperties");
      expect_same_requirements(
          rules, at / key,
          named ? schema.at("additionalProperties") : schema.at("properties").at(key));
    }
  }
}

TEST(Schema, OffersEveryFigureWithTheValueOfItsBaseAndNoOtherNumber) {
  const SharedRules base = classic({"raiders.demon.hp=77.5"});
  const std::map<std::string, json> numbers = offered({"number", "integer"}, *base);
  // Each raider may have a threat, which Classic leaves out.
  EXPECT_EQ(numbers.size(), figures_of(*base).size() + base->raiders.size());
  for (const Figure& figure : figures_of(*base)) {
    EXPECT_EQ(numbers.at(figure.key).at("default"), json::parse(figure.value)) << figure.key;
    EXPECT_THAT(numbers.at(figure.key).at("description").get<std::string>(),
                HasSubstr(figure.meaning));
  }
  EXPECT_EQ(numbers.at("raiders.demon.hp").at("default"), 77.5);
}

TEST(Schema, TheLoaderTakesBothEndsOfEachRangeAndNoStepBeyond) {
  const std::map<std::string, json> numbers = offered({"number", "integer"});
  for (const Figure& figure : figures_of(*classic())) {
    SCOPED_TRACE(figure.key);
    const json& schema = numbers.at(figure.key);
    const std::string lowest = schema.at("minimum").dump();
    const std::string highest = schema.at("maximum").dump();
    EXPECT_FALSE(refuses(figure.key, lowest));
    EXPECT_FALSE(refuses(figure.key, highest));
    EXPECT_TRUE(refuses(figure.key, sum_of(lowest, "-" + figure.step)));
    EXPECT_TRUE(refuses(figure.key, sum_of(highest, figure.step)));
    EXPECT_EQ(refuses(figure.key, sum_of(lowest, "0.5")), schema.at("type") == "integer");
  }
}

TEST(Schema, OffersAFlagForEachBan) {
  std::vector<std::string> flags;
  for (const auto& [key, schema] : offered({"boolean"})) {
    flags.push_back(key + "=true");
  }
  std::vector<std::string> bans;
  for (const Piece& piece : pieces_of(*classic())) {
    bans.insert(bans.end(), piece.ban.begin(), piece.ban.end());
  }
  EXPECT_THAT(flags, IsSupersetOf(bans));
}

TEST(Schema, RefusesUnknownKeysExceptWhereTheyNameAKind) {
  for (const auto& [path, schema] : offered({"object"})) {
    const bool names_kinds = path == "raiders" || path == "raid.events" || path.ends_with(".mix");
    EXPECT_EQ(schema.at("additionalProperties") == false, !names_kinds) << path;
    if (!names_kinds) {
      EXPECT_THAT(complaint([&] { classic({path_to(path, "colour=1")}); }),
                  HasSubstr("unknown key"));
    }
  }
}

TEST(Schema, ANewKindHasTheKeysOfAnOldOneButOnlyTheLoadersDefaults) {
  const json raiders = offered({"object"}).at("raiders");
  const json& added = raiders.at("additionalProperties").at("properties");
  EXPECT_EQ(added.size(), raiders.at("/properties/demon/properties"_json_pointer).size());
  EXPECT_FALSE(added.at("hp").contains("default"));
  EXPECT_EQ(added.at("hover_period").at("default"), 1);
}

TEST(Schema, RequiresOfAFileThatExtendsNothingJustWhatTheLoaderDoes) {
  const json schema = json::parse(rules_schema(*classic()));
  EXPECT_EQ(schema.at("if"), R"({"required": ["extends"]})"_json);
  EXPECT_THAT(schema.at("properties").dump(), Not(HasSubstr(R"("required")")));
  expect_same_requirements(json::parse(to_json(*classic({"work.brew.banned=true"}))),
                           json::json_pointer(), schema.at("else"));
}

/// The paths in `value` that `schema` does not offer, or offers with another type.
std::vector<std::string> strays(const json& root, const json& given, const json& value,
                                const std::string& path) {
  const json& schema =
      given.contains("$ref")
          ? root.at(json::json_pointer(given.at("$ref").get<std::string>().substr(1)))
          : given;
  const std::string type = schema.is_object() ? type_of(schema) : "";
  if ((type == "integer" ? "number" : type) != value.type_name()) {
    return {path};
  }
  std::vector<std::string> found;
  for (auto member = value.begin(); value.is_object() && member != value.end(); ++member) {
    const json& known = schema.at("properties");
    const json& inner =
        known.contains(member.key()) ? known.at(member.key()) : schema.at("additionalProperties");
    const std::vector<std::string> more = strays(root, inner, *member, path_to(path, member.key()));
    found.insert(found.end(), more.begin(), more.end());
  }
  return found;
}

TEST(Schema, ClassicsTakesAllOfAscent) {
  const json schema = json::parse(rules_schema(*classic()));
  EXPECT_THAT(strays(schema, schema, json::parse(to_json(*load_rules("ascent"))), ""),
              testing::IsEmpty());
}

TEST(Schema, ClassicsTakesAllOfCampaignButNoStrayKeyInACard) {
  const json schema = json::parse(rules_schema(*classic()));
  json rules = json::parse(to_json(*load_rules("campaign")));
  EXPECT_THAT(strays(schema, schema, rules, ""), testing::IsEmpty());

  rules["/campaign/cards/archer/on_hit/split/count"_json_pointer] = 2;
  EXPECT_THAT(strays(schema, schema, rules, ""),
              testing::ElementsAre("campaign.cards.archer.on_hit.split"));
}

}  // namespace
}  // namespace cataclysm::support
