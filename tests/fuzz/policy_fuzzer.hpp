#pragma once

#include <cstddef>
#include <cstdint>

/// Takes any bytes as a policy file if they hold a "{", else as an expression, and runs what is
/// accepted. Throws if the library breaks a promise.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
