#include "soak/random_rules.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "cataclysm/decimal.hpp"
#include "cataclysm/pieces.hpp"
#include "cataclysm/random.hpp"
#include "cataclysm/rules_file.hpp"

namespace cataclysm::soak {
namespace {

using formats::Outline;
using Overrides = std::vector<std::string>;

/// One key in so many is drawn. With every key drawn, most runs end before most keys matter.
constexpr std::array<std::size_t, 5> strides{1, 3, 10, 30, 100};
/// There are many times more keys left out than given.
constexpr std::size_t rarity_of_absent = 16;

/// Counts in steps of the figure, so that every value that it can take is a whole number.
class Steps {
 public:
  explicit Steps(const Figure& figure)
      : decimals_(figure.step == "1" ? 0 : figure.step.size() - std::string_view("0.").size()) {}

  std::int32_t read(const std::string& text) const {
    return static_cast<std::int32_t>(parse_decimal(fmt::format("{}e{}", text, decimals_), 1)->raw);
  }

  std::string write(std::int32_t steps) const { return fmt::format("{}e-{}", steps, decimals_); }

 private:
  std::size_t decimals_;
};

class Drawing {
 public:
  explicit Drawing(Seed seed)
      : random_(seed, Purpose::secrets), stride_(strides.at(random_.pick(strides.size()))) {}

  Overrides draw(const Rules& usual, const Outline& outline) {
    if (one_in(2)) {
      make_hardy(usual);
    }
    walk(outline);
    if (usual.campaign) {
      draw_course(*usual.campaign);
    }
    draw_pieces(usual);
    return std::move(overrides_);
  }

 private:
  bool one_in(std::size_t count) { return random_.pick(count) == 0; }

  template <class Value>
  void set(std::string_view key, const Value& value) {
    overrides_.push_back(fmt::format("{}={}", key, value));
  }

  /// So that some runs last long enough to meet what comes late.
  void make_hardy(const Rules& usual) {
    for (const char* key :
         {"start.life", "start.tower", "start.sanity", "max.life", "max.tower", "max.sanity"}) {
      set(key, 100'000);
    }
    if (usual.ascent) {
      set("ascent.climber.hp", 1000);
    }
  }

  /// Each act from the first to the last must keep a map, so these are drawn together.
  void draw_course(const CampaignRules& campaign) {
    const std::int32_t acts = random_.between(1, campaign.acts);
    set("campaign.acts", acts);
    set("campaign.first_act", random_.between(1, acts));
    set("campaign.hero", campaign.heroes[random_.pick(campaign.heroes.size())].name);
  }

  void draw_pieces(const Rules& usual) {
    constexpr std::size_t eighths = 8;
    const std::size_t banned = one_in(2) ? 0 : random_.pick(eighths + 1);
    const std::size_t granted = random_.pick(eighths + 1);
    for (const Piece& piece : pieces_of(usual)) {
      if (random_.pick(eighths) < banned) {
        overrides_.insert(overrides_.end(), piece.ban.begin(), piece.ban.end());
      } else if (random_.pick(eighths) < granted) {
        overrides_.insert(overrides_.end(), piece.grant.begin(), piece.grant.end());
      }
    }
  }

  void walk(const Outline& object) {
    for (const Outline& member : object.members) {
      const bool is_drawn = one_in(stride_ * (member.absent ? rarity_of_absent : 1));
      if (member.members.empty()) {
        if (is_drawn) {
          draw_value(member);
        }
      } else if (!member.absent) {
        walk(member);
      } else if (is_drawn && member.name.starts_with("on_")) {
        add_effect(member);
      }
    }
  }

  void add_effect(const Outline& trigger) {
    for (const Outline& detail : trigger.members[random_.pick(trigger.members.size())].members) {
      draw_value(detail);
    }
  }

  void draw_value(const Outline& key) {
    const bool is_drawn_elsewhere =
        key.name == "act" || key.name == "banned" || key.name == "granted";
    if (is_drawn_elsewhere) {
      return;
    }
    if (key.kind == Outline::Kind::figure) {
      set(key.about.key, draw_figure(key.about));
    } else if (key.kind == Outline::Kind::flag) {
      set(key.about.key, one_in(2));
    } else if (!key.names.empty()) {
      set(key.about.key, key.names[random_.pick(key.names.size())]);
    }
  }

  /// An end of the range, anywhere in it, or a value of any magnitude.
  std::string draw_figure(const Figure& figure) {
    constexpr std::int32_t most_halvings = 16;
    const Steps steps(figure);
    const std::int32_t low = steps.read(figure.lowest);
    const std::int32_t high = steps.read(figure.highest);
    const std::int32_t anywhere = random_.between(low, high);
    const std::int32_t smaller = anywhere / (1 << random_.between(1, most_halvings));
    const std::array values{low, high, anywhere, std::max(low, smaller), std::max(low, smaller)};
    return steps.write(values.at(random_.pick(values.size())));
  }

  RandomStream random_;
  std::size_t stride_;
  Overrides overrides_;
};

/// Withdraws the changes to each object whose figures do not fit together. Returns how many.
std::size_t withdraw_misfits(Overrides& overrides, const InputError& refusal) {
  std::size_t withdrawn = 0;
  for (const Diagnostic& fault : refusal.faults()) {
    const std::string object = fault.place.substr(fault.place.rfind(' ') + 1) + ".";
    withdrawn += std::erase_if(
        overrides, [&object](const std::string& change) { return change.starts_with(object); });
  }
  return withdrawn;
}

}  // namespace

RandomRules::RandomRules(const SharedRules& usual)
    : usual_(usual), outline_(formats::outline_of(*usual, formats::Absent::shown)) {}

SharedRules RandomRules::draw(Seed seed) const {
  Overrides overrides = Drawing(seed).draw(*usual_, outline_);
  while (true) {
    try {
      return with_overrides(*usual_, overrides);
    } catch (const InputError& refusal) {
      if (withdraw_misfits(overrides, refusal) == 0) {
        throw;
      }
    }
  }
}

}  // namespace cataclysm::soak
