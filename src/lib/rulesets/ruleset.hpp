#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <type_traits>
#include <variant>

#include "cardgolf/core.hpp"
#include "json/node.hpp"

namespace cardgolf {

enum class GameKind : std::uint8_t { play_nine, six_card_golf, golf_go };

/// The rules of any game, as they were read from JSON.
struct Ruleset {
  GameKind game;
  std::variant<grid::Rules, golf_go::Rules> rules;
  std::string json;  ///< With every option spelled out.

  [[nodiscard]] int players() const {
    return std::visit([](const auto& any) { return any.players(); }, rules);
  }
};

using SharedRules = std::shared_ptr<const Ruleset>;

/// The name of a card set is no part of the rules.
[[nodiscard]] inline bool same_rules(const Ruleset& left, const Ruleset& right) {
  return &left == &right || left.rules == right.rules;
}

/// The state that goes with grid::Rules or golf_go::Rules.
template <class Rules>
using StateFor = std::conditional_t<std::is_same_v<std::remove_cvref_t<Rules>, grid::Rules>,
                                    grid::State, golf_go::State>;

[[nodiscard]] SharedRules read_rules(const json::Node& options);

}  // namespace cardgolf
