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

void* allocate(std::size_t size, std::size_t alignment) noexcept {
  void* block = nullptr;
  if (++asked > last_allowed) return nullptr;
#ifdef _WIN32
  if (block = _aligned_malloc(size, alignment); block == nullptr) return nullptr;
#else
  if (posix_memalign(&block, std::max(alignment, sizeof(void*)), size) != 0) return nullptr;
#endif
  ++live;
  return block;
}

void release(void* block) noexcept {
  live -= block != nullptr;
#ifdef _WIN32
  _aligned_free(block);
#else
  std::free(block);
#endif
}

}  // namespace

std::int64_t heap::allocations() { return asked; }
std::int64_t heap::live_blocks() { return live; }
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
