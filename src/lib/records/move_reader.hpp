#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "text/move_text.hpp"

namespace cardgolf {

/// text::parse_move() with a memory, since a record says the same few things over and over.
/// The texts must outlive the reader, and the rules must stay the same.
class MoveReader {
 public:
  template <class Rules>
  [[nodiscard]] std::optional<Move> read(const Rules& rules, std::string_view words) {
    std::size_t hash = 0;
    for (const char c : words) hash = (hash * 31) + static_cast<unsigned char>(c);
    Known& known = known_[hash % known_.size()];
    if (known.words != words) known = {words, text::parse_move(rules, words)};
    return known.move;
  }

 private:
  struct Known {
    std::string_view words;
    std::optional<Move> move;
  };

  std::array<Known, 127> known_{};
};

}  // namespace cardgolf
