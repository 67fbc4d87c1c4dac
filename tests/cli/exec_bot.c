/* An exec: bot that needs no shell or interpreter, for testing the arena on every system.
 *
 *   exec_bot              plays the first legal move, and at the end makes the file "ended"
 *   exec_bot say TEXT     answers every view with TEXT
 *   exec_bot exit STATUS  exits at once
 *   exec_bot flood        once asked, writes for ever, with no line end
 *   exec_bot hang         never answers, and makes the file "alive" again whenever it is gone
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void touch(const char* name) {
  FILE* file = fopen(name, "a");
  if (file != NULL) fclose(file);
}

static void play(const char* answer) {
  static const char key[] = "\"legal\":[\"";
  static char view[1 << 16];
  while (fgets(view, sizeof(view), stdin) != NULL) {
    const char* move = answer != NULL ? answer : strstr(view, key) + strlen(key);
    printf("%.*s\n", (int)strcspn(move, "\""), move);
    fflush(stdout);
  }
  touch("ended");
}

int main(int argc, char** argv) {
  const char* mode = argc > 1 ? argv[1] : "";
  const char* argument = argc > 2 ? argv[2] : "";
  const time_t give_up = time(NULL) + 30;
  if (strcmp(mode, "exit") == 0) return (int)strtol(argument, NULL, 10);
  if (strcmp(mode, "flood") == 0) getchar();
  while (strcmp(mode, "flood") == 0 && time(NULL) < give_up) putchar('x');
  while (strcmp(mode, "hang") == 0 && time(NULL) < give_up) touch("alive");
  play(strcmp(mode, "say") == 0 ? argument : NULL);
  return 0;
}
