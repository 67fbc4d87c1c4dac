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

  [[nodiscard]] int count() const noexcept { return count_; }

  enum class Split : std::uint8_t {
    fixed,      ///< A thread gets the same range each time, which keeps it in that core's cache.
    on_demand,  ///< Threads take small ranges as they come free, so none waits for a slow one.
  };

  /// Calls `job(part, first, end)` on ranges that together cover 0 to `size`, and waits for them
  /// all. `part` numbers the thread. The job may throw only std::bad_alloc, which is passed on.
  template <class Job>
  void share(int size, const Job& job, Split split = Split::fixed) {
    size_ = size;
    split_ = split;
    job_ = &job;
    call_ = [](const void* any, int part, int first, int end) {
      (*static_cast<const Job*>(any))(part, first, end);
    };
    run();
  }

 private:
  void run();
  void work(int part) noexcept;
  void do_part(int part) noexcept;
  void stop() noexcept;
  void wake() noexcept;
  template <class Condition>
  void wait_until(Condition condition) noexcept;

  int count_;
  int size_ = 0;
  Split split_ = Split::fixed;
  std::atomic<int> next_range_ = 0;
  const void* job_ = nullptr;  ///< Null tells the threads to end.
  void (*call_)(const void*, int, int, int) = nullptr;
  std::atomic<std::uint32_t> round_ = 0;
  std::atomic<int> busy_ = 0;
  std::atomic<bool> out_of_memory_ = false;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::thread> threads_;
};

}  // namespace cardgolf
