#include "commands/sharding.hpp"

#include <fmt/core.h>

#include "cataclysm/errors.hpp"

#include "commands/study_options.hpp"
#include "crews/shard.hpp"

namespace cataclysm::sim {
namespace {

void refuse_what_cannot_be_sharded(const std::string& name, const cli::CommandLine& line) {
  if (!line.has("shard")) {
    throw InputError("--for-report", "goes with --shard; --report FILE writes a report here");
  }
  if (!can_be_sharded(name) || line.has("target-error")) {
    throw InputError("--shard",
                     fmt::format("cannot go with {}, which chooses its runs by the results so far; "
                                 "a build with MPI can share such work",
                                 can_be_sharded(name) ? "--target-error" : name));
  }
  if (line.has("rows")) {
    throw InputError("--rows", "cannot go with --shard; give it to merge");
  }
  if (line.has("report")) {
    throw InputError("--report", "cannot go with --shard; give it to merge, and --for-report here");
  }
}

ShardHeading read_part(const std::string& text) {
  const std::size_t slash = text.find('/');
  const std::int64_t part = cli::parse_integer(text.substr(0, slash)).value_or(0);
  const std::int64_t parts =
      slash == std::string::npos ? 0 : cli::parse_integer(text.substr(slash + 1)).value_or(0);
  if (part < 1 || part > parts || parts > ShardHeading::most_parts) {
    throw InputError("--shard",
                     fmt::format(R"(expected I/N with I from 1 to N, such as 1/4, and N at )"
                                 R"(most {}, got "{}")",
                                 ShardHeading::most_parts, text));
  }
  return {.part = part, .parts = parts};
}

ShardHeading heading_for(const std::string& name, const cli::CommandLine& line) {
  ShardHeading heading = read_part(line.text("shard"));
  heading.format = line.text_if_given("format").value_or("");
  heading.for_report = line.has("for-report");
  heading.question = {name};
  for (const auto& [option, value] : line.given()) {
    if (option.positional) {
      heading.question.push_back(value);
    } else if (!is_about_delivery(option.name)) {
      heading.question.insert(heading.question.end(), {"--" + option.name, value});
    }
  }
  return heading;
}

}  // namespace

cli::Options shard_options() {
  return {{"shard", "I/N", "Play only the I-th of N parts, and print it as a file for merge"},
          {"for-report", "", "With --shard: also gather what merge --report shows of a run"}};
}

bool wants_shard(const cli::CommandLine& line) {
  return line.has("shard") || line.has("for-report");
}

bool can_be_sharded(const std::string& name) {
  return name == "run" || name == "compare" || name == "sweep" || name == "sensitivity" ||
         name == "ablate" || name == "check";
}

cli::Exit play_shard(const std::string& name, Subcommand::Study study, const cli::CommandLine& line,
                     Crew& players) {
  refuse_what_cannot_be_sharded(name, line);
  Shard shard(heading_for(name, line), players);
  study(line, shard);
  return shard.finish() ? cli::Exit::success : cli::Exit::interrupted;
}

}  // namespace cataclysm::sim
