#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/inspect.hpp"
#include "cataclysm/trace.hpp"

#include "golden/course.hpp"
#include "golden/transcript.hpp"
#include "report/trace_table.hpp"

namespace cataclysm::golden {
namespace {

/// The state once a tick and the commands after it are done.
struct Moment {
  std::int64_t tick = 0;
  std::vector<std::string> events;
  std::vector<Field> fields;
  StateHash hash{};
};

/// Raiders go by their id, since their row changes whenever another leaves.
std::vector<Field> stable_fields(const Game& game) {
  std::vector<Field> fields;
  std::string raider;
  for (Field& field : fields_of(game.rules(), game.state())) {
    if (!field.path.starts_with("raiders[")) {
      fields.push_back(std::move(field));
    } else if (field.path.ends_with(".id")) {
      raider = "raider#" + field.value;
    } else {
      fields.push_back({raider + field.path.substr(field.path.find('.')), field.value});
    }
  }
  return fields;
}

/// A line of a trace as a table has it, without its tick. Empty for a status.
std::string event_in(std::string_view json_line) {
  const std::string row = sim::trace_table_row(json_line);
  const std::string event = row.substr(row.find_first_not_of(" 0123456789"));
  return event.starts_with("status") ? "" : event;
}

/// Stays one moment behind the game, since a field's new course shows only in the next tick.
class Scribe : public Listener {
 public:
  explicit Scribe(const Game& game) { note(game); }

  void hear(std::string_view json_line) {
    if (std::string event = event_in(json_line); !event.empty()) {
      heard_.push_back(std::move(event));
    }
  }

  void after_command(const Game& game, const Command& /*command*/) override { note(game); }
  void after_tick(const Game& game, const Controls& /*controls*/) override {
    const Moment finished = std::exchange(now_, {});
    note(game);
    write(finished, now_.fields);
  }

  std::string finish() {
    write(now_, {});
    return std::move(text_);
  }

 private:
  void note(const Game& game) {
    now_.tick = game.state().tick;
    now_.fields = stable_fields(game);
    now_.hash = game.hash();
    now_.events.insert(now_.events.end(), heard_.begin(), heard_.end());
    heard_.clear();
  }

  void write(const Moment& moment, const std::vector<Field>& next) {
    std::string lines;
    for (const std::string& event : moment.events) {
      lines += fmt::format("  > {}\n", event);
    }
    for (const Field& field : moment.fields) {
      Course& course = courses_[field.path];
      if (course.value_at(moment.tick) != field.value) {
        course = {moment.tick, field.value, slope_to(next, field)};
        lines += fmt::format("  {} = {}\n", field.path, course.text());
      }
    }
    if (!moment.events.empty()) {
      lines += fmt::format("  hash = {}\n", to_string(moment.hash));
    }
    if (!lines.empty()) {
      text_ += fmt::format("tick {}\n{}", moment.tick, lines);
    }
  }

  static std::int64_t slope_to(const std::vector<Field>& next, const Field& field) {
    for (const Field& later : next) {
      if (later.path == field.path) {
        return Course::slope_between(field.value, later.value);
      }
    }
    return 0;
  }

  Moment now_;
  std::vector<std::string> heard_;
  std::map<std::string, Course> courses_;
  std::string text_;
};

template <class... Kinds>
bool is_one_of(const Event& event) {
  return (std::holds_alternative<Kinds>(event) || ...);
}

std::string bars_of(const Game& game) {
  const State& state = game.state();
  if (game.rules().is_ascent()) {
    return fmt::format("hp={} score={}", state.ascent.climber.hp, state.ascent.score);
  }
  return fmt::format("life={} tower={} ward={} shards={} banished={}", to_string(state.wizard.life),
                     to_string(state.tower.integrity), to_string(state.tower.ward),
                     state.campaign.shards, state.banished);
}

class Summariser : public Listener {
 public:
  explicit Summariser(const Game& game)
      : tracer_(game, [this](std::string_view line) { hear(line); }) {}

  void on_event(const Event& event) override {
    stage_ended_ = stage_ended_ || is_one_of<LullBegan, Dawned, FloorReached, RunEnded>(event);
    if (!is_one_of<SpellCast, RaiderEntered, RaiderHit, RaiderBanished, RaiderFled, StrikeLanded,
                   HitBlocked, HexThrown, SentryFired, SentryStunned, SentryLevelled, EffectActed,
                   BossWarned, CardDrawn, MonsterStirred, BlowStruck>(event)) {
      tracer_.on_event(event);
    }
  }

  void after_command(const Game& game, const Command& command) override {
    tracer_.after_command(game, command);
    write(game);
  }

  void after_tick(const Game& game, const Controls& controls) override {
    tracer_.after_tick(game, controls);
    write(game);
  }

  std::string finish() { return std::move(text_); }

 private:
  void hear(std::string_view json_line) {
    if (const std::string event = event_in(json_line); !event.empty()) {
      lines_ += fmt::format("  > {}\n", event);
    }
  }

  void write(const Game& game) {
    const State& state = game.state();
    if (std::exchange(stage_ended_, false)) {
      lines_ += fmt::format("  > bars   {}\n  hash = {}\n", bars_of(game), to_string(game.hash()));
    }
    if (!lines_.empty() && std::exchange(last_tick_, state.tick) != state.tick) {
      text_ += fmt::format("tick {}\n", state.tick);
    }
    text_ += std::exchange(lines_, {});
  }

  std::string lines_;
  std::string text_;
  std::int64_t last_tick_ = -1;
  bool stage_ended_ = false;
  /// Last, since it speaks as it is made.
  Tracer tracer_;
};

}  // namespace

std::string summarise(Game game, const SharedPolicy& policy) {
  Summariser summariser(game);
  Bot bot(policy, game.state().seed);
  play(game, bot, {}, &summariser);
  return summariser.finish();
}

std::string transcribe(Game game, const SharedPolicy& policy) {
  Scribe scribe(game);
  Tracer tracer(game, [&scribe](std::string_view line) { scribe.hear(line); });
  Audience audience;
  audience.add(tracer);
  audience.add(scribe);
  Bot bot(policy, game.state().seed);
  play(game, bot, {}, &audience);
  return scribe.finish();
}

}  // namespace cataclysm::golden
