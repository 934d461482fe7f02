#include "scene/look.hpp"

#include <cstddef>

#include "render/dice.hpp"
#include "scene/distance.hpp"
#include "scene/landscape.hpp"
#include "scene/maps/maps.hpp"

namespace cataclysm::scene {

const Look& classic_look() {
  static const Look look{.name = "wasteland",
                         .moods = classic_moods(),
                         .furnish = furnish_wasteland,
                         .distance = distance_models,
                         .showpiece = ledge_model,
                         .draw = draw_wasteland};
  return look;
}

const Look& map_look(std::string_view name, int act) {
  const std::array by_act{&maps::ashen_gate(), &maps::drowned_garden(), &maps::shattered_orrery(),
                          &maps::rift_crown()};
  for (const Look* look : by_act) {
    if (look->name == name) {
      return *look;
    }
  }
  const int borrowed = render::wrapped(act - 1, static_cast<int>(by_act.size()));
  return *by_act.at(static_cast<std::size_t>(borrowed));
}

}  // namespace cataclysm::scene
