#pragma once

#include "ui/draw/easel.hpp"

namespace cataclysm::ui {

void draw_start_screen(const Easel& easel);
void draw_pause_screen(const Easel& easel);
void draw_defeat_screen(const Easel& easel);

}  // namespace cataclysm::ui
