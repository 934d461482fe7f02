#include "cataclysm/skill.hpp"

#include <array>
#include <cstdint>

#include <fmt/format.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/spelling.hpp"

#include "core/text.hpp"

namespace cataclysm {
namespace {

struct NamedSkill {
  std::string_view name;
  Skill skill;
};

template <class Share>
constexpr Share percent(std::int32_t count) {
  return Share::from_raw(count * (Share::scale / 100));
}

constexpr auto skills = std::to_array<NamedSkill>({
    {"novice",
     {.shortest_look_gap = one_tick * 20,
      .longest_look_gap = one_tick * 50,
      .reaction_delay = one_tick * 20,
      .aim_error = percent<Ratio>(15),
      .mistake_chance = percent<Chance>(15)}},
    {"average",
     {.shortest_look_gap = one_tick * 12,
      .longest_look_gap = one_tick * 30,
      .reaction_delay = one_tick * 12,
      .aim_error = percent<Ratio>(8),
      .mistake_chance = percent<Chance>(5)}},
    {"expert", {}},
});

}  // namespace

Skill load_skill(std::string_view name) {
  const std::vector<std::string> names = built_in_skills();
  const std::optional<std::string> match = match_name(name, names);
  for (const NamedSkill& named : skills) {
    if (match == named.name) {
      return named.skill;
    }
  }
  throw InputError("", fmt::format("{} (give one of: {})", unknown("skill", name, names),
                                   fmt::join(names, ", ")));
}

std::vector<std::string> built_in_skills() {
  std::vector<std::string> names;
  names.reserve(skills.size());
  for (const NamedSkill& named : skills) {
    names.emplace_back(named.name);
  }
  return names;
}

}  // namespace cataclysm
