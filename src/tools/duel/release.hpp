#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "cardgolf.h"
#include "cardgolf/types.hpp"

namespace cardgolf::duel {

/// The expert of another libcardgolf. It follows the game in a copy of its own, which a seed deals
/// alike in every release. A failure throws.
class Release {
 public:
  Release(const std::string& path, const std::string& rules);

  void start(std::uint64_t game_seed, std::uint64_t bot_seed);
  void apply(Move move);
  [[nodiscard]] Move choose();

 private:
  template <class Function>
  [[nodiscard]] Function* find(const char* name) const;

  std::shared_ptr<void> library_;
  std::shared_ptr<cardgolf_game> game_;
  std::shared_ptr<cardgolf_bot> bot_;
};

}  // namespace cardgolf::duel
