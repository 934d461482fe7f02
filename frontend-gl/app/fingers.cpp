#include "app/fingers.hpp"

#include <algorithm>
#include <utility>

#include "ui/buttons.hpp"
#include "ui/layout.hpp"

namespace cataclysm::app {

void Fingers::handle(const input::Touched& touch, input::Instant now) {
  follow_screen();
  if (touch.contact == input::Contact::landed) {
    land(touch, now);
    return;
  }
  const auto found = jobs_.find(touch.finger);
  if (found == jobs_.end()) {
    return;
  }
  const Job job = found->second;
  if (touch.contact == input::Contact::moved) {
    move(job, touch.position);
  } else {
    jobs_.erase(found);
    lift(job, touch.contact == input::Contact::cancelled, now);
  }
}

void Fingers::follow_screen() {
  const std::tuple now(session_.take(), session_.screen(), session_.run().game().state().phase);
  if (std::exchange(moment_, now) != now && hands_.device == input::Device::touch) {
    navigator_.disarm();
    hands_.pointer_rests = !has_finger_for(Job::point);
  }
}

void Fingers::let_go() {
  for (const auto& [finger, job] : std::exchange(jobs_, {})) {
    lift(job, true, {});
  }
}

void Fingers::aim_taken() {
  if (!has_finger_for(Job::aim)) {
    hands_.finger_aim.reset();
  }
}

// A first touch enlarges everything, so it has to press at once what lay there before.
void Fingers::press_and_enlarge(glm::vec2 position, input::Instant now) {
  hands_.device = input::Device::keyboard;
  hands_.pointer = position;
  hands_.pointer_rests = false;
  const ui::Widgets widgets = navigator_.widgets();
  const ui::Widget* const under = ui::widget_under_pointer(widgets, navigator_.context());
  if (under != nullptr && under->touch != ui::Touch::confirms) {
    navigator_.on_click(now);
    navigator_.stop_dragging();
  }
}

void Fingers::land(const input::Touched& touch, input::Instant now) {
  if (hands_.device != input::Device::touch) {
    const bool is_roomy = !ui::Layout(navigator_.context()).page.compact;
    if (is_roomy) {
      press_and_enlarge(touch.position, now);
    }
    hands_.device = input::Device::touch;
    hands_.pointer_rests = true;
    if (is_roomy) {
      return;
    }
  }
  const std::optional<Job> job = job_at(touch.position, now);
  if (!job) {
    return;
  }
  if (std::erase_if(jobs_, [job](const auto& finger) { return finger.second == job; }) > 0) {
    lift(*job, true, now);
  }
  jobs_[touch.finger] = *job;
  move(*job, touch.position);
  if (job == Job::cast) {
    controls().press(input::Key::thumb_cast, input::Action::cast);
  } else if (job == Job::aim) {
    controls().press(input::Key::finger_on_field, input::Action::cast);
  } else if (job == Job::point) {
    navigator_.on_finger_down(now);
  }
}

std::optional<Fingers::Job> Fingers::job_at(glm::vec2 position, input::Instant now) {
  // A hand that holds the phone spills over its sides by this share of the window.
  constexpr float grip = 0.02F;
  ui::Context context = navigator_.context();
  context.pointer = position * glm::vec2(context.size());
  const ui::Widgets widgets = navigator_.widgets();
  const ui::Widget* const under = ui::widget_under_pointer(widgets, context);
  const Game& game = session_.run().game();
  const bool is_mashing =
      !context.viewing && mash_guard_.is_mashing(position, game.state().phase, now);
  if (under == nullptr) {
    if (position.x < grip || position.x > 1 - grip) {
      return std::nullopt;
    }
    const bool on_field = game.state().phase == Phase::raid && !ui::shows_arrow(context, game);
    return on_field ? Job::aim : Job::point;
  }
  if (under->touch == ui::Touch::steers) {
    const glm::vec2 window = ui::Layout(context).window.size();
    stick_area_ =
        canvas::Rect::around(under->control.centre() / window, under->control.size() / window);
    return Job::steer;
  }
  if (is_mashing) {
    return std::nullopt;
  }
  return under->touch == ui::Touch::casts ? Job::cast : Job::point;
}

bool Fingers::has_finger_for(Job job) const {
  return std::any_of(jobs_.begin(), jobs_.end(),
                     [job](const auto& finger) { return finger.second == job; });
}

void Fingers::move(Job job, glm::vec2 position) {
  if (job == Job::steer) {
    steer((position - stick_area_.centre()) / (stick_area_.size() / 2.F));
  } else if (job == Job::aim) {
    hands_.finger_aim = position;
  } else if (job == Job::cast) {
    hands_.thumbs.casts = true;
  } else {
    hands_.pointer = position;
    hands_.pointer_rests = false;
    navigator_.on_pointer_moved();
  }
}

void Fingers::lift(Job job, bool cancelled, input::Instant now) {
  const ui::Screen before = session_.screen();
  if (job == Job::steer) {
    steer(std::nullopt);
  } else if (job == Job::aim) {
    controls().release(input::Key::finger_on_field);
  } else if (job == Job::cast) {
    controls().release(input::Key::thumb_cast);
    hands_.thumbs.casts = false;
  } else if (cancelled) {
    navigator_.stop_dragging();
    hands_.pointer_rests = true;
  } else {
    hands_.pointer_rests = navigator_.on_finger_up(now) == AfterTap::pointer_goes;
  }
  if (session_.screen() != before) {
    stick_.forget();
  }
}

void Fingers::steer(std::optional<glm::vec2> push) {
  hands_.thumbs.stick = push;
  for (const input::KeyChanged& change : stick_.move_to(push.value_or(glm::vec2()))) {
    if (!change.down) {
      controls().release(change.key);
    } else if (session_.run().view().is_inside()) {
      controls().stepper().press(change.key, heading_for(change.key, session_.settings().bindings));
    } else if (const auto action = thumb_action(change.key, input::Realm::outside)) {
      controls().press(change.key, *action);
    }
  }
}

}  // namespace cataclysm::app
