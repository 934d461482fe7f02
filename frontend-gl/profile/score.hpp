#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/enums.hpp"
#include "cataclysm/names.hpp"

namespace cataclysm {
namespace profile {

/// Each has its own save and its own best runs. `practice` is for changed rules and for runs that
/// were taken over, so that neither displaces an honest one.
enum class Mode : std::uint8_t { classic, practice, campaign, ascent };

}  // namespace profile

template <>
struct EnumKeys<profile::Mode> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"classic", "practice", "campaign", "ascent"});
};

namespace profile {

/// How far a run under Ascent's rules has come.
struct Height {
  /// Those that are left behind.
  std::int32_t floors = 0;
  std::int32_t score = 0;
  /// The id of the monster that ended the run, if one has.
  std::string slain_by;
};

/// What the list of runs says of one.
struct Score {
  /// Its files are named after this, which is not stored in them.
  std::string name;
  Mode mode{};
  /// As `utc_text` writes it.
  std::string started;
  Seed seed{};
  /// The word that gave the seed, if one did.
  std::string seed_word;
  /// The id of the hero. Empty if the rules have none.
  std::string hero;
  std::int32_t days = 0;
  std::int32_t banished = 0;
  /// `none` while the run is unfinished.
  Outcome outcome = Outcome::none;
  /// Only under Ascent's rules, where there are no days and `banished` counts the monsters slain.
  std::optional<Height> height;

  /// The word, or else the number.
  std::string seed_text() const;
};

std::string to_json(const Score& score);
/// Throws InputError, naming `source`.
Score parse_score(std::string_view text, std::string_view source);

/// The finished runs of `mode`: dominant wins, narrow wins and then losses, each by days, floors,
/// Ascent's score and then those banished. Of equals, the earlier leads.
std::vector<Score> best_of(std::span<const Score> scores, Mode mode);

/// Whether no run of `mode` has yet reached a third day, or passed two floors, with a foe beaten.
/// Practice runs never count for another mode, as they may owe their score to a bot.
bool is_new_to(Mode mode, std::span<const Score> scores);
/// The runs of `mode`, the latest first.
std::vector<Score> latest_of(std::span<const Score> scores, Mode mode);

}  // namespace profile
}  // namespace cataclysm
