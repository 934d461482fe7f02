#include "formats/envelope.hpp"

#include <limits>

#include <fmt/core.h>

#include "formats/rules_document.hpp"

namespace cataclysm::formats {

json::Node write_format(Format format) {
  json::Node file = json::Node::object();
  file.add("format", json::Node::of_text(format.name));
  file.add("version", json::Node::of_number(format.version));
  return file;
}

json::Node write_envelope(Format format, const Rules& rules) {
  json::Node file = write_format(format);
  file.add("rules", write_rules(rules));
  return file;
}

void check_format(Format format, json::Members& file) {
  const std::string source = *file.object().node().source;
  const std::optional<json::Value> name = file.optional("format");
  const std::optional<json::Value> version = file.optional("version");
  if (!name || !version) {
    throw InputError(source,
                     fmt::format(R"(not a {} file: it lacks "format" or "version")", format.name));
  }
  if (name->node().text != format.name) {
    throw InputError(source, fmt::format("not a {} file: its format is {}", format.name,
                                         in_quotes(name->node().text)));
  }
  const std::optional<std::int32_t> number =
      version->number(1, std::numeric_limits<std::int32_t>::max());
  if (number > format.version) {
    throw InputError(source, fmt::format("made by a newer Cataclysm Tower: it is version {}, and "
                                         "this program reads up to version {}",
                                         *number, format.version));
  }
  file.object().report().raise();
}

SharedRules read_stored_rules(json::Members& file) {
  const std::optional<json::Value> rules = file.optional("rules");
  if (!rules) {
    throw InputError(*file.object().node().source, "lacks rules");
  }
  auto stored = std::make_shared<const Rules>(read_rules(*rules));
  file.object().report().raise();
  return stored;
}

}  // namespace cataclysm::formats
