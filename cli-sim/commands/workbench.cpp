#include "commands/workbench.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <utility>

#include <fmt/core.h>

#include "commands/study_options.hpp"
#include "game_options.hpp"
#include "report/html/page.hpp"
#include "report/plain_text.hpp"
#include "report/rows.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

/// A checkout's scripts set the variable, so that the commands in an answer work as printed.
std::string client_command() {
  const char* const command = std::getenv("CATACLYSM_CLIENT_COMMAND");
  return command == nullptr ? "cataclysm" : shell_word(command);
}

bool is_in_recipe(const std::string& option) {
  const cli::Options options = scenario_options();
  return std::any_of(options.begin(), options.end(),
                     [&option](const cli::Option& other) { return other.name == option; });
}

double seconds_for_a_run(const Question& question, const Budget& budget) {
  constexpr std::int64_t most_timed = 5;
  const std::int64_t timed = std::min(most_timed, question.sampling.seeds.count);
  const std::clock_t start = std::clock();
  for (std::int64_t index = 0; index < timed; ++index) {
    play_seed(question.setup.scenario(), question.sampling.seeds[index], budget);
  }
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / static_cast<double>(timed);
}

std::string roughly(double seconds) {
  constexpr double sixty = 60;
  const double minutes = seconds / sixty;
  return minutes < 2 * sixty ? counted(std::llround(std::ceil(minutes)), "minute")
                             : counted(std::llround(minutes / sixty), "hour");
}

Columns columns_for(const Question& question) {
  if (question.setup.rules().is_ascent()) {
    return Columns::ascent;
  }
  return question.setup.rules().campaign ? Columns::campaign : Columns::classic;
}

}  // namespace

Workbench::Workbench(const cli::CommandLine& line, Crew& crew, std::string kind, Question question,
                     std::vector<std::filesystem::path> other_inputs)
    : line_(line),
      crew_(crew),
      kind_(std::move(kind)),
      question_(std::move(question)),
      format_(read_format(line)),
      lab_(lab_settings()) {
  const std::vector<std::filesystem::path>& inputs = question_.setup.files();
  other_inputs.insert(other_inputs.end(), inputs.begin(), inputs.end());
  cli::refuse_overwriting(line, {"rows", "report"}, other_inputs);
  if (line.has("report") && crew.answers()) {
    check_writable(line.text("report"));
  }
  cli::catch_interrupts();
  if (line.has("rows") && crew.answers()) {
    rows_.emplace(line.text("rows")).write(rows_header(columns_for(question_)));
  }
}

void Workbench::tell_cost(std::int64_t variants, std::string_view savings) const {
  constexpr std::int64_t many_runs = 10'000;
  const std::int64_t seeds = question_.sampling.seeds.count;
  if (crew_.role() != Role::alone || !question_.setup.rules().campaign ||
      variants * seeds < many_runs) {
    return;
  }
  const int threads = read_threads(line_);
  const double seconds = seconds_for_a_run(question_, read_budget(line_)) *
                         static_cast<double>(variants * seeds) / threads;
  cli::tell(
      "note",
      fmt::format("{} on {}{} take about {} on {}. {} or fewer --runs would take less, and "
                  "Ctrl-C gives the result so far",
                  counted(variants, "variant"), question_.sampling.target_error ? "up to " : "",
                  counted(seeds, "seed"), roughly(seconds), counted(threads, "thread"), savings));
}

Lab::Settings Workbench::lab_settings() {
  const bool for_report = line_.has("report") || line_.has("for-report");
  return {.threads = read_threads(line_),
          .budget = read_budget(line_),
          .most_detail = for_report ? Detail::chronicle : Detail::rule_counts,
          .should_stop = cli::interrupted,
          .watch = std::bind_front(&Workbench::on_seed, this),
          .crew = &crew_};
}

void Workbench::on_seed(std::span<const Variant> variants, std::span<const RunResult> results,
                        const Evaluation& so_far) {
  if (!crew_.answers()) {
    return;
  }
  for (std::size_t index = 0; rows_ && index < variants.size(); ++index) {
    const Variant& variant = variants[index];
    if (so_far.seeds.count > variant.in_ledger) {
      rows_->write(
          row_for(columns_for(question_), variant.setup.rules(), results[index], variant.label));
    }
  }
  const std::int64_t done = lab_.ledger().runs;
  const std::int64_t seeds_to_come =
      std::max<std::int64_t>(so_far.expected_seeds - so_far.seeds.count, 0);
  progress_.show(done, std::max(done + seeds_to_come * std::ssize(variants), lab_.expected_runs()));
}

Inquiry Workbench::inquiry_on(SeedRange seeds) const {
  return {kind_, question_, seeds, lab_.ledger(), command_again(), client_command()};
}

std::string Workbench::command_again() const {
  std::vector<std::string> words{"cataclysm-sim", kind_};
  for (const auto& [option, value] : line_.given()) {
    if (option.positional) {
      words.push_back(value);
    } else if (!is_about_delivery(option.name) && !is_in_recipe(option.name)) {
      words.insert(words.end(), {"--" + option.name, value});
    }
  }
  const std::vector<std::string> recipe = cli::arguments_for(question_.setup.recipe(), "--policy");
  words.insert(words.end(), recipe.begin(), recipe.end());
  return shell_words(words);
}

void Workbench::deliver(const std::function<Document()>& document,
                        const std::function<std::string()>& json) {
  progress_.finish(lab_.ledger().runs, lab_.ledger().ticks,
                   crew_.role() == Role::merger ? "Merged" : "Played");
  if (rows_) {
    rows_->commit();
  }
  if (line_.has("report")) {
    write_file(line_.text("report"), to_html(document()));
  }
  cli::print(format_ == Format::json ? json() : to_text(document(), Style::for_stream(stdout)));
}

}  // namespace cataclysm::sim
