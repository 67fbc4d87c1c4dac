/* Plays a batch against a built-in bot, after a small search in one game. */
#include <stdio.h>
#include <stdlib.h>

#include "cardgolf.h"

enum { games = 64, players = 2 };

static int32_t check(int32_t result) {
  if (result >= 0) return result;
  fprintf(stderr, "%s\n", cardgolf_status_name(result));
  exit(1);
}

/* The mover's mean total at the end of this hole, if it plays `move` and `bot` plays on. */
static double value_of(int32_t move, const cardgolf_game* game, cardgolf_game* guess,
                       cardgolf_bot* bot) {
  const int32_t seat = cardgolf_game_to_move(game);
  cardgolf_view view = {.size = sizeof view};
  double sum = 0;
  for (uint64_t seed = 0; seed < 100; ++seed) {
    check(cardgolf_game_sample(guess, game, seat, seed));
    check(cardgolf_game_apply(guess, move));
    check(cardgolf_bot_playout(bot, guess, CARDGOLF_UNTIL_HOLE_END));
    check(cardgolf_game_view(guess, seat, &view));
    sum += view.totals[seat];
  }
  return sum / 100;
}

static void search(const cardgolf_rules* rules, cardgolf_bot* bot) {
  cardgolf_game* game = NULL;
  cardgolf_game* guess = NULL;
  check(cardgolf_game_new(rules, 7, 0, &game));
  check(cardgolf_game_new(rules, 0, CARDGOLF_NO_HISTORY, &guess));
  const int32_t move = check(cardgolf_rules_parse_move(rules, "flip a1", -1));
  printf("flip a1 leads to %.1f strokes\n", value_of(move, game, guess, bot));
  cardgolf_game_free(guess);
  cardgolf_game_free(game);
}

static float wins_against(const cardgolf_rules* rules, const cardgolf_bot* opponent,
                          const cardgolf_bot* model) {
  uint64_t seeds[games];
  int32_t moves[games];
  int32_t seats[games];
  float wins[games][players];
  uint8_t terminated[games];
  float won = 0;
  for (int i = 0; i < games; ++i) seeds[i] = i;

  cardgolf_batch* batch = NULL;
  check(cardgolf_batch_new(rules, seeds, games, 0, 1, CARDGOLF_ROTATE_SEATS, &batch));
  check(cardgolf_batch_set_opponent(batch, 1, opponent));
  const cardgolf_batch_buffers buffers = {
      .size = sizeof buffers, .count = games, .wins = &wins[0][0], .terminated = terminated};
  for (int playing = games; playing > 0;) {
    check(cardgolf_batch_choose(batch, model, moves, games)); /* Your model goes here. */
    check(cardgolf_batch_step(batch, moves, games, &buffers, NULL));
    check(cardgolf_batch_last_seats(batch, seats, games));
    playing = 0;
    for (int i = 0; i < games; ++i) {
      won += wins[i][seats[i]];
      playing += !terminated[i];
    }
  }
  cardgolf_batch_free(batch);
  return won;
}

int main(void) {
  cardgolf_rules* rules = NULL;
  cardgolf_bot* easy = NULL;
  cardgolf_bot* medium = NULL;
  check(cardgolf_rules_new("{\"game\": \"play_nine\", \"players\": 2}", -1, &rules, NULL, 0));
  check(cardgolf_bot_new(rules, CARDGOLF_LEVEL_EASY, 0, &easy));
  check(cardgolf_bot_new(rules, CARDGOLF_LEVEL_MEDIUM, 0, &medium));
  search(rules, medium);
  printf("medium won %.0f of %d games\n", wins_against(rules, easy, medium), games);
  cardgolf_bot_free(medium);
  cardgolf_bot_free(easy);
  cardgolf_rules_free(rules);
  return 0;
}
