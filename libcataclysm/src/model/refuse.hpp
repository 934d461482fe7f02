#pragma once

#include <optional>

#include "cataclysm/commands.hpp"

namespace cataclysm::model {

constexpr std::optional<Refusal> refuse_if(bool condition, Refusal refusal) {
  return condition ? std::optional(refusal) : std::nullopt;
}

}  // namespace cataclysm::model
