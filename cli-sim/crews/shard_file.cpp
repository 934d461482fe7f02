#include "crews/shard_file.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cataclysm/errors.hpp"

#include "batch/checksum.hpp"
#include "crews/result_line.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::string_view shard_format = "cataclysm-shard";
constexpr int shard_version = 1;
constexpr std::string_view last_line_start = R"({"checksum":)";

/// A shard is printable ASCII. So all else is a line's end, a byte-order mark or the other half of
/// UTF-16, as some shells write it.
bool is_packaging(char c) {
  return c < ' ' || c > '~';
}

}  // namespace

std::string heading_line(const ShardHeading& heading) {
  const nlohmann::ordered_json line{{"format", shard_format},          {"version", shard_version},
                                    {"shard", heading.part},           {"of", heading.parts},
                                    {"question", heading.question},    {"prints", heading.format},
                                    {"for_report", heading.for_report}};
  return line.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

std::string batch_line(StateHash fingerprint) {
  return fmt::format(R"({{"batch":"{}"}})", to_string(fingerprint));
}

std::string last_line(StateHash checksum) {
  return fmt::format(R"({}"{}"}})", last_line_start, to_string(checksum));
}

ShardFile::ShardFile(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code ignored;
  if (std::filesystem::exists(path_, ignored) &&
      !std::filesystem::is_regular_file(path_, ignored)) {
    fail("must be an ordinary file, as it is read twice");
  }
  const std::optional<std::string> first = read_line();
  if (!first) {
    fail("is not a shard, or its job ended before it printed anything");
  }
  read_heading(*first);
  rest();
  check_to_the_end(checksum_with({}, *first));
  file_.close();
}

void ShardFile::read_heading(const std::string& line) {
  const bool is_cut_early = line.size() > 1 && heading_line({}).starts_with(line);
  if (!is_cut_early && line.find(shard_format) == std::string::npos) {
    fail("is not a shard: expected what a command printed with --shard");
  }
  try {
    const nlohmann::json heading = nlohmann::json::parse(line);
    if (heading.at("version") != shard_version) {
      fail("was written by another version of the simulator");
    }
    heading_ = {heading.at("shard"), heading.at("of"), heading.at("question"), heading.at("prints"),
                heading.at("for_report")};
  } catch (const nlohmann::json::exception&) {
    fail("is cut short or damaged in its first line");
  }
  if (heading_.part < 1 || heading_.part > heading_.parts ||
      heading_.parts > ShardHeading::most_parts || heading_.question.empty()) {
    fail("is damaged in its first line");
  }
}

void ShardFile::check_to_the_end(StateHash checksum) {
  const std::string again = fmt::format("; play shard {}/{} again", heading_.part, heading_.parts);
  std::optional<std::string> line = read_line();
  for (; line && !line->starts_with(last_line_start); line = read_line()) {
    checksum = checksum_with(checksum, *line);
  }
  if (!line || !line->ends_with('}')) {
    fail("is cut short" + again);
  }
  if (*line != last_line(checksum)) {
    fail("is damaged, as its checksum does not match" + again);
  }
  if (read_line()) {
    fail("goes on after the end of its shard; each shard needs a file of its own");
  }
}

std::optional<std::string> ShardFile::read_line() {
  if (!file_.is_open()) {
    file_.open(path_, std::ios::binary);
    if (!file_.seekg(resume_at_)) {
      fail("cannot be read: " + std::generic_category().message(errno));
    }
  }
  for (std::string line; std::getline(file_, line);) {
    std::erase_if(line, is_packaging);
    // Other lines are notes and timings, from a job whose two streams went to one file.
    if (line.starts_with('{') || line.starts_with('[')) {
      return line.erase(line.find_last_not_of(' ') + 1);
    }
  }
  return std::nullopt;
}

std::string ShardFile::next_line() {
  return read_line().value_or("");
}

RunResult ShardFile::next_result() {
  const std::string line = next_line();
  try {
    return result_in(line);
  } catch (const std::exception&) {
    fail("holds runs that this build cannot read");
  }
}

void ShardFile::rest() {
  if (file_.is_open()) {
    file_.clear();
    resume_at_ = file_.tellg();
    file_.close();
  }
}

void ShardFile::fail(const std::string& message) const {
  throw InputError(path_.string(), message);
}

}  // namespace cataclysm::sim
