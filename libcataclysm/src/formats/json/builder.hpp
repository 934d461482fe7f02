#pragma once

#include <string_view>
#include <utility>

#include "formats/json/node.hpp"

namespace cataclysm::json {

/// Builds an object for a visitor that walks nested fields.
class Builder {
 public:
  void add(std::string_view key, Node value) { open_.add(key, std::move(value)); }

  /// The object made of whatever `visit_members` adds.
  template <class Visit>
  Node object_of(const Visit& visit_members) {
    Node outer = std::exchange(open_, Node::object());
    visit_members();
    return std::exchange(open_, std::move(outer));
  }

 private:
  Node open_;
};

}  // namespace cataclysm::json
