/* A program built against release 1.0's header. Today's library must accept each of its structs
 * that starts with `size`, fill it to its last field, and leave alone the bytes after it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "1.0/cardgolf.h"

#define EXPECT(condition) expect(condition, #condition, __LINE__)

enum { room = 1 << 14, guard_byte = 0xa5 };

static void expect(int holds, const char* condition, int line) {
  if (holds) return;
  fprintf(stderr, "old_caller.c:%d: expected %s\n", line, condition);
  exit(EXIT_FAILURE);
}

/* A struct of `size` bytes that says so. All the rest, in it and after it, is guard bytes. */
static void* guarded(int32_t size) {
  void* bytes = malloc(room);
  memset(bytes, guard_byte, room);
  return memcpy(bytes, &size, sizeof size);
}

static void expect_intact_and_free(void* memory, int32_t size) {
  const unsigned char* bytes = memory;
  EXPECT(memcmp(bytes, &size, sizeof size) == 0);
  for (int32_t at = size; at < room; ++at) EXPECT(bytes[at] == guard_byte);
  free(memory);
}

static cardgolf_rules* rules_of(const char* json) {
  cardgolf_rules* rules = NULL;
  EXPECT(cardgolf_rules_new(json, -1, &rules, NULL, 0) == CARDGOLF_OK);
  return rules;
}

static cardgolf_game* game_of(const cardgolf_rules* rules) {
  cardgolf_game* game = NULL;
  EXPECT(cardgolf_game_new(rules, 1, 0, &game) == CARDGOLF_OK);
  return game;
}

static void describe_golf_go(const cardgolf_rules* rules) {
  cardgolf_rules_info* info = guarded(sizeof *info);
  EXPECT(cardgolf_rules_describe(rules, info) == CARDGOLF_OK);
  EXPECT(info->game == CARDGOLF_GAME_GOLF_GO && info->players == 3 && info->slots == 0);
  EXPECT(info->lie_order[7] == CARDGOLF_LIE_SHORT_PUTT);
  expect_intact_and_free(info, sizeof *info);
}

static void explain_grid(const cardgolf_rules* rules) {
  const int32_t cards[] = {4, 4, 7, 7, 4, 4, 7, 7};
  cardgolf_grid_score* score = guarded(sizeof *score);
  EXPECT(cardgolf_rules_explain_grid(rules, cards, 8, score, NULL, 0) == CARDGOLF_OK);
  EXPECT(score->score == -20 && score->bonus_scores[1] == -10);
  expect_intact_and_free(score, sizeof *score);
}

static void view_game(const cardgolf_game* game) {
  cardgolf_view* view = guarded(sizeof *view);
  EXPECT(cardgolf_game_view(game, 1, view) == CARDGOLF_OK);
  EXPECT(view->seat == 1 && view->hole == 0 && view->legal[63] == CARDGOLF_NONE);
  expect_intact_and_free(view, sizeof *view);
}

static void view_grid(const cardgolf_game* game) {
  cardgolf_grid_view* view = guarded(sizeof *view);
  EXPECT(cardgolf_game_grid_view(game, 0, view) == CARDGOLF_OK);
  EXPECT(view->grids[0][0] == CARDGOLF_HIDDEN && view->last_cut_short == CARDGOLF_NONE);
  expect_intact_and_free(view, sizeof *view);
}

static void view_golf_go(const cardgolf_game* game) {
  cardgolf_golf_go_view* view = guarded(sizeof *view);
  EXPECT(cardgolf_game_golf_go_view(game, 0, view) == CARDGOLF_OK);
  EXPECT(view->order_count == 3 && view->last_landings[3][8] == CARDGOLF_NONE);
  expect_intact_and_free(view, sizeof *view);
}

/* The library only reads this struct. If it took guard bytes for a pointer, it would crash. */
static void step_batch(const cardgolf_rules* rules) {
  const uint64_t seed = 7;
  const int32_t move = cardgolf_rules_parse_move(rules, "flip a1", -1);
  uint64_t shown = 0;
  cardgolf_batch* batch = NULL;
  cardgolf_batch_buffers* buffers = guarded(sizeof *buffers);
  *buffers = (cardgolf_batch_buffers){.size = sizeof *buffers, .count = 1, .seeds = &shown};
  EXPECT(cardgolf_batch_new(rules, &seed, 1, 0, 1, 0, &batch) == CARDGOLF_OK);
  EXPECT(cardgolf_batch_observe(batch, buffers) == CARDGOLF_OK && shown == seed);
  shown = 0;
  EXPECT(cardgolf_batch_step(batch, &move, 1, buffers, NULL) == CARDGOLF_OK && shown == seed);
  expect_intact_and_free(buffers, sizeof *buffers);
  cardgolf_batch_free(batch);
}

int main(void) {
  cardgolf_rules* play_nine = rules_of("{\"game\": \"play_nine\"}");
  cardgolf_rules* golf_go = rules_of("{\"game\": \"golf_go\", \"players\": 3}");
  cardgolf_game* grid_game = game_of(play_nine);
  cardgolf_game* golf_go_game = game_of(golf_go);

  describe_golf_go(golf_go);
  explain_grid(play_nine);
  view_game(grid_game);
  view_game(golf_go_game);
  view_grid(grid_game);
  view_golf_go(golf_go_game);
  step_batch(play_nine);

  cardgolf_game_free(golf_go_game);
  cardgolf_game_free(grid_game);
  cardgolf_rules_free(golf_go);
  cardgolf_rules_free(play_nine);
  return EXIT_SUCCESS;
}
