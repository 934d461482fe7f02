#pragma once

#include <optional>
#include <vector>

#include "render/draw_list.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

/// The sentries on their plinths: how each turns, fires and shows what has befallen it.
class Sentries {
 public:
  /// What is remembered of a plinth between frames. Times are in seconds.
  struct Post {
    static constexpr float long_ago = 1000;

    Length x;
    std::optional<CardId> card;
    RaiderId target{};
    /// From -1 when it faces left, through the viewer, to 1.
    float facing = 1;
    float pitch = 0;
    /// In radians.
    float spin = 0;
    /// From 0 to 1.
    float daze = 0;
    /// From 0 to 1, as the hero comes to stand in front of it.
    float shade = 0;
    float since_raised = long_ago;
    float since_fired = long_ago;
    /// Since a level, a boon or a mutation.
    float since_blessed = long_ago;
  };

  /// Those that stand are already risen and aimed.
  explicit Sentries(const Game& game);

  void update(const view::GameView& view, float seconds);
  void draw(render::DrawList& list, const Game& game, float time) const;

 private:
  void muster(const Game& game);
  void hear(const Event& event);
  /// `snap` says that it has no earlier pose to move from.
  void move(const view::GameView& view, float seconds, bool snap);

  /// By `PlinthId`.
  std::vector<Post> posts_;
};

}  // namespace cataclysm::scene
