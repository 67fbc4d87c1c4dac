#include "heap.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::int64_t> asked;
std::atomic<std::int64_t> live;
std::atomic<std::int64_t> last_allowed = INT64_MAX;
std::atomic<std::int64_t> bytes;

/// What lies just before each block.
struct alignas(16) Header {
  void* start;
  std::int64_t size;
};

void* allocate(std::size_t size, std::size_t alignment) noexcept {
  void* start = nullptr;
  const std::size_t before = std::max(alignment, sizeof(Header));
  if (++asked > last_allowed) return nullptr;
#ifdef _WIN32
  if (start = _aligned_malloc(before + size, before); start == nullptr) return nullptr;
#else
  if (posix_memalign(&start, before, before + size) != 0) return nullptr;
#endif
  ++live;
  bytes += static_cast<std::int64_t>(size);
  Header* const block = static_cast<Header*>(start) + (before / sizeof(Header));
  block[-1] = {start, static_cast<std::int64_t>(size)};
  return block;
}

void release(void* block) noexcept {
  if (block == nullptr) return;
  const Header header = static_cast<Header*>(block)[-1];
  --live;
  bytes -= header.size;
#ifdef _WIN32
  _aligned_free(header.start);
#else
  std::free(header.start);
#endif
}

}  // namespace

std::int64_t heap::allocations() { return asked; }
std::int64_t heap::live_blocks() { return live; }
std::int64_t heap::live_bytes() { return bytes; }
void heap::fail_after(std::int64_t count) { last_allowed = asked + count; }
bool heap::recover() { return asked > last_allowed.exchange(INT64_MAX); }

void* operator new(std::size_t size, std::align_val_t alignment) {
  void* const block = allocate(size, static_cast<std::size_t>(alignment));
  if (block == nullptr) throw std::bad_alloc();
  return block;
}
void* operator new(std::size_t size) {
  return operator new(size, std::align_val_t{alignof(std::max_align_t)});
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return allocate(size, alignof(std::max_align_t));
}
void operator delete(void* block) noexcept { release(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { release(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { release(block); }
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  release(block);
}
