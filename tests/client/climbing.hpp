#pragma once

#include <filesystem>
#include <string_view>
#include <variant>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/playback.hpp"
#include "cataclysm/save.hpp"

#include "ascent/dungeon.hpp"
#include "client/desk.hpp"
#include "scene/diorama/framing.hpp"
#include "support/process.hpp"

/// Staged floors, and ways to work them through the events of a window.
namespace cataclysm::support::climbing {

using input::Action;
using input::Key;
using input::key_at;
using profile::Mode;
using testing::ElementsAre;
using testing::IsEmpty;
using ui::Screen;

/// Longer than a round of a fight, and than any guard against a hurried press.
inline constexpr app::Elapsed a_round = 3s;

inline constexpr Tile arrival{2, 2};
inline constexpr Tile ladder{7, 4};
inline constexpr Command punch = Hit{Attack::punch};
inline constexpr Command cast_spell = Hit{Attack::spell};

inline Dungeon hall(const Words& overrides = {}) {
  return Dungeon({"#########", "#...#####", "#.@....##", "#...##.##", "######.>#"}, overrides);
}

/// A bat that is met in the first tick, and does no more than 1 damage a round.
inline Dungeon ambush(Words overrides) {
  overrides.insert(overrides.begin(), "monsters.bat.luck=0");
  return hall(overrides).monster("bat", arrival);
}

/// It outlasts a test, and flight never fails.
inline Dungeon long_fight() {
  return ambush({"monsters.bat.hp=99", "climber.luck=0.5"}).carrying({"potion"});
}

/// One punch slays the bat, and gains a level.
inline Dungeon easy_level() {
  return ambush({"monsters.bat.hp=1", "monsters.bat.xp=3"});
}

inline glm::vec2 pixel_of(Tile tile, const Desk& desk, float height = 0) {
  return scene::floor_camera(desk.state().ascent.floor.open, Desk::size)
      .to_pixel(scene::on_floor({tile.x, tile.y}) + glm::vec3(0, height, 0));
}

inline void click_at(Desk& desk, glm::vec2 pixel) {
  desk.point_at(pixel);
  desk.tap(Key::mouse_left);
}

inline void pick(Desk& desk, std::string_view widget) {
  desk.pass(a_round);
  desk.click(widget);
}

/// Those that the game took.
inline std::vector<Command> commands_of(const Desk& desk) {
  std::vector<Command> commands;
  for (const Replay::Input& input : desk.session.run().recording().inputs) {
    if (const auto* command = std::get_if<Command>(&input.action)) {
      commands.push_back(*command);
    }
  }
  return commands;
}

inline void expect_replayed(const Desk& desk) {
  Playback playback(parse_replay(to_json(desk.session.run().recording())));
  while (!playback.finished()) {
    playback.step();
  }
  EXPECT_THAT(playback.partings(), IsEmpty());
  EXPECT_EQ(playback.game().hash(), desk.game().hash());
}

/// The client, playing a staged run that it has found as Ascent's save.
class Climbing {
 public:
  explicit Climbing(const Dungeon& dungeon) : desk(saved_in(home, dungeon)) {
    desk.click("Continue Ascent");
  }

  const Ascent& ascent() const { return desk.state().ascent; }
  Tile tile() const { return ascent().climber.walker.tile(); }
  ItemKind item(std::string_view name) const { return item_named(desk.game().rules(), name); }

  ScratchFolder home;
  Desk desk;

 private:
  static ScratchFolder& saved_in(ScratchFolder& folder, const Dungeon& dungeon) {
    std::filesystem::create_directory(folder.path("data"));
    folder.write("data/ascent.save.json", to_save(dungeon.game()));
    return folder;
  }
};

}  // namespace cataclysm::support::climbing
