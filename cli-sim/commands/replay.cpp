#include "cataclysm/errors.hpp"

#include "commands/commands.hpp"
#include "commands/shared_options.hpp"
#include "report/replay_report.hpp"

namespace cataclysm::sim {
namespace {

cli::Exit execute_replay(const cli::CommandLine& line) {
  const Format format = read_format(line);
  if (!line.has("file")) {
    throw InputError("replay", "expected the FILE of a recording");
  }
  Playback playback(load_replay(line.text("file")));
  while (!playback.finished()) {
    playback.step();
  }
  cli::print(format == Format::json ? to_json(playback)
                                    : to_table(playback, Style::for_stream(stdout)));
  return playback.partings().empty() ? cli::Exit::success : cli::Exit::failed_check;
}

}  // namespace

Subcommand replay_command() {
  return {"replay",
          "Does this recording still play to the same end? If not, where does it part?",
          {{.name = "file", .value = "FILE", .positional = true}, format_option()},
          execute_replay};
}

}  // namespace cataclysm::sim
