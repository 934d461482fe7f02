#include "narration/script.hpp"

#include <string_view>

#include "formats/json/parse.hpp"

namespace cataclysm::narration {
namespace {

void gather(const json::Node& group, const std::string& prefix, Script& script) {
  for (const json::Node& member : group.children) {
    if (member.kind == json::Kind::object) {
      gather(member, prefix + member.key + ".", script);
    } else {
      for (const json::Node& line : member.children) {
        script[prefix + member.key].push_back(line.text);
      }
    }
  }
}

}  // namespace

Script ascent_script() {
  constexpr std::string_view file = "ascent.json";
  json::Report report;
  Script script;
  gather(json::parse(content_of(script_files(), file), file, report), "", script);
  return script;
}

}  // namespace cataclysm::narration
