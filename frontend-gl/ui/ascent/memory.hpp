#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "narration/narrator.hpp"
#include "ui/ascent/lessons.hpp"
#include "ui/context.hpp"
#include "ui/motion.hpp"

namespace cataclysm::ui {

/// The narrator's lines, each kept on screen for long enough to be read.
class Recital {
 public:
  void add(std::string line);
  /// Shows it at once. Of the lines that it displaces, the latest stays on as `earlier`.
  void cut_in(std::string line);
  void pass(float seconds);

  const std::string& line() const { return line_; }
  /// The one that it replaced.
  const std::string& earlier() const { return earlier_; }
  /// Seconds since `line` appeared.
  float age() const { return age_; }
  /// The last to be added, shown or not.
  const std::string& latest() const { return waiting_.empty() ? line_ : waiting_.back(); }

 private:
  std::deque<std::string> waiting_;
  std::string line_;
  std::string earlier_;
  float age_ = 0;
};

enum class Tone : std::uint8_t { hit, critical, miss, boon };

/// What floats up from one side of a fight.
struct Callout {
  Fighter over{};
  Tone tone{};
  std::string text;
  /// From 0 to 1 through its life.
  float progress = 0;
};

/// What the HUD of a climb remembers between frames.
struct ClimbMemory {
  /// Snaps to `game`, which need have no tower.
  void reset(const Game& game);
  void update(const Context& context, const view::GameView& view, float seconds);
  /// For the pack's page: the answer to what has just been done there, or else what was said of
  /// the item that the player attends to.
  std::string pack_line(std::optional<ItemKind> attended, const Game& game) const;

  /// The climb as far as it has been shown: a fight's outcome is left out until its last blow.
  Ascent shown;
  Gauge hp;
  Gauge xp;
  Gauge foe_hp;
  Gauge floor;
  Gauge score;
  /// From 0 to 1 as a fight's panels appear.
  float fight_entrance = 0;
  std::vector<Callout> callouts;
  Recital recital;
  ClimbLessons lessons;

 private:
  void hear(const Event& event, const Game& game, Screen screen);
  void call_out(const Event& event, const AscentRules& rules);
  void follow_figures(const view::GameView& view, bool flashes, float seconds);

  std::optional<narration::Narrator> narrator_;
  /// Seconds for which the pack's page goes on showing the latest line.
  float retort_left_ = 0;
};

}  // namespace cataclysm::ui
