#include "cataclysm/trace.hpp"

#include "cataclysm/files.hpp"
#include "cataclysm/replay.hpp"

#include "commands/commands.hpp"
#include "commands/shared_options.hpp"
#include "game_options.hpp"
#include "report/trace_table.hpp"

namespace cataclysm::sim {
namespace {

/// The recording comes first, so that it is whole even if the trace is piped into `head`.
void record(const Scenario& scenario, Seed seed, const std::string& path) {
  check_writable(path);
  Game game(scenario.rules, seed);
  Bot bot(scenario.policy, seed);
  Recorder recorder(game);
  play(game, bot, scenario.budget, &recorder);
  write_file(path, to_json(recorder.replay(game)));
}

void print_trace(const Scenario& scenario, Seed seed, Format format) {
  Game game(scenario.rules, seed);
  Bot bot(scenario.policy, seed);
  Tracer tracer(game, [format](std::string_view line) {
    cli::print(format == Format::json ? std::string(line) : trace_table_row(line));
    cli::print("\n");
  });
  if (play(game, bot, scenario.budget, &tracer) == Outcome::stalled) {
    tracer.end_stalled(game);
  }
}

cli::Exit execute(const cli::CommandLine& line) {
  const Format format = read_format(line);
  const Seed seed = cli::read_seed(line);
  const Scenario scenario = read_scenario(line, "record");
  if (line.has("record")) {
    record(scenario, seed, line.text("record"));
  }
  print_trace(scenario, seed, format);
  return cli::Exit::success;
}

}  // namespace

Subcommand trace_command() {
  return {"trace", "What exactly happened on this seed?",
          scenario_options({
              {"seed", "S", "The seed: 0 to 4294967295, or a word", "1"},
              format_option(Format::json),
              {"record", "FILE", "Also write a replay, which the game opens with --replay"},
          }),
          execute};
}

}  // namespace cataclysm::sim
