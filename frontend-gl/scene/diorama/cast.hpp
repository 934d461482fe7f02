#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <glm/vec3.hpp>

#include "art/atlas.hpp"
#include "scene/diorama/framing.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene::diorama {

/// What is drawn about a figure, to tell how it is.
enum class Sign : std::uint8_t { none, asleep, chasing, dazed, sprouting, in_wall };

/// How one figure looks in this frame.
struct Puppet {
  art::Figure figure{};
  art::Clip clip{};
  float progress = 0;
  /// On the ground.
  glm::vec3 feet{};
  float hop = 0;
  /// 1 for right, -1 for left.
  float facing = 1;
  /// In radians, to the right.
  float lean = 0;
  /// Fades from 1 after a hit.
  float flash = 0;
  float opacity = 1;
  Sign sign{};

  friend bool operator==(const Puppet&, const Puppet&) = default;
};

/// An item, or whatever passes for one.
struct Find {
  art::Trinket trinket{};
  glm::vec3 feet{};
  float hop = 0;
  float opacity = 1;

  friend bool operator==(const Find&, const Find&) = default;
};

/// The latest fight, as it is staged.
struct Staging {
  Marks marks;
  /// From 0 on the floor to 1 in the fight.
  float closeness = 0;
};

/// Chooses each figure's place and clip. It learns of monsters through `AscentView` alone.
class Cast {
 public:
  /// The first call puts everyone in place at once.
  void update(const view::GameView& view, const Staging& staging, float seconds);

  const Puppet& climber() const { return puppets_.back(); }
  /// The monsters in sight, and then the climber.
  std::span<const Puppet> puppets() const { return puppets_; }
  std::span<const Find> finds() const { return finds_; }

 private:
  struct Role {
    MonsterId id{};
    Gait gait{};
    Activity activity{};
    /// As it would be shown if there were no fight.
    Puppet puppet;
    /// In cycles of its walk, and in seconds since its activity changed and since it last moved.
    float walked = 0;
    float age = 0;
    float rested = 0;
    bool in_sight = true;

    void walk_to(glm::vec3 place, float seconds, float time);
    void act_out(const Sighting& sighting, const TileSet& open);
    void leave(float seconds);
  };

  Role& role_for(MonsterId id, const AscentRules::Monster& kind, glm::vec3 place);
  void follow_floor(const view::GameView& view, float seconds);
  void follow_fight(const view::GameView& view, const Marks& marks, float seconds);
  void line_up(const view::GameView& view, const Staging& staging);

  float time_ = 0;
  bool placed_ = false;
  Role climber_;
  std::vector<Role> monsters_;
  /// The two sides as the latest fight left them.
  MonsterId foe_{};
  Puppet staged_climber_;
  Puppet staged_foe_;
  float since_fall_ = 0;
  std::vector<Puppet> puppets_;
  std::vector<Find> finds_;
};

}  // namespace cataclysm::scene::diorama
