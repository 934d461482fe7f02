#include "fuzz/mutator.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/decimal.hpp"

namespace cataclysm::fuzz {
namespace {

using json::Kind;

/// The ends of figures' ranges, of lists' lengths, and of what each unit's 32 bits hold.
constexpr auto limits = std::to_array<std::string_view>(
    {"0",    "0",     "0",    "1",      "1",       "2",        "3",          "4",
     "5",    "8",     "10",   "15",     "16",      "40",       "64",         "100",
     "200",  "255",   "1000", "3600",   "10000",   "20000",    "100000",     "2000000",
     "2e7",  "2e9",   "2e9",  "1e13",   "1e8",     "1999999",  "1999999999", "4294967295",
     "0.01", "0.001", "0.1",  "0.5",    "0.00001", "-1",       "-100",       "-200",
     "-2e9", "-2e6",  "-2e7", "-20000", "-10000",  "-0.00001", "1e99",       "2147483648"});

constexpr auto strays = std::to_array<std::string_view>(
    {"", "", "", "null", "{}", "[]", "\"\"", "true", "0", "[0]", "[{}]"});

constexpr std::size_t most_edits = 24;
constexpr std::size_t most_copies = 70;
/// How many places apart two edits may be, for them to bear on each other.
constexpr std::size_t neighbourhood = 12;

bool holds_values(const json::Node& node) {
  return node.kind == Kind::object || node.kind == Kind::list;
}

std::string joined(const std::string& path, const std::string& step) {
  return path.empty() ? step : path + "." + step;
}

}  // namespace

Mutator::Mutator(std::span<const Original> originals, ChangeBytes change_bytes)
    : originals_(originals), change_bytes_(std::move(change_bytes)) {
  for (const Original& original : originals_) {
    survey(places_[&original], {.node = &original.document});
  }
}

void Mutator::survey(std::vector<Place>& places, const Place& parent) {
  const bool is_list = parent.node->kind == Kind::list;
  for (std::size_t index = 0; index < parent.node->children.size(); ++index) {
    const json::Node& child = parent.node->children[index];
    const Place place{.path = joined(parent.path, is_list ? std::to_string(index) : child.key),
                      .role = is_list ? parent.role + "[]" : child.key,
                      .node = &child,
                      .parent = parent.node};
    places.push_back(place);
    peers_[place.role].push_back(&child);
    survey(places, place);
  }
}

std::string Mutator::mutate(std::string_view input, Seed seed) {
  random_ = RandomStream(seed, Purpose::secrets);
  std::optional<Edits> edits = parse_edits(input, originals_);
  if (!edits && !one_in(8)) {
    return change_bytes_(std::string(input));
  }
  if (!edits || one_in(16)) {
    edits = Edits{.original = &any_of(originals_)};
  }
  // The last edit is the likeliest reason for a refusal, which would hide any other.
  if (!edits->list.empty() && one_in(2)) {
    edits->list.pop_back();
  }
  if (edits->list.size() >= most_edits || (!edits->list.empty() && one_in(5))) {
    change_list(*edits);
  } else {
    add_edits(*edits);
  }
  return to_text(*edits);
}

void Mutator::change_list(Edits& edits) {
  const auto edit =
      edits.list.begin() + static_cast<std::ptrdiff_t>(random_.pick(edits.list.size()));
  if (one_in(4)) {
    edits.original = &any_of(originals_);
  } else if (one_in(2)) {
    edit->value = change_bytes_(edit->value);
  } else {
    edits.list.erase(edit);
  }
}

void Mutator::add_edits(Edits& edits) {
  const std::vector<Place>& places = places_.at(edits.original);
  std::size_t index = random_.pick(places.size());
  edits.list.push_back(edit_for(places[index]));
  while (one_in(3)) {
    index = (index + random_.pick(neighbourhood)) % places.size();
    edits.list.push_back(edit_for(places[index]));
  }
}

Edit Mutator::edit_for(const Place& place) {
  const json::Node& node = *place.node;
  if (one_in(holds_values(node) ? 4 : 24)) {
    return {place.path, std::string(any_of(strays))};
  }
  if (one_in(12)) {
    return {place.path, json::to_line(any_of(place.parent->children))};
  }
  if (holds_values(node) && !one_in(4)) {
    return addition_to(place);
  }
  if (node.kind == Kind::number && !one_in(5)) {
    return {place.path, number_for(place)};
  }
  if (node.kind == Kind::flag) {
    return {place.path, node.text == "true" ? "false" : "true"};
  }
  if (node.kind == Kind::text && one_in(5)) {
    return {place.path, json::to_line(json::Node::of_text(change_bytes_(node.text)))};
  }
  return {place.path, json::to_line(peer_of(place))};
}

/// Gives a list or an object something that a like one has, or fills a list with copies.
Edit Mutator::addition_to(const Place& place) {
  const bool is_list = place.node->kind == Kind::list;
  const json::Node& donor = is_list || one_in(2) ? peer_of(place) : any_of(place.parent->children);
  if (donor.children.empty()) {
    return {place.path, json::to_line(donor)};
  }
  const json::Node& gift = any_of(donor.children);
  if (is_list && one_in(3)) {
    json::Node copies = json::Node::list();
    copies.children.assign(random_.pick(most_copies), gift);
    return {place.path, json::to_line(copies)};
  }
  return {joined(place.path, is_list ? "end" : gift.key), json::to_line(gift)};
}

std::string Mutator::number_for(const Place& place) {
  constexpr std::int64_t thousandths = 1000;
  if (one_in(2)) {
    return std::string(any_of(limits));
  }
  const std::int64_t old = parse_decimal(place.node->text, thousandths).value_or(Decimal{}).raw;
  const std::array near{old + thousandths, old - thousandths, old * 2, old / 2, old * 8, -old};
  return fmt::format("{}e-3", any_of(near));
}

}  // namespace cataclysm::fuzz
