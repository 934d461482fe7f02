#pragma once

#include <optional>
#include <string>

#include "ui/draw/easel.hpp"
#include "ui/field/hand_motion.hpp"
#include "ui/field/plan.hpp"

// Campaign's parts of the HUD.

namespace cataclysm::ui {

/// What they are all drawn from, for one frame.
struct Field {
  /// The easel's game is one of Campaign.
  explicit Field(const Easel& painted_with);

  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;

  const Easel& easel;
  FieldPlan plan;
  std::optional<CardId> held;
  /// The name of the widget that is pointed at or has the focus, and its plinth if it is one.
  std::string attended;
  const PlinthSpot* target = nullptr;
  /// The game as it would be with the held card played on the target, or else why it cannot be.
  std::optional<Game> preview;
  std::optional<Refusal> refusal;
};

/// Ranges, terrain, auras, the marks on plinths and the sentries' tags.
void draw_plinth_marks(const Field& field);
/// Shards, the deck, and what the hero owns.
void draw_tray(const Field& field);
void draw_forecast(const Field& field);
/// The wave, its clock, and the boss.
void draw_wave_panel(const Field& field);
/// In the place of the messages. Returns whether there is one.
bool draw_boss_warning(const Field& field);
/// The plays, the piles and the button that calls the wave.
void draw_turn_buttons(const Field& field);
void draw_hand(const Field& field, const HandMotion& hand);
void draw_field_tooltip(const Field& field);

/// A raider's figure, fitted to `rect` and facing the tower from `side`.
void draw_raider(const Easel& easel, RaiderKind kind, const Rect& rect, Side side);

}  // namespace cataclysm::ui
