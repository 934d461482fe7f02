#include "app/keeper.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/files.hpp"

namespace cataclysm::app {
namespace {

std::filesystem::path numbered(std::filesystem::path path, int number) {
  if (number > 1) {
    path.replace_filename(
        fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
  }
  return path;
}

}  // namespace

void Keeper::follow(const Run& run, profile::Score score) {
  score_ = std::move(score);
  ++runs_recorded_;
  kept_.reset();
  recorded_.reset();
  keep(run);
}

void Keeper::keep(const Run& run) {
  if (!score_) {
    return;
  }
  profile_.finish_writing();
  const StateHash now = run.game().hash();
  if (std::exchange(kept_, now) != now || profile_.is_behind()) {
    kept_stage_ = stage_of(run);
    profile_.keep({*score_, run.recording()});
  }
}

void Keeper::keep_at_new_stage(const Run& run) {
  if (score_ && kept_stage_ != stage_of(run)) {
    keep(run);
    if (run.game().awaits() == Awaits::nothing) {
      record_or_note(run);
    }
  }
}

void Keeper::let_go(const Run& run) {
  keep(run);
  record_or_note(run);
  score_.reset();
}

void Keeper::record(const Replay& replay) {
  ++runs_recorded_;
  write_record(replay);
}

profile::Troubles Keeper::store_everything(const Run& run) {
  keep(run);
  record_or_note(run);
  profile_.store_settings();
  profile_.finish_writing();
  return take_troubles();
}

profile::Troubles Keeper::take_news() {
  profile::Troubles news;
  for (const profile::Trouble& trouble : take_troubles()) {
    if (std::find(told_.begin(), told_.end(), trouble) == told_.end()) {
      told_.push_back(trouble);
      news.push_back(trouble);
    }
  }
  if (!profile_.is_behind()) {
    told_.clear();
  }
  return news;
}

Keeper::Stage Keeper::stage_of(const Run& run) {
  const State& state = run.game().state();
  return {state.day, state.ascent.floor.number, state.phase};
}

profile::Troubles Keeper::take_troubles() {
  profile::Troubles all = profile_.take_troubles();
  all.insert(all.end(), troubles_.begin(), troubles_.end());
  troubles_.clear();
  return all;
}

void Keeper::write_record(const Replay& replay) const {
  if (record_path_) {
    write_file(numbered(*record_path_, runs_recorded_), to_json(replay));
  }
}

// A full disk is no reason to end someone's game.
void Keeper::record_or_note(const Run& run) {
  try {
    if (score_ && record_path_ && recorded_ != run.game().hash()) {
      write_record(run.recording());
      recorded_ = run.game().hash();
    }
  } catch (const WriteError& error) {
    troubles_.push_back({"The run could not be recorded", error.what(),
                         "The game still keeps its own copy, under Replays."});
  }
}

}  // namespace cataclysm::app
