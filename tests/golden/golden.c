/* Plays the golden games and compares their records. Usage: golden games.tsv records.jsonl */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cardgolf.h"

enum { longest_line = 1 << 16 };

static int play(char* line, char* record) {
  char* rest = NULL;
  const uint64_t seed = strtoull(line, &rest, 10);
  long stall = strtol(rest, &rest, 10);
  cardgolf_rules* rules = NULL;
  cardgolf_game* game = NULL;
  int32_t moves[CARDGOLF_MAX_MOVES];
  int32_t count = 0;
  int32_t x = 1;

  cardgolf_rules_new(rest, -1, &rules, NULL, 0);
  cardgolf_game_new(rules, seed, 0, &game);
  while ((count = cardgolf_game_legal_moves(game, moves, CARDGOLF_MAX_MOVES)) > 0) {
    x = ((75 * x) + 74) % 65537;
    if (cardgolf_game_apply(game, moves[stall-- > 0 ? count - 1 : x % count]) != CARDGOLF_OK) break;
  }
  count = cardgolf_game_save(game, record, longest_line);
  cardgolf_game_free(game);
  cardgolf_rules_free(rules);
  return count > 0 && count < longest_line;
}

int main(int argc, char** argv) {
  static char line[longest_line];
  static char played[longest_line];
  static char expected[longest_line];
  FILE* games = argc == 3 ? fopen(argv[1], "r") : NULL;
  FILE* records = argc == 3 ? fopen(argv[2], "r") : NULL;
  cardgolf_rules* refused = NULL;
  int count = 0;

  if (!games || !records) return 2;
  while (fgets(line, longest_line, games) && fgets(expected, longest_line, records)) {
    ++count;
    expected[strcspn(expected, "\r\n")] = '\0';
    if (play(line, played) && strcmp(played, expected) == 0) continue;
    printf("golden game %d differs\n", count);
    return 1;
  }
  /* Errors are exceptions inside the library, and each platform unwinds in its own way. */
  if (cardgolf_rules_new("{", -1, &refused, NULL, 0) != CARDGOLF_BAD_INPUT) return 1;
  printf("%d golden games are identical\n", count);
  return count == 0;
}
