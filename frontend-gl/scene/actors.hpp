#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "art/atlas.hpp"
#include "scene/siege/condition.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

/// How one figure looks in this frame.
struct Actor {
  art::Figure figure{};
  art::Clip clip{};
  float progress = 0;
  /// On the play plane.
  glm::vec2 anchor{};
  /// How far from its anchor it is shown, to stand clear of others.
  glm::vec3 elbowed{};
  /// 1 for right, -1 for left.
  float facing = 1;
  float scale = 1;
  /// Fades from 1 after a hit.
  float flash = 0;
  float opacity = 1;
  Condition condition;
  /// Rises to 1 while a lull holds it.
  float stillness = 0;
  /// Rises to 1 as the sun drives it off.
  float scorch = 0;

  glm::vec3 position() const { return glm::vec3(anchor, 0) + elbowed; }
};

/// Chooses each figure's clip and facing from the game's state and events.
class Actors {
 public:
  explicit Actors(const Game& game);

  void update(const view::GameView& view, float seconds);

  const Actor& wizard() const { return wizard_.actor; }
  /// All of them, from the back to the front: the banished, the raiders, the wizard.
  std::span<const Actor> all() const { return all_; }
  /// By the game's rows.
  std::span<const glm::vec3> raider_offsets() const { return offsets_; }

 private:
  static constexpr float long_ago = 1000;

  /// What is remembered of a figure between frames. Times are in seconds.
  struct Role {
    RaiderId id{};
    Actor actor;
    /// In cycles of the clip.
    float walked = 0;
    float idled = 0;
    float since_entry = long_ago;
    float since_moving = long_ago;
    float since_hit = long_ago;
    /// Since a hit too slight to make it flinch.
    float since_grazed = long_ago;
    float since_thrown = long_ago;
    /// Since a raider's strike or the wizard's spell.
    float since_attack = long_ago;
    float since_banished = 0;
    bool flees = false;

    void age(float seconds);
    void step_to(glm::vec2 anchor);
    void play(art::Clip clip, float progress);
    void play_walk_or_idle();
    void take(const RaiderHit& hit);
    /// Once it has left the game.
    void depart(float seconds);
  };

  static Role new_role(const Game& game, RaiderId id, RaiderKind kind);
  Role* find(RaiderId id);
  void restart(RaiderId id, float Role::* timer);
  void hear(const Event& event, const Game& game);
  void hear_campaign(const Event& event, const Game& game);
  void banish(const RaiderBanished& banished, const Game& game);
  void drive_off(RaiderId id);
  void direct_raider(const view::GameView& view, std::size_t row, float seconds);
  static void choose_clip(Role& role, const RaiderView& raider, const Game& game);
  void direct_wizard(const view::GameView& view);
  void line_up();

  Role wizard_;
  /// In order of id, as the game's rows are.
  std::vector<Role> raiders_;
  /// With those who flee the sun.
  std::vector<Role> banished_;
  std::vector<Actor> all_;
  std::vector<glm::vec3> offsets_;
};

}  // namespace cataclysm::scene
