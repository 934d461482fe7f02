#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cataclysm/events.hpp"
#include "cataclysm/game.hpp"

#include "art/atlas.hpp"
#include "ui/resources.hpp"

namespace cataclysm::ui {

/// A message takes the place of an earlier one on its topic, so that repeats never pile up.
enum class Topic : std::uint8_t { phase, omen, unlock, deed, cast, refusal };

struct Message {
  Topic topic{};
  std::string text;
  /// A notice shows it, and a banner takes its colour from it.
  std::optional<art::Icon> icon;
  /// Only a banner has this second line.
  std::string detail;
  std::vector<Amount> gains;
  /// Seconds since it appeared, and until it has gone.
  float age = 0;
  float left = 0;

  float opacity() const;
};

/// Whether ending the day now could end the run, through the sanity that a raid takes.
bool raid_would_end_run(const Game& game);

/// What the top of the screen says: a banner for the phase, and a few notices under it.
class Messages {
 public:
  static constexpr std::size_t max_notices = 3;

  /// Forgets everything and announces the phase that `game` is in, unless the fight is on.
  void reset(const Game& game);
  void update(const Game& game, std::span<const Event> events, float seconds);

  const std::optional<Message>& banner() const { return banner_; }
  /// The oldest first.
  const std::vector<Message>& notices() const { return notices_; }

 private:
  void pass_time(float seconds);
  void post(Message message);
  void withdraw(Topic topic);

  std::optional<Message> banner_;
  std::vector<Message> notices_;
};

}  // namespace cataclysm::ui
