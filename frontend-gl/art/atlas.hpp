#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include <glm/vec2.hpp>

#include "cataclysm/ascent_rules.hpp"
#include "cataclysm/rules.hpp"

#include "render/texture.hpp"

namespace cataclysm::art {

/// The goodwife and the smith are other looks of the villager. The bosses are drawn at their full
/// size, to fit hit circles of radius 1.4, 1.2, 1.3 and 1.5 in turn. Ascent's monsters come last.
enum class Figure : std::uint8_t {
  wizard,
  villager,
  rogue,
  demon,
  voidling,
  goodwife,
  smith,
  groundskeeper,
  futurist,
  sapper,
  hexer,
  iron_reeve,
  cinder_matron,
  hollow_eye,
  rift_sovereign,
  bat,
  wandering_eye,
  ghost,
  spider,
  jelly,
  skeleton,
  book,
  sunflower
};

/// An item of Ascent, as it lies on the floor.
enum class Trinket : std::uint8_t {
  potion,
  scroll,
  stardust,
  clover,
  skull,
  feather,
  gold_ingot,
  satchel
};

/// Who shares a texture. Outside the tower: heroes, raiders, portraits and icons. Inside it, in
/// finer pixels: heroes, monsters and trinkets.
enum class Troupe : std::uint8_t { outside, inside };

/// Outside, only heroes jump, fall and cast, and only raiders wind up and strike. A running cast
/// has the steps of the walk, and takes the same progress. A boss's special warns of its mechanic:
/// it plays over the warning time, and a strike follows it.
///
/// Inside, everyone winds up, strikes and casts, and a blow or a spell leaves in its first frame.
/// Five monsters have a special: the bat lands and folds its wings, the eye widens to a rush, the
/// jelly flattens, the book opens from a shut tome, and the sunflower rises from a shoot.
enum class Clip : std::uint8_t {
  idle,
  walk,
  windup,
  strike,
  hurt,
  banish,
  jump,
  fall,
  cast,
  running_cast,
  special
};

enum class Icon : std::uint8_t {
  life,
  mana,
  tower,
  mind,
  herbs,
  dust,
  stone,
  lore,
  potion,
  ward,
  brew,
  research,
  rebuild,
  raise_wards,
  anchor,
  ember_bolt,
  moon_ward,
  void_lance,
  lock,
  sun,
  moon,
  raid,
};

/// One picture of a figure, facing right.
struct Frame {
  render::TextureRegion region;
  /// The picture's bottom left and top right corners in world units, with y up, measured from
  /// the figure's anchor: between the feet, or the middle of the body for a raider that flies. A
  /// monster that flies hovers above its anchor.
  glm::vec2 low{};
  glm::vec2 high{};
  /// Where its lantern, torch or other light burns, measured in the same way.
  std::optional<glm::vec2> flame;
};

/// The figure drawn for a raider. A kind that a rules file invents borrows the most similar.
Figure figure_for(const Rules::Raider& raider);
/// The same for one raider of the kind. Villagers take turns at their looks, so a mob is mixed.
Figure figure_for(const Rules::Raider& raider, RaiderId id);
/// The figure drawn for a hero. One that a rules file invents is drawn as the wizard.
Figure hero_figure(std::string_view hero_name);
/// The figure drawn for a monster. A kind that a rules file invents borrows that of its gait.
Figure figure_for(const AscentRules::Monster& monster);
/// An item that a rules file invents borrows the look of one with a like effect.
Trinket trinket_for(const AscentRules::Item& item);
/// Its id under `Subject::item` in the gallery.
std::string_view id_of(Trinket trinket);

/// A troupe's pictures in one texture: sRGB values with premultiplied alpha. Asking for one that
/// only the other troupe has throws std::out_of_range.
class Atlas {
 public:
  /// Needs a current OpenGL context.
  explicit Atlas(Troupe troupe = Troupe::outside);
  ~Atlas();

  const render::Texture& texture() const;

  /// `progress` goes from 0 to 1 through the clip. Idle, walk and running cast repeat beyond that,
  /// and the others hold their last frame. A clip that the figure lacks shows its idle one.
  const Frame& frame(Figure figure, Clip clip, float progress) const;
  /// A still of the figure, to show large: outside, a hero's is some 550 pixels tall and marks no
  /// flame. Any other's is its first idle frame.
  const Frame& portrait(Figure figure) const;
  /// Icons are square.
  render::TextureRegion icon(Icon icon) const;
  /// About one world unit across, and anchored on the ground.
  const Frame& trinket(Trinket trinket) const;

 private:
  struct Content;
  std::unique_ptr<const Content> content_;
};

}  // namespace cataclysm::art
