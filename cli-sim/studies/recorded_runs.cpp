#include "studies/recorded_runs.hpp"

#include <array>
#include <cerrno>
#include <charconv>
#include <fstream>
#include <map>
#include <memory>
#include <mutex>
#include <system_error>

#include <boost/algorithm/string/split.hpp>
#include <fmt/core.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/spelling.hpp"

#include "batch/checksum.hpp"
#include "setup.hpp"

namespace cataclysm::sim {
namespace {

/// The columns that are read. The later ones may hold anything.
constexpr std::string_view header = "seed,days,outcome,banished,ticks,hash,lore";
constexpr std::size_t longest_row = 4096;
constexpr std::int32_t most_days = 1'000'000;
constexpr std::int64_t most_ticks = 1'000'000'000'000;
constexpr int hexadecimal = 16;

class RowReader {
 public:
  explicit RowReader(const std::filesystem::path& path) : name_(path.string()), file_(path) {
    if (!file_) {
      throw InputError(name_, "cannot be read: " + std::generic_category().message(errno));
    }
    if (!read_line() || line_.find(header) == std::string::npos) {
      fail(fmt::format("expected the header that run --rows writes: {},...", header));
    }
  }

  std::optional<RunResult> next() {
    if (!read_line()) {
      return std::nullopt;
    }
    boost::split(cells_, line_, [](char c) { return c == ','; });
    RunResult run{.seed = Seed{number<std::uint32_t>(0)},
                  .outcome = from_key<Outcome>(cell(2)).value_or(Outcome::none),
                  .days = number<std::int32_t>(1),
                  .banished = number<std::int32_t>(3),
                  .ticks = number<std::int64_t>(4),
                  .hash = StateHash{number<std::uint64_t>(5, hexadecimal)},
                  .lore = number<std::int32_t>(6)};
    if (run.outcome == Outcome::none) {
      fail(fmt::format(R"(unknown outcome "{}")", cell(2)));
    }
    if (run.days > most_days || run.ticks > most_ticks) {
      fail("no run lasts this long");
    }
    return run;
  }

  const std::string& line() const { return line_; }

  [[noreturn]] void fail(const std::string& message) const {
    throw InputError(fmt::format("{}:{}", name_, line_number_), message);
  }

 private:
  /// Skips blank lines.
  bool read_line() {
    std::array<char, longest_row> buffer{};
    do {
      ++line_number_;
      if (!file_.getline(buffer.data(), buffer.size()) && !file_.eof()) {
        fail("this is no row of runs");
      }
      line_ = trimmed(buffer.data());
    } while (line_.empty() && !file_.eof());
    return !line_.empty();
  }

  std::string_view cell(std::size_t column) const {
    if (column >= cells_.size()) {
      fail(fmt::format("the row ends before column {}", column + 1));
    }
    return trimmed(cells_[column]);
  }

  template <class Integer>
  Integer number(std::size_t column, int base = 10) const {
    const std::string_view text = cell(column);
    Integer value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value, base);
    if (error != std::errc() || end != text.end() || text.starts_with('-')) {
      fail(fmt::format(R"(expected a whole number in column {}, got "{}")", column + 1, text));
    }
    return value;
  }

  std::string name_;
  std::ifstream file_;
  std::int64_t line_number_ = 0;
  std::string line_;
  std::vector<std::string> cells_;
};

/// Threads ask a little out of order, so it keeps the latest rows that it had to read past. For any
/// earlier one it starts again.
class RowSource {
 public:
  explicit RowSource(const std::filesystem::path& path) : path_(path), reader_(path) {}

  RunResult take(Seed seed) {
    const std::scoped_lock lock(mutex_);
    if (last_read_ >= seed && !read_ahead_.contains(seed)) {
      reader_ = RowReader(path_);
      read_ahead_.clear();
    }
    while (!read_ahead_.contains(seed)) {
      read_row();
    }
    return read_ahead_.extract(seed).mapped();
  }

 private:
  static constexpr std::size_t most_kept = 20'000;

  void read_row() {
    const std::optional<RunResult> run = reader_.next();
    if (!run) {
      reader_.fail("the file changed while it was being read");
    }
    last_read_ = run->seed;
    read_ahead_[run->seed] = *run;
    if (read_ahead_.size() > most_kept) {
      read_ahead_.erase(read_ahead_.begin());
    }
  }

  std::filesystem::path path_;
  std::mutex mutex_;
  RowReader reader_;
  std::optional<Seed> last_read_;
  std::map<Seed, RunResult> read_ahead_;
};

/// Empty if the columns that would tell have been cut off.
std::string_view mode_of_rows(std::string_view heading) {
  if (heading.find(",variant,won,") != std::string_view::npos) {
    return "Campaign";
  }
  if (heading.find(",variant,floors,") != std::string_view::npos) {
    return "Ascent";
  }
  return heading.ends_with(",variant") ? "Classic" : "";
}

/// All but the player.
RecordedRuns survey_rows(const std::filesystem::path& path, const Rules& rules) {
  RowReader reader(path);
  if (const std::string_view mode = mode_of_rows(reader.line());
      !mode.empty() && mode != cli::mode_name(rules)) {
    reader.fail(
        fmt::format("these are runs of {}, but the rules are {}'s; name the same with --rules",
                    mode, cli::mode_name(rules)));
  }
  SeedRange seeds;
  StateHash digest{};
  while (const std::optional<RunResult> run = reader.next()) {
    seeds.first = seeds.count == 0 ? run->seed : seeds.first;
    if (seeds.count == seeds.room() || run->seed != seeds[seeds.count]) {
      reader.fail("expected a row for each seed in turn, as run --rows writes them");
    }
    ++seeds.count;
    digest = checksum_with(digest, reader.line());
  }
  if (seeds.count == 0) {
    reader.fail("has no rows");
  }
  return {seeds, digest};
}

}  // namespace

RecordedRuns open_recorded_runs(const std::filesystem::path& path, const Rules& rules) {
  std::error_code ignored;
  if (std::filesystem::exists(path, ignored) && !std::filesystem::is_regular_file(path, ignored)) {
    throw InputError(path.string(), "must be an ordinary file, as it is read twice");
  }
  RecordedRuns runs = survey_rows(path, rules);
  runs.player = [source = std::make_shared<RowSource>(path)](Seed seed) {
    return source->take(seed);
  };
  return runs;
}

}  // namespace cataclysm::sim
