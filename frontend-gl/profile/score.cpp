#include "profile/score.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <tuple>

#include "cataclysm/seed.hpp"

#include "formats/envelope.hpp"
#include "formats/json/parse.hpp"

namespace cataclysm::profile {
namespace {

using json::Node;

constexpr formats::Format score_format{"cataclysm-score", 1};
/// Left out for rules without heroes.
constexpr std::string_view hero_key = "hero";

/// Left out for any rules but Ascent's.
constexpr std::string_view height_key = "ascent";

/// The one list of a score's fields, for reading and for writing.
template <Is<Score> Subject, class Visit>
void for_each_field(Subject& score, const Visit& visit) {
  visit("mode", score.mode);
  visit("started", score.started);
  visit("seed", score.seed);
  visit("seed_word", score.seed_word);
  visit("days", score.days);
  visit("banished", score.banished);
  visit("outcome", score.outcome);
}

template <Is<Height> Subject, class Visit>
void for_each_field(Subject& height, const Visit& visit) {
  visit("floors_climbed", height.floors);
  visit("score", height.score);
  visit("slain_by", height.slain_by);
}

template <class T>
Node node_of(const T& field) {
  if constexpr (KeyedEnum<T>) {
    return Node::of_text(key_of(field));
  } else if constexpr (std::is_same_v<T, std::string>) {
    return Node::of_text(field);
  } else {
    return Node::of_number(raw_of(field));
  }
}

template <class T>
std::optional<T> read(const json::Value& value) {
  if constexpr (KeyedEnum<T>) {
    return value.choice<T>(value.node().key);
  } else if constexpr (std::is_same_v<T, std::string>) {
    return value.text();
  } else if constexpr (std::is_same_v<T, Seed>) {
    return value.number(Seed{}, Seed{std::numeric_limits<std::uint32_t>::max()});
  } else {
    return value.number(T{}, std::numeric_limits<T>::max());
  }
}

void write_fields(const auto& subject, Node& object) {
  for_each_field(subject,
                 [&](std::string_view key, const auto& field) { object.add(key, node_of(field)); });
}

void read_fields(json::Members& object, auto& subject) {
  for_each_field(subject, [&]<class T>(std::string_view key, T& field) {
    if (const std::optional<json::Value> value = object.required(key)) {
      field = read<T>(*value).value_or(T{});
    }
  });
}

int glory_of(Outcome outcome) {
  if (outcome == Outcome::dominant_win) {
    return 2;
  }
  return is_win(outcome) ? 1 : 0;
}

auto merit_of(const Score& score) {
  const Height height = score.height.value_or(Height{});
  return std::tuple(glory_of(score.outcome), score.days, height.floors, height.score,
                    score.banished);
}

}  // namespace

std::string Score::seed_text() const {
  return seed_word.empty() ? to_string(seed) : seed_word;
}

std::string to_json(const Score& score) {
  Node file = formats::write_format(score_format);
  write_fields(score, file);
  if (!score.hero.empty()) {
    file.add(hero_key, node_of(score.hero));
  }
  if (score.height) {
    write_fields(*score.height, file.add(height_key, Node::object()));
  }
  return json::to_text(file);
}

Score parse_score(std::string_view text, std::string_view source) {
  json::Report report;
  const Node document = json::parse(text, source, report);
  json::Members file({document, "", report});
  formats::check_format(score_format, file);
  Score score;
  read_fields(file, score);
  if (const std::optional<json::Value> hero = file.optional(hero_key)) {
    score.hero = hero->text().value_or("");
  }
  if (const std::optional<json::Value> height = file.optional(height_key)) {
    json::Members object(*height);
    read_fields(object, score.height.emplace());
    object.finish();
  }
  file.finish();
  report.raise();
  return score;
}

std::vector<Score> best_of(std::span<const Score> scores, Mode mode) {
  std::vector<Score> best = latest_of(scores, mode);
  std::erase_if(best, [](const Score& score) { return score.outcome == Outcome::none; });
  std::sort(best.begin(), best.end(), [](const Score& a, const Score& b) {
    if (merit_of(a) != merit_of(b)) {
      return merit_of(a) > merit_of(b);
    }
    return std::tie(a.started, a.name) < std::tie(b.started, b.name);
  });
  return best;
}

std::vector<Score> latest_of(std::span<const Score> scores, Mode mode) {
  std::vector<Score> latest;
  std::copy_if(scores.begin(), scores.end(), std::back_inserter(latest),
               [mode](const Score& score) { return score.mode == mode; });
  std::sort(latest.begin(), latest.end(), [](const Score& a, const Score& b) {
    return std::tie(a.started, a.name) > std::tie(b.started, b.name);
  });
  return latest;
}

bool is_new_to(Mode mode, std::span<const Score> scores) {
  return std::none_of(scores.begin(), scores.end(), [mode](const Score& earlier) {
    const std::int32_t passed = earlier.height ? earlier.height->floors : earlier.days;
    return earlier.mode == mode && passed > 1 && earlier.banished > 0;
  });
}

}  // namespace cataclysm::profile
