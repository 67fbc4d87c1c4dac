#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

namespace cardgolf {

/// Threads that wait for a job, so that a step starts none and allocates nothing.
class Workers {
 public:
  /// `count` includes the caller's thread.
  explicit Workers(int count);
  ~Workers() { stop(); }
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// Calls `job(first, end)` on ranges that together cover 0 to `size`, and waits for them all.
  /// A thread gets the same range each time, which keeps it in that core's cache.
  template <class Job>
  void share(int size, const Job& job) noexcept {
    size_ = size;
    job_ = &job;
    call_ = [](const void* any, int first, int end) {
      (*static_cast<const Job*>(any))(first, end);
    };
    run();
  }

 private:
  void run() noexcept;
  void work(int part) noexcept;
  void do_part(int part) const noexcept;
  void stop() noexcept;
  void wake() noexcept;
  template <class Condition>
  void wait_until(Condition condition) noexcept;

  int count_;
  int size_ = 0;
  const void* job_ = nullptr;  ///< Null tells the threads to end.
  void (*call_)(const void*, int, int) = nullptr;
  std::atomic<std::uint32_t> round_ = 0;
  std::atomic<int> busy_ = 0;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::thread> threads_;
};

}  // namespace cardgolf
