// Three fingers that land, slide and lift at random, on widgets and beside them.

#include <array>
#include <set>

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <gtest/gtest.h>

#include "client/climbing.hpp"
#include "client/phone.hpp"

namespace cataclysm::support {
namespace {

class RandomFingers : public testing::TestWithParam<const char*> {
 protected:
  int below(std::size_t bound) {
    return boost::random::uniform_int_distribution<int>(0, static_cast<int>(bound) - 1)(engine);
  }

  glm::vec2 some_place() {
    const ui::Widgets widgets = phone.widgets();
    if (below(4) == 0) {
      return glm::vec2(below(100), below(100)) / 100.F;
    }
    const std::string& name = widgets.at(static_cast<std::size_t>(below(widgets.size()))).name;
    // Most of the time should go on the run.
    return name == "Menu" && below(10) > 0 ? Phone::sky : phone.place_of(name);
  }

  void fidget() {
    const int finger = below(down.size());
    bool& is_down = down.at(static_cast<std::size_t>(finger));
    if (!is_down) {
      last_place = below(3) == 0 ? last_place : some_place();
      phone.land(finger, last_place);
      is_down = true;
    } else if (below(4) == 0) {
      phone.slide(finger, some_place());
    } else {
      phone.lift(finger);
      is_down = false;
    }
  }

  boost::random::mt19937 engine{5};
  std::array<bool, 3> down{};
  glm::vec2 last_place{};
  ScratchFolder home;
  Desk desk{home, {"--rules", GetParam(), "--seed", "3"}};
  Phone phone{desk};
};

TEST_P(RandomFingers, LeaveARunThatReplaysAndNothingHeld) {
  desk.session.handle(ui::AppRequest::abandon_saved_run);
  const int take = desk.session.take();
  std::set<Phase> phases;
  for (int step = 0; step < 1500 && desk.session.take() == take; ++step) {
    fidget();
    desk.pass(100ms, 100ms);
    phases.insert(desk.state().phase);
    if (desk.screen() == ui::Screen::paused) {
      desk.session.handle(ui::AppRequest::back);
    }
  }
  for (int finger = 0; finger < 3; ++finger) {
    phone.cancel(finger);
  }
  EXPECT_FALSE(desk.context().thumbs.stick || desk.context().thumbs.casts);
  EXPECT_GT(phases.size(), 1);
  if (!desk.context().viewing) {
    climbing::expect_replayed(desk);
  }
}

INSTANTIATE_TEST_SUITE_P(Modes, RandomFingers, testing::Values("classic", "campaign", "ascent"));

}  // namespace
}  // namespace cataclysm::support
