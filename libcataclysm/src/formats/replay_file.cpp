#include <charconv>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/files.hpp"
#include "cataclysm/replay.hpp"

#include "formats/envelope.hpp"
#include "formats/input_document.hpp"
#include "formats/json/parse.hpp"
#include "formats/state_document.hpp"

namespace cataclysm {
namespace {

using json::Members;
using json::Node;
using json::Value;

constexpr formats::Format replay_format{"cataclysm-replay", 1};
/// A snapshot is short in a file and large in memory, so their number has a limit of its own.
constexpr std::size_t max_snapshots = 20'000;

template <class Item, class Write>
Node list_of(const std::vector<Item>& items, Write write_members) {
  Node list = Node::list();
  for (const Item& item : items) {
    write_members(list.children.emplace_back(Node::object()), item);
  }
  return list;
}

std::size_t values_in(const Node& node) {
  std::size_t count = 1;
  for (const Node& child : node.children) {
    count += values_in(child);
  }
  return count;
}

void check_fits(std::size_t count, std::size_t limit, std::string_view unit) {
  if (count > limit) {
    throw WriteError(
        fmt::format("the run is too long to record: it needs {} {}, and a replay holds {}", count,
                    unit, limit));
  }
}

class ReplayReader {
 public:
  explicit ReplayReader(Members& file) : file_(file) {}

  Replay read() {
    replay_.rules = formats::read_stored_rules(file_);
    const Seed last_seed{std::numeric_limits<std::uint32_t>::max()};
    replay_.seed = number(file_, "seed", Seed{}, last_seed);
    if (const std::optional<Value> start = file_.optional("start")) {
      replay_.start = formats::read_state(*replay_.rules, *start);
      first_tick_ = replay_.start->tick;
    }
    for_each("snapshots", [this](Members& item) { read_snapshot(item); });
    if (!replay_.snapshots.empty()) {
      last_tick_ = replay_.last_state().tick;
    }
    for_each("inputs", [this](Members& item) { read_input(item); });
    for_each("checkpoints", [this](Members& item) { read_checkpoint(item); });
    file_.finish();
    check_complete();
    return std::move(replay_);
  }

 private:
  template <class T>
  static T number(Members& object, std::string_view key, T low, T high) {
    const std::optional<Value> given = object.required(key);
    return given ? given->number(low, high).value_or(low) : low;
  }

  /// Stops at the first faulty item, since each depends on those before it.
  template <class Read>
  void for_each(std::string_view key, Read read_item) {
    const std::optional<Value> list = file_.required(key);
    for (const Value& value : list ? list->items() : std::vector<Value>()) {
      if (value.report().faulty()) {
        return;
      }
      Members item(value);
      read_item(item);
      item.finish();
    }
  }

  void read_snapshot(Members& item) {
    const std::int64_t earliest =
        replay_.snapshots.empty() ? first_tick_ : replay_.last_state().tick;
    Replay::Snapshot& snapshot = replay_.snapshots.emplace_back();
    snapshot.commands = number(item, "commands", 0, std::numeric_limits<std::int32_t>::max());
    if (const std::optional<Value> state = item.required("state")) {
      snapshot.state = formats::read_state(*replay_.rules, *state);
    }
    if (snapshot.state.tick < earliest) {
      item.object().fault("comes before the snapshot above it");
    }
    if (replay_.snapshots.size() > max_snapshots) {
      item.object().fault(fmt::format("a replay holds at most {} snapshots", max_snapshots));
    }
  }

  void read_input(Members& item) {
    const std::int64_t earliest = replay_.inputs.empty() ? first_tick_ : replay_.inputs.back().tick;
    replay_.inputs.push_back(
        {number(item, "tick", earliest, last_tick_), formats::read_action(item)});
  }

  void read_checkpoint(Members& item) {
    const auto ordinal = static_cast<std::int64_t>(replay_.checkpoints.size()) + 1;
    const std::int64_t due =
        (first_tick_ / Replay::checkpoint_interval + ordinal) * Replay::checkpoint_interval;
    const std::optional<Value> hash = item.required("hash");
    replay_.checkpoints.push_back(
        {number(item, "tick", due, due), hash ? read_hash(*hash) : StateHash{}});
  }

  static StateHash read_hash(const Value& value) {
    constexpr int hexadecimal = 16;
    const std::string& text = value.node().text;
    std::uint64_t hash = 0;
    std::from_chars(text.data(), text.data() + text.size(), hash, hexadecimal);
    if (to_string(static_cast<StateHash>(hash)) != lowercase(text)) {
      value.mismatch("16 hexadecimal digits");
    }
    return static_cast<StateHash>(hash);
  }

  // Requiring every checkpoint also keeps a short file from claiming to last for years.
  void check_complete() const {
    if (file_.object().report().faulty()) {
      return;
    }
    const std::int64_t due =
        last_tick_ / Replay::checkpoint_interval - first_tick_ / Replay::checkpoint_interval;
    if (replay_.snapshots.empty()) {
      file_.object().fault("has no snapshot of its end");
    } else if (std::cmp_not_equal(due, replay_.checkpoints.size())) {
      file_.object().fault(fmt::format("ends at tick {} and so needs {} checkpoints, but has {}",
                                       last_tick_, due, replay_.checkpoints.size()));
    }
  }

  Members& file_;
  Replay replay_;
  std::int64_t first_tick_ = 0;
  std::int64_t last_tick_ = 0;
};

}  // namespace

std::string to_json(const Replay& replay) {
  check_fits(replay.snapshots.size(), max_snapshots, "snapshots");
  const Rules& rules = *replay.rules;
  Node file = formats::write_envelope(replay_format, rules);
  file.add("seed", Node::of_number(raw_of(replay.seed)));
  if (replay.start) {
    file.add("start", formats::write_state(rules, *replay.start));
  }

  const auto write_input = [](Node& item, const Replay::Input& input) {
    item.add("tick", Node::of_number(input.tick));
    formats::write_action(item, input.action);
  };
  const auto write_checkpoint = [](Node& item, const Replay::Checkpoint& checkpoint) {
    item.add("tick", Node::of_number(checkpoint.tick));
    item.add("hash", Node::of_text(to_string(checkpoint.hash)));
  };
  const auto write_snapshot = [&rules](Node& item, const Replay::Snapshot& snapshot) {
    item.add("commands", Node::of_number(snapshot.commands));
    item.add("state", formats::write_state(rules, snapshot.state));
  };
  file.add("inputs", list_of(replay.inputs, write_input));
  file.add("checkpoints", list_of(replay.checkpoints, write_checkpoint));
  file.add("snapshots", list_of(replay.snapshots, write_snapshot));
  check_fits(values_in(file), json::max_values, "values");
  std::string text = json::to_text(file);
  check_fits(text.size(), formats::max_stored_bytes, "bytes");
  return text;
}

Replay parse_replay(std::string_view text, std::string_view source) {
  json::Report report;
  const Node document = json::parse(text, source, report);
  Members file({document, "", report});
  formats::check_format(replay_format, file);
  Replay replay = ReplayReader(file).read();
  report.raise();
  // NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): only the reader refers to `file`.
  return replay;
}

Replay load_replay(const std::filesystem::path& path) {
  return parse_replay(read_file(path, formats::max_stored_bytes), path.string());
}

}  // namespace cataclysm
