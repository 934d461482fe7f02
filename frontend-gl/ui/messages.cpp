#include "ui/messages.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "ui/announcements.hpp"
#include "ui/field/plan.hpp"

namespace cataclysm::ui {
namespace {

constexpr float fade_in_seconds = 0.15F;
constexpr float fade_out_seconds = 0.5F;

float seconds_shown(Topic topic) {
  switch (topic) {
    case Topic::phase:
    case Topic::unlock:
      return 4.5F;
    case Topic::deed:
    case Topic::refusal:
      return 2.4F;
    case Topic::cast:
    case Topic::omen:
      // Long enough to stay lit between the casts of a wizard who waits for mana.
      return 1.6F;
  }
  return 0;
}

}  // namespace

float Message::opacity() const {
  return std::clamp(std::min(age / fade_in_seconds, left / fade_out_seconds), 0.F, 1.F);
}

bool raid_would_end_run(const Game& game) {
  return game.state().phase == Phase::day && game.raid_chance() > Chance{} &&
         game.state().wizard.sanity <= game.raid_sanity_loss();
}

void Messages::reset(const Game& game) {
  *this = {};
  if (std::optional<Message> banner = opening_banner(game)) {
    post(std::move(*banner));
  }
}

void Messages::update(const Game& game, std::span<const Event> events, float seconds) {
  pass_time(seconds);
  for (const Event& event : events) {
    if (std::optional<Message> message = announcement_of(event, game)) {
      post(std::move(*message));
    }
    if (std::holds_alternative<LullBegan>(event)) {
      withdraw(Topic::cast);
      withdraw(Topic::refusal);
    }
  }
  if (is_inside_tower(game.state().phase)) {
    *this = {};
  }
  // The forecast heads a turn.
  if (is_turn(game.state())) {
    banner_.reset();
  }
  if (raid_would_end_run(game)) {
    post({.topic = Topic::omen,
          .text = "A raid tonight would break your mind",
          .icon = art::Icon::mind});
  } else {
    withdraw(Topic::omen);
  }
}

void Messages::pass_time(float seconds) {
  const auto expires = [seconds](Message& message) {
    message.age += seconds;
    message.left -= seconds;
    return message.left <= 0;
  };
  if (banner_ && expires(*banner_)) {
    banner_.reset();
  }
  for (auto notice = notices_.begin(); notice != notices_.end();) {
    notice = expires(*notice) ? notices_.erase(notice) : notice + 1;
  }
}

void Messages::post(Message message) {
  message.left = seconds_shown(message.topic);
  if (message.topic == Topic::phase) {
    banner_ = std::move(message);
    withdraw(Topic::cast);
    withdraw(Topic::refusal);
    return;
  }
  for (Message& notice : notices_) {
    if (notice.topic == message.topic) {
      message.age = notice.age;
      notice = std::move(message);
      return;
    }
  }
  if (notices_.size() == max_notices) {
    notices_.erase(notices_.begin() + (notices_.front().topic == Topic::omen ? 1 : 0));
  }
  notices_.push_back(std::move(message));
}

void Messages::withdraw(Topic topic) {
  std::erase_if(notices_, [topic](const Message& notice) { return notice.topic == topic; });
}

}  // namespace cataclysm::ui
