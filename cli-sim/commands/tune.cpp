#include <fmt/core.h>

#include "cataclysm/rules_file.hpp"

#include "commands/commands.hpp"
#include "commands/study_options.hpp"
#include "commands/workbench.hpp"
#include "faults.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::string_view example = "--vary spells.ember_bolt.damage=20:40 --target days.mean=12";

struct Target {
  Measure measure;
  double value = 0;
};

Target parse_target(const std::string& text, const Rules& rules) {
  const std::size_t equals = text.rfind('=');
  if (equals == std::string::npos) {
    throw InputError("",
                     fmt::format(R"(expected MEASURE=VALUE, as in days.mean=12, got "{}")", text));
  }
  Target target{find_measure(overridden_key(text)),
                to_double(parse_amount(text.substr(equals + 1)))};
  require_suited(target.measure, rules);
  const bool is_rate = target.measure.kind == Measure::Kind::rate;
  if (target.value < 0 || (is_rate && target.value > 1)) {
    throw InputError("",
                     fmt::format("{} is {}, got {}", target.measure.name,
                                 is_rate ? "a share from 0 to 1" : "never below 0", target.value));
  }
  return target;
}

Variation read_range(const cli::CommandLine& line, const cli::Setup& setup) {
  const std::vector<Variation> variations = read_variations(line, setup);
  if (variations.size() > 1 || !variations.front().is_range ||
      variations.front().values.size() < 2) {
    throw InputError("--vary",
                     "tune searches one range with two different ends, as in KEY=FROM:TO");
  }
  return variations.front();
}

cli::Exit execute_tune(const cli::CommandLine& line, Crew& crew) {
  if (!line.has("vary") || !line.has("target")) {
    throw InputError("tune", fmt::format("expected a range and a target, as in {}", example));
  }
  Question question = read_question(line);
  const Target target = cli::located(
      "--target", [&] { return parse_target(line.text("target"), question.setup.rules()); });
  question.measure = target.measure;
  const Variation range = read_range(line, question.setup);
  require_seeds(question.sampling.seeds.first, question.sampling.seeds.count * 2);

  Workbench bench(line, crew, "tune", question);
  const Tuning result = tune(bench.lab(), question, range, target.value);
  const bool failed = result.verdict == Tuning::Verdict::out_of_reach;
  return bench.conclude(result, result.seeds,
                        failed ? cli::Exit::failed_check : cli::Exit::success);
}

}  // namespace

Subcommand tune_command() {
  const cli::Options own{
      vary_option("KEY=FROM:TO",
                  "The figure or parameter, and where to search. :STEP says how finely"),
      {"target", "MEASURE=VALUE", "What to aim for. The measures are " + measure_names()},
  };
  return {"tune", "Which value gives this result?", study_options(own), execute_tune,
          std::string(example)};
}

}  // namespace cataclysm::sim
