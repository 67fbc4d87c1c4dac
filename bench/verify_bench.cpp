// The verifier on saved games of random moves, through the C ABI. Items are moves.
#include <benchmark/benchmark.h>

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "cardgolf.h"

namespace {

std::int32_t succeeded(std::int32_t result) {
  if (result < 0) throw std::runtime_error(cardgolf_status_name(result));
  return result;
}

struct Log {
  std::string text;
  std::int64_t moves = 0;
};

/// About a megabyte of records. Each Golf-Go record spells out its card set.
Log random_games(const char* options) {
  cardgolf_rules* rules = nullptr;
  cardgolf_game* game = nullptr;
  succeeded(cardgolf_rules_new(options, -1, &rules, nullptr, 0));
  succeeded(cardgolf_game_new(rules, 0, CARDGOLF_MANUAL_CHANCE, &game));
  Log log;
  for (std::uint64_t seed = 0; log.text.size() < 1 << 20; ++seed) {
    succeeded(cardgolf_game_reset(game, seed));
    succeeded(cardgolf_game_playout(game, CARDGOLF_UNTIL_GAME_END, seed));
    log.moves += succeeded(cardgolf_game_moves(game, nullptr, 0));
    const std::int32_t length = succeeded(cardgolf_game_save(game, nullptr, 0));
    std::string record(length, '\0');
    succeeded(cardgolf_game_save(game, record.data(), length + 1));
    log.text += record + '\n';
  }
  cardgolf_game_free(game);
  cardgolf_rules_free(rules);
  return log;
}

void verify(benchmark::State& run, const char* options) {
  const Log log = random_games(options);
  cardgolf_verifier* verifier = nullptr;
  succeeded(cardgolf_verifier_new(CARDGOLF_REQUIRE_COMPLETE, &verifier));
  std::array<char, 1 << 16> verdict{};
  for ([[maybe_unused]] auto _ : run) {
    succeeded(cardgolf_verifier_feed(verifier, log.text.c_str(), -1));
    while (succeeded(cardgolf_verifier_next(verifier, verdict.data(), verdict.size())) > 0) {
      if (std::string_view(verdict.data()).starts_with(R"({"ok":true)")) continue;
      throw std::runtime_error(verdict.data());
    }
  }
  cardgolf_verifier_free(verifier);
  run.SetItemsProcessed(run.iterations() * log.moves);
  run.SetBytesProcessed(run.iterations() * std::ssize(log.text));
}

BENCHMARK_CAPTURE(verify, play_nine, R"({"game": "play_nine", "players": 4})");
BENCHMARK_CAPTURE(verify, play_nine_short, R"({"game": "play_nine", "holes": 1})");
BENCHMARK_CAPTURE(verify, golf_go, R"({"game": "golf_go", "players": 4})");
BENCHMARK_CAPTURE(verify, golf_go_short, R"({"game": "golf_go", "holes": 1})");

}  // namespace
