#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "batch/workers.hpp"
#include "cardgolf/core.hpp"

namespace cardgolf {

/// The caller's arrays; cardgolf_batch_buffers says what each holds. Any may be null.
struct BatchBuffers {
  std::int16_t* observations;
  std::uint8_t* masks;
  std::int32_t* seats;
  float* rewards;
  float* wins;
  std::uint8_t* terminated;
  std::uint8_t* truncated;
  std::int16_t* final_observations;
  std::uint64_t* seeds;
};

struct BatchOptions {
  int max_steps;
  int threads;
  bool auto_reset;
};

/// Many games that step together. Only making one allocates. The rules outlive it.
template <GameState State>
class Batch {
 public:
  using Rules = typename State::Rules;

  struct Seeded {
    State state;
    typename State::Dealer dealer;
  };

  Batch(const Rules& rules, std::span<const std::uint64_t> seeds, BatchOptions options);

  [[nodiscard]] int size() const noexcept { return static_cast<int>(entries_.size()); }
  [[nodiscard]] const Seeded& game(int index) const noexcept { return entries_[index].game; }

  /// Takes size() seeds.
  void reset(const std::uint64_t* seeds) noexcept;
  void observe(const BatchBuffers& buffers) noexcept;

  /// The first of size() moves that its game would refuse.
  [[nodiscard]] std::optional<int> first_refused(const std::int32_t* moves) const noexcept;
  /// No move may be one that is refused.
  void step(const std::int32_t* moves, const BatchBuffers& buffers) noexcept;

 private:
  struct Entry {
    Seeded game;
    std::uint64_t seed;
    int steps;
    Seat last_mover;
  };

  void start(int index, std::uint64_t seed) noexcept;
  void clear(int first, int end, const BatchBuffers& buffers) const noexcept;
  void play(int index, Move move, const BatchBuffers& buffers) noexcept;
  void end_game(int index, const BatchBuffers& buffers) noexcept;
  void report_end(int index, const BatchBuffers& buffers) const noexcept;
  void report(int index, const BatchBuffers& buffers) const noexcept;

  const Rules& rules_;
  BatchOptions options_;
  std::size_t observation_size_;
  std::vector<Entry> entries_;
  /// Each game's legal moves, none once it has ended. Apart, so that checking touches no game.
  std::vector<std::uint32_t> legal_;
  Workers workers_;
};

}  // namespace cardgolf
