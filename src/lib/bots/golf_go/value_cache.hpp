#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bots/golf_go/finish.hpp"
#include "cardgolf/random.hpp"

namespace cardgolf::bots::golf {

/// Values by non-zero key. It grows on demand to 32 MiB, and from then on forgets old entries.
class ValueCache {
 public:
  /// Null if there is none. The next insertion may move it.
  [[nodiscard]] const Value* find(std::uint64_t key) const noexcept {
    for (const Entry& entry : buckets_[index(key, buckets_.size())].entries) {
      if (entry.key == key) return &entry.value;
    }
    return nullptr;
  }

  /// Changes nothing if it throws.
  void insert(std::uint64_t key, const Value& value) {
    if (buckets_.size() < max_buckets && inserted_ >= 2 * buckets_.size()) grow();
    put(buckets_, {key, value});
    ++inserted_;
  }

 private:
  struct Entry {
    std::uint64_t key = 0;
    Value value;
  };
  /// Two cache lines, with the newest entry first.
  struct alignas(64) Bucket {
    std::array<Entry, 4> entries;
  };

  static constexpr std::size_t min_buckets = 256;
  static constexpr std::size_t max_buckets = (std::size_t{32} << 20) / sizeof(Bucket);

  static std::size_t index(std::uint64_t key, std::size_t buckets) noexcept {
    return Random(key).next() & (buckets - 1);
  }

  static void put(std::vector<Bucket>& buckets, const Entry& entry) noexcept {
    auto& entries = buckets[index(entry.key, buckets.size())].entries;
    entries = {entry, entries[0], entries[1], entries[2]};
  }

  void grow() {
    std::vector<Bucket> larger(std::min(max_buckets, 4 * buckets_.size()));
    for (const Bucket& bucket : buckets_) {
      for (const Entry& entry : bucket.entries) {
        if (entry.key != 0) put(larger, entry);
      }
    }
    buckets_.swap(larger);
  }

  std::vector<Bucket> buckets_{min_buckets};
  std::size_t inserted_ = 0;
};

}  // namespace cardgolf::bots::golf
