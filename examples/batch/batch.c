/* Steps many games at once, as a training loop would. */
#include <stdio.h>

#include "cardgolf.h"

enum { games = 64, longest_row = 128 };

/* A model would look at the observation. This draws and flips, which ends a hole quickly. */
static int32_t choose(const uint8_t* mask) {
  int32_t move = 24; /* draw */
  while (!mask[move]) --move;
  return move;
}

int main(void) {
  static uint64_t seeds[games];
  static int16_t observations[games * longest_row];
  static uint8_t masks[games * CARDGOLF_MAX_MOVES];
  static uint8_t terminated[games];
  static int32_t moves[games];
  cardgolf_rules* rules = NULL;
  cardgolf_rules_info info = {.size = sizeof info};
  cardgolf_batch* batch = NULL;
  int finished = 0;

  for (int i = 0; i < games; ++i) seeds[i] = i;
  cardgolf_rules_new("{\"game\": \"play_nine\", \"players\": 4}", -1, &rules, NULL, 0);
  cardgolf_rules_describe(rules, &info);
  cardgolf_batch_new(rules, seeds, games, 0, 1, CARDGOLF_AUTO_RESET, &batch);

  cardgolf_batch_buffers buffers = {.size = sizeof buffers, .count = games};
  buffers.observations = observations;
  buffers.masks = masks;
  buffers.terminated = terminated;
  if (cardgolf_batch_observe(batch, &buffers) != CARDGOLF_OK) return 1;
  for (int step = 0; step < 1000; ++step) {
    for (int i = 0; i < games; ++i) moves[i] = choose(masks + (i * info.decision_count));
    if (cardgolf_batch_step(batch, moves, games, &buffers, NULL) != CARDGOLF_OK) return 1;
    for (int i = 0; i < games; ++i) finished += terminated[i];
  }

  printf("%d games finished\n", finished);
  cardgolf_batch_free(batch);
  cardgolf_rules_free(rules);
  return 0;
}
