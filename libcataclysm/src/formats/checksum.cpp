#include "formats/checksum.hpp"

#include "cataclysm/decimal.hpp"
#include "cataclysm/inspect.hpp"

#include "core/hashing.hpp"

namespace cataclysm::formats {
namespace {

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

}  // namespace

std::string checksum_of(const json::Node& file) {
  return to_string(static_cast<StateHash>(hash_content(file)));
}

}  // namespace cataclysm::formats
