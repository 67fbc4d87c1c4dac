// The verifier on saved games of random moves, through the C ABI. Items are moves.
#include <benchmark/benchmark.h>

#include <array>
#include <cstdint>
#include <random>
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

std::string referee_view(const cardgolf_game* game) {
  std::array<char, 1 << 13> view{};
  succeeded(cardgolf_game_view_json(game, CARDGOLF_REFEREE, view.data(), view.size()));
  return view.data();
}

/// The text of the value at `key`, up to `end`.
std::string value_in(const std::string& view, const std::string& key, const char* end = ",\"") {
  const std::size_t start = view.find('"' + key + "\":") + key.size() + 3;
  return view.substr(start, view.find(end, start) - start);
}

/// Plays a random decision, and gives it with the claims that examples/js-engine makes.
std::string claimed_move(const cardgolf_rules* rules, cardgolf_game* game, std::mt19937& random) {
  std::array<std::int32_t, CARDGOLF_MAX_MOVES> legal{};
  const std::int32_t count = succeeded(cardgolf_game_legal_moves(game, legal.data(), legal.size()));
  const std::int32_t move = legal[random() % count];
  std::array<char, 32> words{};
  succeeded(cardgolf_rules_move_text(rules, move, words.data(), words.size()));
  const std::string before = referee_view(game);
  succeeded(cardgolf_game_apply(game, move));
  const std::string after = referee_view(game);
  std::string entry = R"({"move":")" + std::string(words.data()) + R"(","seat":)" +
                      value_in(before, "to_move") + R"(,"legal":)" +
                      value_in(before, "legal", "]") + R"(],"after":{)";
  for (const std::string key : {"grids", "top", "drawn", "stock_size", "dealer"}) {
    entry.append('"' + key).append("\":").append(value_in(after, key)) += ',';
  }
  entry.back() = '}';
  return entry + '}';
}

/// About a megabyte of seeded records with claims on every decision.
Log claimed_games(const char* options) {
  cardgolf_rules* rules = nullptr;
  cardgolf_game* game = nullptr;
  succeeded(cardgolf_rules_new(options, -1, &rules, nullptr, 0));
  succeeded(cardgolf_game_new(rules, 0, 0, &game));
  Log log;
  for (std::uint32_t seed = 0; log.text.size() < 1 << 20; ++seed) {
    succeeded(cardgolf_game_reset(game, seed));
    std::mt19937 random(seed);
    log.text.append(R"({"format":1,"rules":)").append(options);
    log.text.append(R"(,"seed":")").append(std::to_string(seed)).append(R"(","moves":[)");
    for (; cardgolf_game_to_move(game) != CARDGOLF_OVER; ++log.moves) {
      log.text += claimed_move(rules, game, random) + ',';
    }
    log.text.back() = ']';
    log.text += "}\n";
  }
  cardgolf_game_free(game);
  cardgolf_rules_free(rules);
  return log;
}

void verify(benchmark::State& run, const char* options,
            Log (*write_log)(const char*) = random_games) {
  const Log log = write_log(options);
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
BENCHMARK_CAPTURE(verify, play_nine_claims, R"({"game": "play_nine", "players": 4, "holes": 2})",
                  claimed_games);
BENCHMARK_CAPTURE(verify, golf_go, R"({"game": "golf_go", "players": 4})");
BENCHMARK_CAPTURE(verify, golf_go_short, R"({"game": "golf_go", "holes": 1})");

}  // namespace
