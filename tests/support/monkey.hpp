#pragma once

#include <array>
#include <cstdint>

#include "cataclysm/game.hpp"
#include "cataclysm/random.hpp"

namespace cataclysm::support {

/// Presses anything at any time, legal or not, as no policy would.
class Monkey {
 public:
  explicit Monkey(Seed seed) : random_(seed, Purpose::bot_choices) {}

  void step(Game& game, Listener* listener = nullptr) {
    // Outside Classic few commands are legal at any one time, so it takes many more tries.
    const bool is_classic = !game.rules().campaign && !game.rules().ascent;
    const bool is_its_turn = !is_classic && game.awaits() == Awaits::decision;
    if (is_its_turn ? random_.pick(10) != 0 : random_.pick(40) == 0) {
      game.apply(any_command(game), listener);
      return;
    }
    if (random_.pick(12) == 0) {
      held_ = {.move = any<Move>(count_of<Move>),
               .jump = random_.pick(4) == 0,
               .drink = random_.pick(30) == 0,
               .cast = random_.pick(3) != 0,
               .aim = {Length::from_raw(random_.between(-4'000'000, 4'000'000)),
                       Length::from_raw(random_.between(-100'000, 400'000))}};
      if (game.rules().ascent && random_.pick(8) == 0) {
        held_.heading = any<Heading>(count_of<Heading>);
      }
    }
    game.tick(held_, listener);
  }

  Command any_command(const Game& game) {
    const bool is_inside = is_inside_tower(game.state().phase);
    if (game.rules().campaign && random_.pick(8) < (is_inside ? 1 : 7)) {
      return campaign_command(game);
    }
    if (game.rules().ascent && random_.pick(8) < (is_inside ? 7 : 2)) {
      return game.rules().campaign && random_.pick(2) == 0 ? Climb{} : ascent_command(game);
    }
    const std::array<Command, 4> commands{DoWork{any<Work>(count_of<Work>)}, EndDay{},
                                          ChooseSpell{any<Spell>(count_of<Spell>)}, CycleSpell{}};
    return commands.at(random_.pick(commands.size()));
  }

 private:
  template <class T>
  T any(std::size_t count) {
    return static_cast<T>(random_.pick(count));
  }

  /// Each index may be one too many. Moving on is rare, so that most turns are used.
  Command campaign_command(const Game& game) {
    const Campaign& campaign = game.state().campaign;
    const auto card = any<CardId>(campaign.deck.size() + 1);
    if (random_.pick(2) == 0) {
      return PlayCard{card, any<PlinthId>(campaign.plinths.size() + 1)};
    }
    const std::array<Command, 7> commands{
        Choose{any<std::uint8_t>(Offer::max_options + 1)},
        Decline{},
        Buy{any<Shelf>(count_of<Shelf>), any<std::uint8_t>(Shop::shelf_size + 1)},
        UpgradeCard{card},
        ChooseClass{card, any<Branch>(count_of<Branch>)},
        random_.pick(4) == 0 ? Command(Proceed{}) : Decline{},
        random_.pick(8) == 0
            ? Command(RemoveCard{card})
            : Wear{any<EquipmentKind>(game.rules().campaign->equipment.size() + 1)}};
    return commands.at(random_.pick(commands.size()));
  }

  /// Mostly toward something, or it would seldom leave the first room.
  Tile any_tile(const Ascent& ascent) {
    const Floor& floor = ascent.floor;
    const std::size_t choice = random_.pick(8);
    if (choice == 0) {
      return {any<decltype(Tile::x)>(floor_side + 1), any<decltype(Tile::y)>(floor_side + 1)};
    }
    if (choice <= 2 && !floor.loot.empty()) {
      return floor.loot[random_.pick(floor.loot.size())].tile;
    }
    return choice == 3 ? ascent.climber.walker.next : floor.ladder;
  }

  Command ascent_command(const Game& game) {
    const auto item = any<ItemKind>(game.rules().ascent->items.size() + 1);
    const std::array<Command, 7> commands{WalkTo{any_tile(game.state().ascent)},
                                          Hit{any<Attack>(count_of<Attack>)},
                                          Flee{},
                                          UseItem{item},
                                          DropItem{item},
                                          TakeItem{item},
                                          Train{any<Talent>(count_of<Talent>)}};
    return commands.at(random_.pick(commands.size()));
  }

  RandomStream random_;
  Controls held_;
};

}  // namespace cataclysm::support
