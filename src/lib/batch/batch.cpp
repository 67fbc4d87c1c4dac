#include "batch/batch.hpp"

#include <algorithm>
#include <cstring>

#include "views/observation.hpp"

namespace cardgolf {
namespace {

using detail::Access;

template <class Value>
void clear_rows(Value* rows, std::size_t length, int first, int end) noexcept {
  if (rows != nullptr) std::fill(rows + (first * length), rows + (end * length), Value{});
}

/// A byte for each of `count` bits, where `count` is 8 or more.
void write_mask(std::uint32_t bits, int count, std::uint8_t* mask) noexcept {
  const auto write_eight = [&](int first) {
    const auto bytes =
        detail::bytes_of(detail::bits_to_bytes(static_cast<std::uint8_t>(bits >> first)));
    std::memcpy(mask + first, bytes.data(), bytes.size());
  };
  for (int first = 0; first + 8 < count; first += 8) write_eight(first);
  write_eight(count - 8);
}

template <GameState State>
std::uint32_t legal_bits(const typename State::Rules& rules, const State& state) noexcept {
  return static_cast<std::uint32_t>(legal_decisions(rules, Access::table(state)).bits());
}

}  // namespace

template <GameState State>
Batch<State>::Batch(const Rules& rules, std::span<const std::uint64_t> seeds, BatchOptions options)
    : rules_(rules),
      options_(options),
      observation_size_(observation_size(rules)),
      entries_(seeds.size(), Entry{{State(rules), typename State::Dealer(0)}, 0, 0, Seat{0}}),
      legal_(seeds.size()),
      workers_(std::min(options.threads, size())) {
  reset(seeds.data());
}

template <GameState State>
void Batch<State>::reset(const std::uint64_t* seeds) noexcept {
  workers_.share(size(), [&](int first, int end) {
    for (int index = first; index < end; ++index) start(index, seeds[index]);
  });
}

template <GameState State>
void Batch<State>::observe(const BatchBuffers& buffers) noexcept {
  workers_.share(size(), [&](int first, int end) {
    clear(first, end, buffers);
    for (int index = first; index < end; ++index) report(index, buffers);
  });
}

template <GameState State>
std::optional<int> Batch<State>::first_refused(const std::int32_t* moves) const noexcept {
  for (int index = 0; index < size(); ++index) {
    const Set<int, std::uint32_t> legal(legal_[index]);
    if (!legal.contains(moves[index]) && !legal.empty()) return index;
  }
  return std::nullopt;
}

template <GameState State>
void Batch<State>::step(const std::int32_t* moves, const BatchBuffers& buffers) noexcept {
  workers_.share(size(), [&](int first, int end) {
    const BatchBuffers own = buffers;  // A copy that no store through its pointers can change.
    clear(first, end, own);
    // Reading a game just after its move would wait for the move's stores, so a few go together.
    constexpr int group = 16;
    for (int from = first; from < end; from += group) {
      const int to = std::min(from + group, end);
      for (int index = from; index < to; ++index) {
        if (legal_[index] != 0) play(index, static_cast<Move>(moves[index]), own);
      }
      for (int index = from; index < to; ++index) report(index, own);
    }
  });
}

template <GameState State>
void Batch<State>::start(int index, std::uint64_t seed) noexcept {
  Entry& entry = entries_[index];
  entry = {{State(rules_), typename State::Dealer(seed)}, seed, 0, Seat{0}};
  detail::deal(rules_, entry.game.state, entry.game.dealer);
  legal_[index] = legal_bits(rules_, entry.game.state);
}

/// Most steps leave these at 0, so they are cleared in bulk and set where something happens.
template <GameState State>
void Batch<State>::clear(int first, int end, const BatchBuffers& buffers) const noexcept {
  clear_rows(buffers.rewards, rules_.players(), first, end);
  clear_rows(buffers.wins, rules_.players(), first, end);
  clear_rows(buffers.terminated, 1, first, end);
  clear_rows(buffers.truncated, 1, first, end);
}

template <GameState State>
void Batch<State>::play(int index, Move move, const BatchBuffers& buffers) noexcept {
  Entry& entry = entries_[index];
  State& state = entry.game.state;
  const int hole = state.holes_scored();
  entry.last_mover = Access::table(state).seat;
  detail::decide_and_deal(rules_, state, entry.game.dealer, move);
  legal_[index] = legal_bits(rules_, state);
  if (state.holes_scored() > hole && buffers.rewards != nullptr) {
    float* reward = buffers.rewards + (static_cast<std::size_t>(index) * rules_.players());
    for (const Seat seat : rules_.seats())
      *reward++ = static_cast<float>(-state.hole_score(hole, seat));
  }
  if (state.is_over() || (options_.max_steps != 0 && ++entry.steps == options_.max_steps)) {
    end_game(index, buffers);
  }
}

template <GameState State>
void Batch<State>::end_game(int index, const BatchBuffers& buffers) noexcept {
  const Entry& entry = entries_[index];
  const State& state = entry.game.state;
  if (buffers.wins != nullptr) {
    float* const shares = buffers.wins + (static_cast<std::size_t>(index) * rules_.players());
    const SeatSet winners = state.winners(rules_);
    for (const Seat seat : winners) shares[to_int(seat)] = 1 / static_cast<float>(winners.size());
  }
  if (buffers.final_observations != nullptr) {
    cardgolf::observe(Knowledge(rules_, state, entry.last_mover),
                      buffers.final_observations + (index * observation_size_));
  }
  report_end(index, buffers);
  if (options_.auto_reset) {
    start(index, detail::stream(entry.seed, detail::Stream::next_game).next());
  } else {
    legal_[index] = 0;
  }
}

template <GameState State>
void Batch<State>::report_end(int index, const BatchBuffers& buffers) const noexcept {
  std::uint8_t* const flags = game(index).state.is_over() ? buffers.terminated : buffers.truncated;
  if (flags != nullptr) flags[index] = 1;
}

/// A game that has ended shows what its last mover saw.
template <GameState State>
void Batch<State>::report(int index, const BatchBuffers& buffers) const noexcept {
  const Entry& entry = entries_[index];
  const State& state = entry.game.state;
  const std::uint32_t legal = legal_[index];
  if (legal == 0) report_end(index, buffers);
  const Seat seat = legal == 0 ? entry.last_mover : Access::table(state).seat;
  if (buffers.observations != nullptr) {
    cardgolf::observe(Knowledge(rules_, state, seat),
                      buffers.observations + (index * observation_size_));
  }
  if (buffers.masks != nullptr) {
    const int count = rules_.decision_count();
    write_mask(legal, count, buffers.masks + (static_cast<std::size_t>(index) * count));
  }
  if (buffers.seats != nullptr) buffers.seats[index] = to_int(legal == 0 ? Seat::over : seat);
  if (buffers.seeds != nullptr) buffers.seeds[index] = entry.seed;
}

template class Batch<grid::State>;
template class Batch<golf_go::State>;

}  // namespace cardgolf
