#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cataclysm/files.hpp"

#include "command_line.hpp"
#include "commands/shared_options.hpp"
#include "program.hpp"
#include "report/answers.hpp"
#include "report/progress.hpp"

namespace cataclysm::sim {

/// All that a command does around its study: threads, progress, Ctrl-C, files and the answer.
class Workbench {
 public:
  /// `other_inputs` are the files that the command reads besides those of the question. Throws
  /// before anything is played if an output could not be written, or would replace an input.
  Workbench(const cli::CommandLine& line, Crew& crew, std::string kind, Question question,
            std::vector<std::filesystem::path> other_inputs = {});

  Lab& lab() { return lab_; }
  const Question& question() const { return question_; }

  /// Tells standard error if this many variants of Campaign will take long. `savings` are options
  /// that would make them fewer.
  void tell_cost(std::int64_t variants, std::string_view savings) const;

  /// Prints the answer and writes the files. `seeds` are those that `result` stands on.
  template <class Result>
  cli::Exit conclude(const Result& result, SeedRange seeds,
                     cli::Exit verdict = cli::Exit::success) {
    if (!crew_.answers()) {
      return cli::Exit::success;
    }
    const Inquiry inquiry = inquiry_on(seeds);
    const bool is_blank = seeds.count == 0;
    deliver([&] { return is_blank ? document_of(inquiry) : document_of(inquiry, result); },
            [&] { return is_blank ? json_of(inquiry) : json_of(inquiry, result); });
    return lab_.ledger().interrupted ? cli::Exit::interrupted : verdict;
  }

 private:
  Lab::Settings lab_settings();
  void on_seed(std::span<const Variant> variants, std::span<const RunResult> results,
               const Evaluation& so_far);
  Inquiry inquiry_on(SeedRange seeds) const;
  std::string command_again() const;
  /// Makes only the forms that are asked for.
  void deliver(const std::function<Document()>& document, const std::function<std::string()>& json);

  const cli::CommandLine& line_;
  Crew& crew_;
  std::string kind_;
  Question question_;
  Format format_;
  Lab lab_;
  std::optional<OutputFile> rows_;
  Progress progress_;
};

}  // namespace cataclysm::sim
