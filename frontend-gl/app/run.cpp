#include "app/run.hpp"

#include <utility>

namespace cataclysm::app {

Run::Run(std::unique_ptr<Pilot> pilot, const Tracer::Output& trace)
    : pilot_(std::move(pilot)), previous_(game()), recorder_(game()) {
  audience_.add(events_);
  audience_.add(recorder_);
  if (trace) {
    audience_.add(tracer_.emplace(game(), trace));
  }
}

void Run::advance(Elapsed elapsed, input::HeldControls& controls, Point aim) {
  for (owed_ += elapsed; owed_ >= tick_length; owed_ -= tick_length) {
    previous_ = game();
    pilot_->tick(controls.take(aim, game().state().phase), audience_);
  }
}

view::GameView Run::view() const {
  // Once nothing moves, a blend that still swung would make bolts shiver in the air.
  const float blend = pilot_->finished() ? 1 : std::chrono::duration<float>(owed_) / tick_length;
  return {game(), previous_, blend, events_.events()};
}

}  // namespace cataclysm::app
