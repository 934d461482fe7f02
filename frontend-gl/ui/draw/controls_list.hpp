#pragma once

#include "ui/draw/easel.hpp"

namespace cataclysm::ui {

void draw_controls_list(const Easel& easel);

}  // namespace cataclysm::ui
