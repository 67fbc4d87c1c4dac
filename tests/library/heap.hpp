// The test program's operator new, which counts and can be made to fail.
#pragma once

#include <cstdint>

namespace heap {

/// Blocks allocated so far, and those of them not yet freed.
std::int64_t allocations();
std::int64_t live_blocks();
std::int64_t live_bytes();

/// Lets `count` more allocations succeed and fails all after them, until recover().
void fail_after(std::int64_t count);
/// Returns whether an allocation failed.
bool recover();

}  // namespace heap
