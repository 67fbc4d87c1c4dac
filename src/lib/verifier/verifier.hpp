#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "json/splitter.hpp"
#include "text/names.hpp"
#include "verifier/verdict.hpp"

namespace cardgolf::verifier {

/// Gives a verdict for each record of one stream after another. A call that throws has no effect.
class Verifier {
 public:
  explicit Verifier(Settings settings) noexcept : settings_(settings) {}

  void feed(std::string_view bytes);
  void finish() noexcept;

  /// The next verdict, or "" if none is ready.
  [[nodiscard]] std::string_view front();
  /// Takes the verdict that front() gave.
  void pop() noexcept;

  [[nodiscard]] Settings settings() const noexcept { return settings_; }
  /// Of the verdicts taken so far.
  [[nodiscard]] std::string coverage_json() const;

 private:
  struct Coverage {
    std::int64_t records = 0;
    std::array<std::int64_t, situation_names.size()> reached{};
    Situations expected;
  };

  void remember(std::string_view text, const SharedRules& rules);
  [[nodiscard]] Verdict examine(const json::Piece& piece);
  [[nodiscard]] Verdict examine_readable(const json::Piece& piece);

  Settings settings_;
  std::list<json::Splitter> streams_;
  std::optional<Verdict> ready_;
  /// By their text. Reading a card set takes far longer than playing a game with it.
  std::map<std::string, SharedRules, std::less<>> known_rules_;
  std::string_view last_rules_;  ///< Empty, or a key of `known_rules_`.
  std::array<Coverage, text::games.size()> coverage_{};
};

}  // namespace cardgolf::verifier
