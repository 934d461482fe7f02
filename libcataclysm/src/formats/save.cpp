#include "cataclysm/save.hpp"

#include "cataclysm/files.hpp"

#include "formats/checksum.hpp"
#include "formats/envelope.hpp"
#include "formats/json/parse.hpp"
#include "formats/state_document.hpp"

namespace cataclysm {
namespace {

constexpr formats::Format save_format{"cataclysm-save", 1};

}  // namespace

std::string to_save(const Game& game) {
  json::Node file = formats::write_envelope(save_format, game.rules());
  file.add("state", formats::write_state(game.rules(), game.state()));
  file.add(formats::checksum_key, json::Node::of_text(formats::checksum_of(file)));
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
  const std::optional<json::Value> checksum = file.required(formats::checksum_key);
  if (checksum && checksum->node().text != formats::checksum_of(document)) {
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
