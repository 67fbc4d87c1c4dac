#include "batch/workers.hpp"

#include <new>

namespace cardgolf {
namespace {

#ifdef __EMSCRIPTEN__
constexpr bool has_threads = false;
#else
constexpr bool has_threads = true;
#endif

}  // namespace

Workers::Workers(int count) : count_(has_threads ? count : 1) {
  try {
    for (int part = 1; part < count_; ++part) threads_.emplace_back([this, part] { work(part); });
  } catch (...) {
    stop();
    throw;
  }
}

/// Waking a sleeping thread takes about as long as a small step, so it looks out for a while first.
template <class Condition>
void Workers::wait_until(Condition condition) noexcept {
  constexpr int looks = 2000;
  for (int look = 0; look < looks; ++look) {
    if (condition()) return;
    std::this_thread::yield();
  }
  std::unique_lock lock(mutex_);
  changed_.wait(lock, condition);
}

void Workers::wake() noexcept {
  const std::scoped_lock lock(mutex_);
  changed_.notify_all();
}

void Workers::run() {
  next_range_ = count_;
  if (!threads_.empty()) {
    busy_ = count_ - 1;
    ++round_;
    wake();
  }
  do_part(0);
  wait_until([this] { return busy_ == 0; });
  if (out_of_memory_.exchange(false)) throw std::bad_alloc();
}

void Workers::work(int part) noexcept {
  for (std::uint32_t done = 0;; ++done) {
    wait_until([&] { return round_ != done; });
    if (job_ == nullptr) return;
    do_part(part);
    if (--busy_ == 0) wake();
  }
}

void Workers::do_part(int part) noexcept {
  constexpr int small_ranges_each = 64;
  const int ranges = split_ == Split::fixed ? count_ : count_ * small_ranges_each;
  const auto start = [&](int n) { return static_cast<int>(std::int64_t{size_} * n / ranges); };
  try {
    for (int range = part; range < ranges; range = next_range_++) {
      call_(job_, part, start(range), start(range + 1));
    }
  } catch (const std::bad_alloc&) {
    out_of_memory_ = true;
  }
}

void Workers::stop() noexcept {
  job_ = nullptr;
  ++round_;
  wake();
  for (std::thread& thread : threads_) thread.join();
}

}  // namespace cardgolf
