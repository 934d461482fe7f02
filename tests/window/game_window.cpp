#include "window/game_window.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>
#include <thread>

#include <fmt/core.h>

#include "support/stage.hpp"
#include "support/text.hpp"
#include "ui/widget.hpp"

namespace cataclysm::support {
namespace {

/// Returns the first line that it prints.
std::string xdotool(Words arguments) {
  arguments.insert(arguments.begin(), "xdotool");
  const std::string out = run(arguments).out;
  return out.substr(0, out.find('\n'));
}

Words with_window_options(Words arguments, bool sized) {
  arguments.emplace_back("--trace");
  if (sized) {
    arguments.push_back(fmt::format("--size={}x{}", GameWindow::size.x, GameWindow::size.y));
  }
  return arguments;
}

}  // namespace

Words game_command(const ScratchFolder& home, const Words& arguments) {
  // OpenAL Soft's null driver mixes as usual, and plays to nobody.
  Words command{"env", "ALSOFT_DRIVERS=null", "XDG_CONFIG_HOME=" + home.path(),
                "XDG_DATA_HOME=" + home.path(), CATACLYSM_GAME};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

GameWindow::GameWindow(const ScratchFolder& home, const Words& arguments, bool sized)
    : game_(game_command(home, with_window_options(arguments, sized))) {
  const bool appeared = eventually([this] {
    // Until its first frame, the title does not say where the game is.
    id_ = xdotool({"search", "--onlyvisible", "--name", "Cataclysm Tower - "});
    return !id_.empty();
  });
  if (!appeared) {
    throw std::runtime_error("no window appeared: " + game_.err());
  }
  focus();
}

void GameWindow::tap(const std::string& key) {
  xdotool({"key", key});
}

void GameWindow::point_at(glm::vec2 pixel) const {
  xdotool({"mousemove", "--window", id_, std::to_string(std::lround(pixel.x)),
           std::to_string(std::lround(pixel.y))});
}

void GameWindow::hold_button() {
  xdotool({"mousedown", "1"});
}

void GameWindow::release_button() {
  xdotool({"mouseup", "1"});
}

void GameWindow::click(ui::Screen screen, const std::string& widget) const {
  const ui::Context context{.screen = screen, .surroundings = {.framebuffer = size}};
  point_at(ui::centre_of(widget, context, Stage().game()));
  click();
}

void GameWindow::click() {
  xdotool({"click", "1"});
}

void GameWindow::lose_focus() {
  xdotool({"search", "--maxdepth", "0", "--name", "", "windowfocus"});
}

void GameWindow::focus() const {
  xdotool({"windowfocus", "--sync", id_});
}

std::string GameWindow::command(const std::string& name, const Words& arguments) const {
  Words words{"xdotool", name, id_};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return run(words).out;
}

// A click that is merely slow to arrive comes so close before the next that the panel ignores that.
void GameWindow::end_phase() {
  using namespace std::chrono_literals;
  const auto changes = [this] {
    const std::vector<std::string> lines = lines_of(game_.out());
    return std::count_if(lines.begin(), lines.end(), [](const std::string& line) {
      return line.find(R"("event": "night")") != std::string::npos ||
             line.find(R"("event": "dawn")") != std::string::npos;
    });
  };
  const auto before = changes();
  const bool ended = eventually([&] {
    click("End day");
    std::this_thread::sleep_for(1s);
    return changes() > before;
  });
  if (!ended) {
    throw std::runtime_error("the phase never ended: " + game_.out());
  }
}

std::string GameWindow::read_to(const std::string& text) {
  const std::string trace = game_.out();
  const std::vector<std::string> lines = lines_of(trace.substr(0, trace.rfind('\n') + 1));
  while (lines_read_ < lines.size()) {
    if (const std::string& line = lines[lines_read_++]; line.find(text) != std::string::npos) {
      return line;
    }
  }
  return "";
}

bool GameWindow::has_line_within(const std::string& text, std::chrono::seconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  bool found = false;
  eventually([&] {
    found = !read_to(text).empty();
    return found || std::chrono::steady_clock::now() > deadline;
  });
  return found;
}

std::string GameWindow::await_line(const std::string& text) {
  std::string line;
  const bool came = eventually([&] {
    line = read_to(text);
    return !line.empty();
  });
  if (!came) {
    throw std::runtime_error(
        fmt::format("no line with {} in:\n{}{}", text, game_.out(), game_.err()));
  }
  return line;
}

void GameWindow::await_title(const std::string& text) const {
  if (!eventually([&] { return xdotool({"getwindowname", id_}).ends_with(text); })) {
    throw std::runtime_error("the title never ended with " + text);
  }
}

}  // namespace cataclysm::support
