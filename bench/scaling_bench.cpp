// Loading, saving and listing events, for a game of the usual length and for longer ones. The time
// and the memory for each move should stay level.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <cstdint>
#include <string>
#include <vector>

#include "../tests/library/api.hpp"

namespace {

using namespace api;

/// The players keep taking the discard, so the game lasts as long as it is asked to.
Game game_of(benchmark::State& run) {
  Game game = start(rules(R"({"game": "play_nine", "players": 4, "turn_limit": 0})"), 1);
  while (cardgolf_game_moves(game, nullptr, 0) < run.range()) apply(game, legal(game)[0]);
  return game;
}

std::size_t heap_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

/// Times `work()`, and weighs what it returns.
template <class Work>
void measure(benchmark::State& run, Work work) {
  for ([[maybe_unused]] auto round : run) benchmark::DoNotOptimize(work());
  run.SetItemsProcessed(run.iterations() * run.range());
  constexpr int copies = 16;  // More than the allocator's own caches can hide.
  std::vector<decltype(work())> kept;
  kept.reserve(copies);
  const std::size_t before = heap_in_use();
  while (kept.size() < copies) kept.push_back(work());
  run.counters["bytes_per_move"] =
      static_cast<double>(heap_in_use() - before) / static_cast<double>(copies * run.range());
}

void scaling_load(benchmark::State& run) {
  const std::string record = save(game_of(run));
  measure(run, [&] { return load(record); });
}

void scaling_save(benchmark::State& run) {
  const Game game = game_of(run);
  const int32_t size = cardgolf_game_save(game, nullptr, 0) + 1;
  measure(run, [&] {
    std::string record(size, ' ');
    check(cardgolf_game_save(game, record.data(), size));
    return record;
  });
}

/// A game makes its events when they are first asked for, so each round asks a new copy.
void scaling_events(benchmark::State& run) {
  const Game game = game_of(run);
  std::vector<cardgolf_event> events(cardgolf_game_event_count(clone(game)));
  measure(run, [&] {
    Game copy = clone(game);
    check(cardgolf_game_events(copy, 0, 0, events.data(), length(events)));
    return copy;
  });
}

// Nine holes for four players are about a thousand moves.
BENCHMARK(scaling_load)->RangeMultiplier(10)->Range(1000, 100'000);
BENCHMARK(scaling_save)->RangeMultiplier(10)->Range(1000, 100'000);
BENCHMARK(scaling_events)->RangeMultiplier(10)->Range(1000, 100'000);

}  // namespace
