#pragma once

#include <stdexcept>
#include <string>

#include "base/status.hpp"
#include "cardgolf/types.hpp"

namespace cardgolf {

[[nodiscard]] constexpr Status to_status(Refusal refusal) noexcept {
  return static_cast<Status>(refusal);
}

/// How the services report a failure that needs a sentence. The C ABI catches it.
class Error : public std::runtime_error {
 public:
  Error(Status status, const std::string& message) : runtime_error(message), status_(status) {}
  [[nodiscard]] Status status() const noexcept { return status_; }

 private:
  Status status_;
};

}  // namespace cardgolf
