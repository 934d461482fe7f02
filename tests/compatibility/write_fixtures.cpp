// Writes what a player of this version would have stored, as fixtures for all later versions.

#include <filesystem>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/files.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/save.hpp"

#include "profile/profile.hpp"

namespace cataclysm {
namespace {

using profile::Mode;

/// A run, and the moment in a fight at which it is left.
struct Outing {
  Mode mode;
  std::string policy;
  std::vector<std::string> overrides;
  bool (*is_far_enough)(const State&);
};

std::vector<Outing> outings() {
  return {
      {Mode::classic,
       "steady",
       {},
       [](const State& state) { return state.day >= 3 && state.raiders.size() > 2; }},
      // Short acts bring a boss, a relic and the shop within a small file.
      {Mode::campaign,
       "arrows",
       {"campaign.nights_per_act=1", "start.tower=240"},
       [](const State& state) {
         return state.day >= 2 && state.phase == Phase::raid && state.raiders.size() > 2;
       }},
      {Mode::ascent,
       "mage",
       {},
       [](const State& state) {
         return state.ascent.floor.number >= 4 && state.phase == Phase::fight;
       }},
  };
}

void keep_run(const Outing& outing, profile::Profile& profile) {
  constexpr Seed seed{7};
  Game game(load_rules(key_of(outing.mode), outing.overrides), seed);
  Bot bot(load_policy(outing.policy), seed);
  Recorder recorder(game);
  while (!outing.is_far_enough(game.state())) {
    if (game.awaits() == Awaits::nothing) {
      throw std::runtime_error(outing.policy + " has lost too soon");
    }
    bot.step(game, &recorder);
  }
  profile::Score score = profile.begin(outing.mode, seed, "", std::chrono::system_clock::now());
  score.name = key_of(outing.mode);
  profile.keep({score, recorder.replay(game)});
}

/// None is at its default, so a later version cannot pass by ignoring it.
profile::Settings unusual_settings() {
  profile::Settings settings{.master_volume = 50,
                             .effects_volume = 60,
                             .ambience_volume = 70,
                             .full_screen = true,
                             .monitor = 2,
                             .window_width = 1000,
                             .window_height = 700,
                             .vsync = false,
                             .frame_cap = 75,
                             .quality = profile::Quality::medium,
                             .ui_scale = 110,
                             .game_speed = 80,
                             .screen_shake = 30,
                             .reduced_flashes = true,
                             .hints = profile::Hints::never,
                             .mode = Mode::ascent};
  settings.bindings.bind({input::Action::cast, 0}, input::Key::mouse_right);
  settings.bindings.bind({input::Action::flee, 3}, input::Key::pad_b);
  return settings;
}

void write_fixtures(const std::filesystem::path& folder) {
  profile::Profile profile(profile::Folders{folder, folder}, profile::Access::read_write);
  profile.change(unusual_settings());
  profile.store_settings();
  for (const Outing& outing : outings()) {
    keep_run(outing, profile);
  }
  profile.finish_writing();
  for (const profile::Trouble& trouble : profile.take_troubles()) {
    throw std::runtime_error(trouble.cause);
  }
  for (const Outing& outing : outings()) {
    std::filesystem::remove(folder / fmt::format("{}.backup.json", key_of(outing.mode)));
    // A designer's copy of a whole file, with no `extends` to supply what is added later.
    write_file(folder / fmt::format("{}.rules.json", key_of(outing.mode)),
               to_json(*load_rules(key_of(outing.mode))));
    write_file(folder / fmt::format("{}.policy.json", key_of(outing.mode)),
               PolicyFile::load(outing.policy).to_json());
  }
}

}  // namespace
}  // namespace cataclysm

int main(int argc, char** argv) {
  try {
    if (argc != 2 || std::filesystem::exists(argv[1])) {
      throw std::runtime_error("usage: write_fixtures FOLDER, which must not exist yet");
    }
    cataclysm::write_fixtures(argv[1]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 2;
  }
}
