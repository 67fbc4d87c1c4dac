#pragma once

#include <cstdint>
#include <vector>

#include "cardgolf/random.hpp"
#include "support.hpp"

namespace api {

/// All the arrays that a batch fills. They start as nonsense, to show what it leaves unwritten.
struct BatchRows {
  BatchRows(const cardgolf_rules_info& sizes, int count)
      : observations(count * sizes.observation_size, 99),
        masks(count * sizes.decision_count, 99),
        seats(count, 99),
        rewards(count * sizes.players, 99),
        wins(rewards),
        terminated(count, 99),
        truncated(terminated),
        final_observations(observations),
        seeds(count, 99) {}

  cardgolf_batch_buffers buffers() {
    return {sizeof(cardgolf_batch_buffers),
            length(seats),
            observations.data(),
            masks.data(),
            seats.data(),
            rewards.data(),
            wins.data(),
            terminated.data(),
            truncated.data(),
            final_observations.data(),
            seeds.data()};
  }

  void observe(cardgolf_batch* batch) {
    const cardgolf_batch_buffers all = buffers();
    check(cardgolf_batch_observe(batch, &all));
  }

  int32_t step(cardgolf_batch* batch, const Ids& moves, int32_t* bad_index = nullptr) {
    const cardgolf_batch_buffers all = buffers();
    return cardgolf_batch_step(batch, moves.data(), length(moves), &all, bad_index);
  }

  /// A legal move for each game, and one that no game has where the mask is empty.
  void choose(cardgolf::Random& random, Ids& moves) const {
    const int width = length(masks) / length(seats);
    for (int index = 0; index < length(seats); ++index) {
      moves[index] = -7;
      for (int move = 0, found = 0; move < width; ++move) {
        if (masks[(index * width) + move] == 1 && random.below(++found) == 0) moves[index] = move;
      }
    }
  }

  bool operator==(const BatchRows&) const = default;

  std::vector<int16_t> observations;
  std::vector<uint8_t> masks;
  Ids seats;
  std::vector<float> rewards;
  std::vector<float> wins;
  std::vector<uint8_t> terminated;
  std::vector<uint8_t> truncated;
  std::vector<int16_t> final_observations;
  std::vector<uint64_t> seeds;
};

/// Its seeds count from 0.
inline Batch batch(const cardgolf_rules* rules, int count, uint32_t flags = 0, int max_steps = 0,
                   int threads = 1) {
  std::vector<uint64_t> seeds(count);
  for (int n = 0; n < count; ++n) seeds[n] = n;
  return Batch(get<cardgolf_batch*>(cardgolf_batch_new, rules, seeds.data(), count, max_steps,
                                    threads, flags));
}

}  // namespace api
