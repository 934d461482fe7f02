#include "commands/workbench.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "commands/study_options.hpp"
#include "game_options.hpp"
#include "report/html/page.hpp"
#include "report/plain_text.hpp"
#include "report/rows.hpp"

namespace cataclysm::sim {
namespace {

/// A checkout's scripts set the variable, so that the commands in an answer work as printed.
std::string client_command() {
  const char* const command = std::getenv("CATACLYSM_CLIENT_COMMAND");
  return command == nullptr ? "cataclysm" : shell_word(command);
}

/// These say how an answer is made and where it goes, and not what it is.
bool is_about_delivery(const std::string& option) {
  return option == "threads" || option == "format" || option == "rows" || option == "report";
}

bool is_in_recipe(const std::string& option) {
  const cli::Options options = scenario_options();
  return std::any_of(options.begin(), options.end(),
                     [&option](const cli::Option& other) { return other.name == option; });
}

}  // namespace

Workbench::Workbench(const cli::CommandLine& line, std::string kind, Question question,
                     std::vector<std::filesystem::path> other_inputs)
    : line_(line),
      kind_(std::move(kind)),
      question_(std::move(question)),
      format_(read_format(line)),
      lab_(lab_settings()) {
  const std::vector<std::filesystem::path>& inputs = question_.setup.files();
  other_inputs.insert(other_inputs.end(), inputs.begin(), inputs.end());
  cli::refuse_overwriting(line, {"rows", "report"}, other_inputs);
  if (line.has("report")) {
    check_writable(line.text("report"));
  }
  cli::catch_interrupts();
  if (line.has("rows")) {
    rows_.emplace(line.text("rows")).write(rows_header);
  }
}

Lab::Settings Workbench::lab_settings() {
  return {.threads = read_threads(line_),
          .budget = read_budget(line_),
          .most_detail = line_.has("report") ? Detail::chronicle : Detail::rule_counts,
          .should_stop = cli::interrupted,
          .watch = std::bind_front(&Workbench::on_seed, this)};
}

void Workbench::on_seed(std::span<const Variant> variants, std::span<const RunResult> results,
                        const Evaluation& so_far) {
  for (std::size_t index = 0; rows_ && index < variants.size(); ++index) {
    rows_->write(row_for(variants[index].setup.rules(), results[index], variants[index].label));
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
  progress_.finish(lab_.ledger().runs, lab_.ledger().ticks);
  if (rows_) {
    rows_->commit();
  }
  if (line_.has("report")) {
    write_file(line_.text("report"), to_html(document()));
  }
  cli::print(format_ == Format::json ? json() : to_text(document(), Style::for_stream(stdout)));
}

}  // namespace cataclysm::sim
