#pragma once

#include <cstdint>
#include <string_view>

// These functions are part of the file formats and decide every draw, so they never change.

namespace cataclysm {

/// The finaliser of SplitMix64: each bit of `value` changes about half the result's.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31U);
}

constexpr std::uint64_t combine(std::uint64_t hash, std::uint64_t value) {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
  return scramble(scramble(hash + golden_ratio) + value);
}

/// 64-bit FNV-1a.
constexpr std::uint64_t hash_text(std::string_view text) {
  constexpr std::uint64_t offset_basis = 0xcbf29ce484222325U;
  constexpr std::uint64_t prime = 0x100000001b3U;
  std::uint64_t hash = offset_basis;
  for (const char byte : text) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
  }
  return hash;
}

}  // namespace cataclysm
