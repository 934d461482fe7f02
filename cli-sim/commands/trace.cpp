#include "cataclysm/trace.hpp"

#include "cataclysm/files.hpp"
#include "cataclysm/replay.hpp"
#include "cataclysm/save.hpp"

#include "commands/commands.hpp"
#include "commands/shared_options.hpp"
#include "game_options.hpp"
#include "report/trace_table.hpp"

namespace cataclysm::sim {
namespace {

struct TracedRun {
  cli::Scenario scenario;
  Seed seed{};
  Budget budget;

  Outcome play_out(Game& game, Listener* listener) const {
    Bot bot = scenario.bot(seed);
    return play(game, bot, budget, listener);
  }
};

void record(const TracedRun& run, const std::string& path) {
  check_writable(path);
  Game game = run.scenario.game(run.seed);
  Recorder recorder(game);
  run.play_out(game, &recorder);
  write_file(path, to_json(recorder.replay(game)));
}

void save(const TracedRun& run, const std::string& path) {
  check_writable(path);
  Game game = run.scenario.game(run.seed);
  if (const Outcome outcome = run.play_out(game, nullptr); outcome != Outcome::stalled) {
    const std::string lost = game.rules().is_ascent() ? "lost on floor " : "lost in night ";
    const std::string end =
        is_win(outcome) ? "won" : lost + std::to_string(game.stages_passed() + 1);
    throw InputError("--save", "the run is " + end +
                                   ", so there is nothing to play on from; stop it before that "
                                   "with --max-days");
  }
  write_file(path, to_save(game));
}

void print_trace(const TracedRun& run, Format format) {
  Game game = run.scenario.game(run.seed);
  TraceTable table(game.rules());
  Tracer tracer(game, [&table, format](std::string_view line) {
    cli::print(format == Format::json ? std::string(line) + "\n" : table.row(line));
  });
  if (run.play_out(game, &tracer) == Outcome::stalled) {
    tracer.end_stalled(game);
  }
}

cli::Exit execute_trace(const cli::CommandLine& line) {
  const Format format = read_format(line);
  const cli::Setup setup(cli::read_recipe(line));
  const TracedRun run{setup.scenario(), cli::read_seed(line), read_budget(line)};
  cli::refuse_overwriting(line, {"record", "save"}, setup.files());
  cli::tell_notes(setup.notes());
  // The files come first, so that they are whole even if the trace is piped into `head`.
  if (line.has("save")) {
    save(run, line.text("save"));
  }
  if (line.has("record")) {
    record(run, line.text("record"));
  }
  print_trace(run, format);
  return cli::Exit::success;
}

}  // namespace

Subcommand trace_command() {
  const cli::Options own{
      {"seed", "S", "The seed: 0 to 4294967295, or a word", "1"},
      format_option(Format::json),
      {"record", "FILE", "Also write a replay, which the game opens with --replay"},
      {"save", "FILE", "Also save the game where --max-days stops it, for --from"},
  };
  return {"trace", "What exactly happened on this seed?",
          cli::joined({own, scenario_options(), budget_options()}), execute_trace,
          "--seed 65 --format table"};
}

}  // namespace cataclysm::sim
