#pragma once

#include <cstdint>
#include <optional>

#include "model/world.hpp"

namespace cataclysm::siege {

void stock_shop(const model::World& world);

/// In shards. Zero for a command that is free, or that names nothing.
std::int32_t price_of(const Rules& rules, const State& state, const Command& command);

bool is_worn(const Rules& rules, const Campaign& campaign, EquipmentKind piece);

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, Buy order);
std::optional<Refusal> refusal_of(const Rules& rules, const State& state, UpgradeCard order);
std::optional<Refusal> refusal_of(const Rules& rules, const State& state, ChooseClass order);
std::optional<Refusal> refusal_of(const Rules& rules, const State& state, RemoveCard order);
std::optional<Refusal> refusal_of(const Rules& rules, const State& state, Wear order);

void carry_out(const model::World& world, Buy order);
void carry_out(const model::World& world, UpgradeCard order);
void carry_out(const model::World& world, ChooseClass order);
void carry_out(const model::World& world, RemoveCard order);
void carry_out(const model::World& world, Wear order);

}  // namespace cataclysm::siege
