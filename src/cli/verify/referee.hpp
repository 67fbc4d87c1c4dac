#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/library.hpp"
#include "json/node.hpp"

namespace cardgolf::cli {

/// The library's verifier.
class Referee {
 public:
  /// `flags` are of cardgolf_verifier_flag.
  explicit Referee(std::uint32_t flags)
      : verifier_(make<cardgolf_verifier>(cardgolf_verifier_new, flags)) {}

  void feed(std::string_view bytes);
  void finish();
  /// The next verdict, which is valid until the next call, or "" if none is ready.
  [[nodiscard]] std::string_view next();

  /// The verdict on a text that is one whole object.
  json::Value judge(std::string_view record);

  [[nodiscard]] std::string coverage() const {
    return text_of(cardgolf_verifier_coverage, verifier_.get());
  }

 private:
  Owned<cardgolf_verifier> verifier_;
  std::string buffer_;
};

/// A verdict's own fault, then those that were found behind it. A pass has none.
[[nodiscard]] std::vector<json::Node> faults_in(const json::Node& verdict);

/// The seats in a fault's `scored` whose claimed score is wrong.
[[nodiscard]] std::vector<json::Node> misscored_seats(const json::Node& fault);

}  // namespace cardgolf::cli
