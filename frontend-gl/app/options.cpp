#include "app/options.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/files.hpp"
#include "cataclysm/spelling.hpp"

#include "game_options.hpp"
#include "program.hpp"

namespace cataclysm::app {
namespace {

constexpr glm::ivec2 smallest_size{320, 240};
constexpr int largest_side = 8192;
constexpr std::int64_t latest_screenshot_tick = 10'000'000;

std::vector<std::string> screenshot_pages() {
  using enum ui::Screen;
  std::vector<std::string> names;
  for (const ui::Screen page : {playing, paused, seed, records, settings, controls, heroes, pack}) {
    names.emplace_back(key_of(page));
  }
  return names;
}

cli::Options all_options() {
  const cli::Options first_run{
      {"seed", "S", "The first run's seed: 0 to 4294967295, or a word. Random if not given"},
      {"watch", "POLICY", "Watch a built-in policy or a policy file play"},
  };
  const cli::Options others{
      {"replay", "FILE", "Watch a recording"},
      {"record", "FILE", "Also record the run here. Further runs go to FILE-2, FILE-3 and so on"},
      {"trace", "", "Print what happens, as cataclysm-sim trace does"},
      {"size", "WxH", "The window's size, for this once"},
      {"safe-mode", "", "Start in a plain window, at low quality and without sound"},
      {"screenshot", "FILE", "Draw one frame into a PNG file, and exit"},
      {"at", "TICK", "The tick that --screenshot shows. There are 100 in a second"},
      {.name = "page",
       .value = "NAME",
       .help = fmt::format("What --screenshot shows: {}", fmt::join(screenshot_pages(), ", ")),
       .choices = screenshot_pages()},
      {"touch", "", "Lay --screenshot out as on a phone"},
      {"version", "", "Print the version"},
      {"help", "", "Print this help"},
  };
  return cli::joined({cli::rules_options(), first_run, cli::bot_options(), others});
}

glm::ivec2 read_size(const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  const std::int64_t width = cli::parse_integer(text.substr(0, cross)).value_or(0);
  const std::int64_t height =
      cross == std::string::npos ? 0 : cli::parse_integer(text.substr(cross + 1)).value_or(0);
  if (width < smallest_size.x || height < smallest_size.y || width > largest_side ||
      height > largest_side) {
    throw InputError("--size",
                     fmt::format("expected a size from {}x{} to {}x{}, got \"{}\"", smallest_size.x,
                                 smallest_size.y, largest_side, largest_side, text));
  }
  return {width, height};
}

ui::Screen read_page(const std::string& text) {
  const std::vector<std::string> names = screenshot_pages();
  const std::optional<std::string> name = match_name(text, names);
  if (!name) {
    throw InputError("--page", fmt::format(R"(unknown page "{}"; did you mean "{}"?)", text,
                                           nearest_name(text, names)));
  }
  return from_key<ui::Screen>(*name).value();
}

void check_combinations(const cli::CommandLine& line) {
  for (const char* other : {"rules", "hero", "set", "ban", "grant", "seed", "watch", "record"}) {
    if (line.has("replay") && line.has(other)) {
      throw InputError(fmt::format("--{}", other),
                       "cannot go with --replay, which brings its own rules, seed and inputs");
    }
  }
  for (const char* detail : {"at", "page", "touch"}) {
    if (line.has(detail) && !line.has("screenshot")) {
      throw InputError(fmt::format("--{}", detail), "needs --screenshot FILE");
    }
  }
  for (const char* detail : {"skill", "from"}) {
    if (line.has(detail) && !line.has("watch")) {
      throw InputError(fmt::format("--{}", detail), "needs --watch POLICY");
    }
  }
}

bool names_rules(const cli::CommandLine& line) {
  const cli::Options options = cli::rules_options();
  return std::any_of(options.begin(), options.end(),
                     [&line](const auto& option) { return line.has(std::string(option.name)); });
}

cli::Setup read_setup(const cli::CommandLine& line) {
  cli::Recipe recipe = cli::read_recipe(line, "watch");
  if (!recipe.hero.empty() && recipe.rules.empty() && recipe.from.empty()) {
    recipe.rules = "campaign";
  }
  cli::Setup setup(std::move(recipe));
  std::vector<std::filesystem::path> inputs = setup.files();
  if (line.has("replay")) {
    inputs.emplace_back(line.text("replay"));
  }
  cli::refuse_overwriting(line, {"record", "screenshot"}, inputs);
  cli::tell_notes(setup.notes());
  return setup;
}

}  // namespace

cli::Usage usage() {
  return {.program = "cataclysm", .options = all_options()};
}

std::optional<Options> read_options(const std::vector<std::string>& arguments) {
  const cli::CommandLine line(all_options(), arguments);
  if (line.has("help") || line.has("version")) {
    cli::print(line.has("help") ? "Cataclysm Tower: prepare by day, survive the raids by night.\n\n"
                                  "Usage: cataclysm [OPTIONS]\n\n" +
                                      cli::describe(all_options())
                                : fmt::format("cataclysm {}\n", cli::version()));
    return std::nullopt;
  }
  check_combinations(line);

  const cli::Setup setup = read_setup(line);
  Options options{.rules = setup.scenario().rules,
                  .rules_given = names_rules(line),
                  .safe_mode = line.has("safe-mode"),
                  .record = line.text_if_given("record"),
                  .trace = line.has("trace"),
                  .screenshot = line.text_if_given("screenshot"),
                  .screenshot_by_touch = line.has("touch")};
  if (line.has("seed")) {
    cli::read_seed(line);
    options.seed = line.text("seed");
  }
  if (line.has("size")) {
    options.size = read_size(line.text("size"));
  }
  if (line.has("page")) {
    options.screenshot_page = read_page(line.text("page"));
  }
  if (line.has("watch")) {
    options.watch = setup.scenario();
    options.watch_name = std::filesystem::path(line.text("watch")).stem().string();
  }
  if (line.has("replay")) {
    options.replay = load_replay(line.text("replay"));
  }
  if (line.has("at")) {
    options.screenshot_tick = line.integer("at", 0, latest_screenshot_tick);
  }
  if (options.record) {
    check_writable(*options.record);
  }
  return options;
}

}  // namespace cataclysm::app
