#include "cataclysm/save.hpp"

#include "cataclysm/decimal.hpp"
#include "cataclysm/files.hpp"
#include "cataclysm/inspect.hpp"

#include "core/hashing.hpp"
#include "formats/envelope.hpp"
#include "formats/json/parse.hpp"
#include "formats/state_document.hpp"

namespace cataclysm {
namespace {

constexpr formats::Format save_format{"cataclysm-save", 1};
constexpr std::string_view checksum_key = "checksum";

/// Depends on what the document says, and not on its layout, its key order or how it spells
/// numbers.
std::uint64_t hash_content(const json::Node& node) {
  if (node.kind == json::Kind::number) {
    const auto value = [&node](std::int64_t scale) {
      return static_cast<std::uint64_t>(parse_decimal(node.text, scale).value_or(Decimal{}).raw);
    };
    return combine(value(1), value(Ratio::scale));
  }
  std::uint64_t sum = hash_text(node.text);
  for (std::size_t index = 0; index < node.children.size(); ++index) {
    const json::Node& child = node.children[index];
    if (child.key != checksum_key) {
      sum += combine(node.kind == json::Kind::list ? index : hash_text(child.key),
                     hash_content(child));
    }
  }
  return sum;
}

std::string checksum_of(const json::Node& file) {
  return to_string(static_cast<StateHash>(hash_content(file)));
}

}  // namespace

std::string to_save(const Game& game) {
  json::Node file = formats::write_envelope(save_format, game.rules());
  file.add("state", formats::write_state(game.rules(), game.state()));
  file.add(checksum_key, json::Node::of_text(checksum_of(file)));
  return json::to_text(file);
}

Game parse_save(std::string_view text, std::string_view source) {
  json::Report report;
  const json::Node document = json::parse(text, source, report);
  json::Members file({document, "", report});
  formats::check_format(save_format, file);
  const SharedRules rules = formats::read_stored_rules(file);

  const std::optional<json::Value> stored = file.required("state");
  const State state = stored ? formats::read_state(*rules, *stored) : State{};
  const std::optional<json::Value> checksum = file.required(checksum_key);
  if (checksum && checksum->node().text != checksum_of(document)) {
    checksum->fault("does not match: the save has been damaged or edited");
  }
  file.finish();
  report.raise();
  return {rules, state};
}

Game load_save(const std::filesystem::path& path) {
  return parse_save(read_file(path, formats::max_stored_bytes), path.string());
}

}  // namespace cataclysm
