#include "profile/profile.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/files.hpp"
#include "cataclysm/seed.hpp"

#include "profile/guarded_file.hpp"
#include "profile/save_slot.hpp"

namespace cataclysm::profile {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_small_file_bytes = std::size_t{1} << 20U;
constexpr std::string_view runs_folder = "runs";
constexpr std::string_view score_suffix = ".score.json";
constexpr std::string_view replay_suffix = ".replay.json";

/// Sets `settings` to all that could be read. Throws InputError if that is not everything.
void read_settings(const fs::path& path, Settings& settings) {
  std::vector<Diagnostic> faults;
  settings = parse_settings(read_file(path, max_small_file_bytes), path.string(), faults);
  if (!faults.empty()) {
    throw InputError(faults);
  }
}

void check_settings(const fs::path& path) {
  Settings ignored;
  read_settings(path, ignored);
}

Height height_of(const Game& game) {
  const AscentView view = game.ascent().value();
  const std::optional<Sighting> foe = view.foe();
  const bool is_slain = foe && game.awaits() == Awaits::nothing;
  return {game.stages_passed(), view.score(), is_slain ? view.rules().of(foe->kind).name : ""};
}

void bring_up_to_date(Score& score, const Game& game) {
  score.outcome = game.state().outcome;
  if (game.rules().is_ascent()) {
    score.height = height_of(game);
    score.banished = game.state().ascent.slain;
    return;
  }
  score.days = game.state().days_survived();
  score.banished = game.state().banished;
  if (const std::optional<CampaignView> campaign = game.campaign()) {
    score.hero = campaign->hero().name;
  }
}

}  // namespace

Profile::Profile(std::optional<Folders> folders, Access access, std::launch launch)
    : launch_(launch) {
  if (!folders) {
    troubles_.push_back({"Nothing will be saved", "HOME is not set",
                         "Set it, or both XDG_CONFIG_HOME and XDG_DATA_HOME."});
    return;
  }
  folders_ = std::move(*folders);
  writable_ = access == Access::read_write;
  load_settings();
  load_runs(troubles_);
}

void Profile::load_runs(Troubles& troubles) {
  load_scores(troubles);
  for (const Mode mode : all_of<Mode>()) {
    saved_[mode] = SaveSlot(folders_.data, mode).load(troubles);
  }
}

void Profile::reload_runs() {
  finish_writing();
  if (writable_ && !behind_) {
    Troubles told_at_start;
    load_runs(told_at_start);
  }
}

void Profile::load_settings() {
  try {
    if (may_exist(settings_path())) {
      read_settings(settings_path(), settings_);
    }
  } catch (const InputError& error) {
    troubles_.push_back({"Some settings could not be read", error.what(),
                         "They have their defaults for now. The file is kept."});
  }
  stored_settings_ = settings_;
}

void Profile::load_scores(Troubles& troubles) {
  scores_.clear();
  std::string causes;
  std::error_code no_folder;
  for (const fs::path& path : fs::directory_iterator(folders_.data / runs_folder, no_folder)) {
    const std::string file = path.filename().string();
    try {
      if (file.ends_with(score_suffix)) {
        scores_.push_back(parse_score(read_file(path, max_small_file_bytes), path.string()));
        scores_.back().name = file.substr(0, file.size() - score_suffix.size());
      }
    } catch (const InputError& error) {
      causes += fmt::format("{}{}", causes.empty() ? "" : "\n", error.what());
    }
  }
  if (!causes.empty()) {
    troubles.push_back({"An earlier run could not be listed", causes,
                        "Its replay is unharmed. Remove the file to be rid of this notice."});
  }
}

template <class Job>
void Profile::write_later(std::string headline, Job job) {
  if (!writable_) {
    return;
  }
  finish_writing();
  auto attempt = [headline = std::move(headline),
                  job = std::move(job)]() -> std::optional<Trouble> {
    try {
      job();
      return std::nullopt;
    } catch (const WriteError& error) {
      return Trouble{headline, error.what(), "What was saved before is unharmed."};
    }
  };
  writing_ = std::async(launch_, std::move(attempt));
}

void Profile::store_settings() {
  if (std::exchange(stored_settings_, settings_) != settings_) {
    write_later("The settings could not be saved",
                [path = settings_path(), text = to_json(settings_)] {
                  write_guarded(path, text, check_settings);
                });
  }
}

Score Profile::begin(Mode mode, Seed seed, std::string seed_word, WallTime now) const {
  Score score{.mode = mode, .started = utc_text(now), .seed = seed};
  score.seed_word = std::move(seed_word);
  // Not every file system takes a colon.
  std::string stem = score.started;
  std::erase(stem, ':');
  const auto taken = [&] {
    return may_exist(path_of(score, replay_suffix)) ||
           std::any_of(scores_.begin(), scores_.end(),
                       [&](const Score& other) { return other.name == score.name; });
  };
  score.name = stem;
  for (int number = 2; taken(); ++number) {
    score.name = fmt::format("{}-{}", stem, number);
  }
  return score;
}

KeptRun Profile::resume(Mode mode, WallTime now) {
  const Game& game = saved_[mode].value();
  const std::vector<Score> latest = latest_of(scores_, mode);
  const auto score = std::find_if(latest.begin(), latest.end(), [&](const Score& other) {
    return other.seed == game.state().seed && other.outcome == Outcome::none;
  });
  if (score != latest.end()) {
    std::optional<Replay> recording = recording_of(*score);
    if (recording && recording->last_game().hash() == game.hash()) {
      return {*score, std::move(*recording)};
    }
  }
  return {begin(mode, game.state().seed, score == latest.end() ? "" : score->seed_word, now),
          Recorder(game).replay(game)};
}

void Profile::keep(KeptRun run) {
  const Game game = run.recording.last_game();
  const bool over = game.awaits() == Awaits::nothing;
  Score& score = run.score;
  bring_up_to_date(score, game);
  std::erase_if(scores_, [&](const Score& other) { return other.name == score.name; });
  scores_.push_back(score);
  saved_[score.mode] = over ? std::nullopt : std::optional(game);

  // In this order, a failure halfway leaves the run in at least one file.
  auto job = [slot = SaveSlot(folders_.data, score.mode), game, over,
              replay_path = path_of(score, replay_suffix),
              score_path = path_of(score, score_suffix), run = std::move(run)] {
    if (!over) {
      slot.store(game);
    }
    write_in_folder(score_path, to_json(run.score));
    write_in_folder(replay_path, to_json(run.recording));
    if (over) {
      slot.clear();
    }
  };
  write_later("The run could not be saved", std::move(job));
  writing_run_ = true;
}

std::optional<Replay> Profile::recording_of(const Score& score) {
  finish_writing();
  try {
    return load_replay(path_of(score, replay_suffix));
  } catch (const InputError& error) {
    troubles_.push_back(
        {"The run's replay could not be opened", error.what(), "Its score is still listed."});
    return std::nullopt;
  }
}

void Profile::finish_writing() {
  if (!writing_.valid()) {
    return;
  }
  const std::optional<Trouble> trouble = writing_.get();
  ++writes_;
  if (std::exchange(writing_run_, false)) {
    behind_ = trouble.has_value();
  }
  if (trouble) {
    troubles_.push_back(*trouble);
  }
}

Troubles Profile::take_troubles() {
  if (writing_.valid() &&
      writing_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) {
    finish_writing();
  }
  return std::exchange(troubles_, {});
}

fs::path Profile::settings_path() const {
  return folders_.config / "settings.json";
}

fs::path Profile::path_of(const Score& score, std::string_view suffix) const {
  return folders_.data / runs_folder / (score.name + std::string(suffix));
}

}  // namespace cataclysm::profile
