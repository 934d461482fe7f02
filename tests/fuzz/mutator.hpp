#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/random.hpp"

#include "fuzz/edits.hpp"

namespace cataclysm::fuzz {

/// Changes an input's list of edits. Most new values are limits, near the old value, or borrowed
/// from a key of the same name in any of the originals, so that most edits pass the first checks.
class Mutator {
 public:
  using ChangeBytes = std::function<std::string(std::string)>;

  /// `originals` must outlive it.
  Mutator(std::span<const Original> originals, ChangeBytes change_bytes);

  std::string mutate(std::string_view input, Seed seed);

 private:
  /// A value in one of the originals.
  struct Place {
    std::string path;
    /// Shared by the places whose values can stand for one another.
    std::string role;
    const json::Node* node = nullptr;
    const json::Node* parent = nullptr;
  };

  void survey(std::vector<Place>& places, const Place& parent);
  void change_list(Edits& edits);
  void add_edits(Edits& edits);
  Edit edit_for(const Place& place);
  Edit addition_to(const Place& place);
  std::string number_for(const Place& place);

  bool one_in(std::size_t count) { return random_.pick(count) == 0; }
  template <class List>
  const auto& any_of(const List& list) {
    return list[random_.pick(list.size())];
  }

  const json::Node& peer_of(const Place& place) { return *any_of(peers_.at(place.role)); }

  std::span<const Original> originals_;
  ChangeBytes change_bytes_;
  /// Of each original, in the order of its text.
  std::map<const Original*, std::vector<Place>> places_;
  std::map<std::string, std::vector<const json::Node*>> peers_;
  RandomStream random_{Seed{}, Purpose::secrets};
};

}  // namespace cataclysm::fuzz
