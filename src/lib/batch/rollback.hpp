#pragma once

#include <cstddef>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

namespace cardgolf {

/// Puts memory back as it was, unless the work that changes it is committed.
class Rollback {
 public:
  Rollback() = default;
  Rollback(const Rollback&) = delete;
  Rollback& operator=(const Rollback&) = delete;
  ~Rollback() {
    for (const Copy& copy : copies_) std::memcpy(copy.place, copy.bytes.data(), copy.bytes.size());
  }

  /// `values` may be null.
  template <class Value>
  void keep(Value* values, std::size_t count) {
    static_assert(std::is_trivially_copyable_v<Value>);
    if (values == nullptr) return;
    const auto bytes = std::as_bytes(std::span(values, count));
    copies_.push_back({values, {bytes.begin(), bytes.end()}});
  }

  void commit() noexcept { copies_.clear(); }

 private:
  struct Copy {
    void* place;
    std::vector<std::byte> bytes;
  };

  std::vector<Copy> copies_;
};

}  // namespace cardgolf
