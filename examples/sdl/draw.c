/* Everything that is drawn, from rectangles alone. */
#include "table.h"

enum { CARD_WIDTH = 70, CARD_HEIGHT = 90, GAP = 10, LEFT = 40, PILES = 410, SHEET = 540 };

static const SDL_Color felt = {24, 94, 60, 255};
static const SDL_Color shade = {16, 68, 43, 255};
static const SDL_Color paper = {250, 247, 236, 255};
static const SDL_Color ink = {34, 40, 36, 255};
static const SDL_Color red = {186, 48, 40, 255};
static const SDL_Color blue = {44, 78, 134, 255};
static const SDL_Color gold = {255, 205, 70, 255};

/* Five dots by seven: a byte for each row, the top one first. */
static const char glyph_names[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-.,:!'";
static const uint64_t glyphs[] = {
    0x0E11111111110E, 0x040C040404040E, 0x0E11010204081F, 0x1E01010E01011E, 0x1212121F020202,
    0x1F101E0101110E, 0x0E10101E11110E, 0x1F010204040404, 0x0E11110E11110E, 0x0E11110F01010E,
    0x0E11111F111111, 0x1E11111E11111E, 0x0F10101010100F, 0x1E11111111111E, 0x1F10101E10101F,
    0x1F10101E101010, 0x0F10101311110F, 0x1111111F111111, 0x0E04040404040E, 0x0101010101110E,
    0x11121418141211, 0x1010101010101F, 0x111B1511111111, 0x11191513111111, 0x0E11111111110E,
    0x1E11111E101010, 0x0E11111115120D, 0x1E11111E121111, 0x0F10100E01011E, 0x1F040404040404,
    0x1111111111110E, 0x111111110A0A04, 0x11111111151B11, 0x11110A040A1111, 0x11110A04040404,
    0x1F01020408101F, 0x0000000E000000, 0x00000000000004, 0x00000000000408, 0x00000400000400,
    0x04040404040004, 0x04040000000000};

static void fill(SDL_Renderer* renderer, SDL_Rect rect, SDL_Color colour) {
  SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderFillRect(renderer, &rect);
}

/* A box with its corners clipped, grown by `margin` on every side. */
static void box(SDL_Renderer* renderer, SDL_Rect rect, int margin, SDL_Color colour) {
  for (int step = 0; step <= 4; step += 2) {
    const int x = margin - step;
    const int y = margin - 4 + step;
    fill(renderer, (SDL_Rect){rect.x - x, rect.y - y, rect.w + (2 * x), rect.h + (2 * y)}, colour);
  }
}

/* `size` is the side of a dot. Text that reaches the edge of the window goes on below. */
static void text(SDL_Renderer* renderer, int left, int y, int size, SDL_Color colour,
                 const char* words) {
  for (int x = left; *words != '\0'; ++words, x += 6 * size) {
    if (*words == ' ' && x > WIDTH - 120 && left == LEFT) {
      x = left - (6 * size);
      y += 10 * size;
    }
    const char* const name = SDL_strchr(glyph_names, SDL_toupper(*words));
    for (int dot = 0; name != NULL && dot < 35; ++dot) {
      const int row = dot / 5;
      const int column = dot % 5;
      if ((glyphs[name - glyph_names] >> ((8 * (6 - row)) + 4 - column)) & 1) {
        fill(renderer, (SDL_Rect){x + (column * size), y + (row * size), size, size}, colour);
      }
    }
  }
}

static void centred(SDL_Renderer* renderer, int x, int y, int size, SDL_Color colour,
                    const char* words) {
  text(renderer, x - (((6 * (int)SDL_strlen(words)) - 1) * size / 2), y, size, colour, words);
}

static void number(SDL_Renderer* renderer, int x, int y, int size, SDL_Color colour, int value) {
  char digits[16];
  centred(renderer, x, y, size, colour, SDL_itoa(value, digits, 10));
}

static void card(SDL_Renderer* renderer, SDL_Rect rect, int32_t value) {
  box(renderer, rect, 0, value == CARDGOLF_NONE ? shade : paper);
  const int middle = rect.x + (rect.w / 2);
  if (value == CARDGOLF_HIDDEN) { /* The back shows a flag. */
    box(renderer, rect, -4, blue);
    fill(renderer, (SDL_Rect){middle - 9, rect.y + 25, 3, 40}, paper);
    fill(renderer, (SDL_Rect){middle - 6, rect.y + 25, 18, 13}, gold);
  } else if (value != CARDGOLF_NONE) {
    const SDL_Color warning = value >= 9 ? red : ink;
    number(renderer, middle, rect.y + 28, 5, value <= 3 ? felt : warning, value);
  }
}

static SDL_Rect rect_of(int32_t zone, int32_t seat, int32_t slot) {
  if (zone == CARDGOLF_ZONE_GRID) {
    return (SDL_Rect){LEFT + ((slot % COLUMNS) * (CARD_WIDTH + GAP)),
                      (seat == YOU ? 315 : 45) + ((slot / COLUMNS) * (CARD_HEIGHT + GAP)),
                      CARD_WIDTH, CARD_HEIGHT};
  }
  /* The stock, the discards and the hand, from the top down. */
  return (SDL_Rect){PILES, 70 + (zone * 130), CARD_WIDTH, CARD_HEIGHT};
}

SDL_Rect target_rect(int target) {
  if (target == STOCK) return rect_of(CARDGOLF_ZONE_STOCK, YOU, 0);
  if (target == DISCARDS) return rect_of(CARDGOLF_ZONE_DISCARDS, YOU, 0);
  if (target == SKIP) return (SDL_Rect){PILES, 469, CARD_WIDTH, 36};
  return rect_of(CARDGOLF_ZONE_GRID, YOU, target);
}

static void draw_seat(const Table* table, int seat) {
  const Scene* const scene = &table->scene;
  const char* const who = seat == YOU ? "You" : "Bot";
  char label[64];
  if (!table->paused) {
    SDL_snprintf(label, sizeof label, "%s: %d showing%s", who, table->grid_view.showing[seat],
                 table->grid_view.out == seat ? ", out!" : "");
  } else if (scene->bonuses[seat] != 0) {
    SDL_snprintf(label, sizeof label, "%s: %d, with bonus %d", who, scene->scores[seat],
                 scene->bonuses[seat]);
  } else {
    SDL_snprintf(label, sizeof label, "%s: %d", who, scene->scores[seat]);
  }
  text(table->renderer, LEFT, rect_of(CARDGOLF_ZONE_GRID, seat, 0).y - 24, 2, paper, label);
  for (int slot = 0; slot < SLOTS; ++slot) {
    const SDL_Rect rect = rect_of(CARDGOLF_ZONE_GRID, seat, slot);
    card(table->renderer, rect, scene->grids[seat][slot]);
    if (!table->paused || slot < COLUMNS) continue;
    number(table->renderer, rect.x + (rect.w / 2), rect.y + rect.h + 8, 2, gold,
           scene->columns[seat][slot - COLUMNS]);
  }
}

static void draw_piles(const Table* table) {
  static const char* const names[] = {"Stock", "Discard", "Drawn"};
  const int32_t cards[] = {CARDGOLF_HIDDEN, table->scene.top, table->scene.hand};
  for (int zone = CARDGOLF_ZONE_STOCK; zone <= CARDGOLF_ZONE_HAND; ++zone) {
    const SDL_Rect rect = rect_of(zone, YOU, 0);
    centred(table->renderer, rect.x + (rect.w / 2), rect.y - 24, 2, paper, names[zone]);
    card(table->renderer, rect, cards[zone]);
  }
  const SDL_Rect button = target_rect(SKIP);
  box(table->renderer, button, 0, shade);
  centred(table->renderer, button.x + (button.w / 2), button.y + 11, 2,
          table_offers(table, SKIP) ? paper : felt, "Skip");
}

static void draw_sheet(const Table* table) {
  SDL_Renderer* const renderer = table->renderer;
  const int total_y = 110 + (40 * table->info.holes);
  box(renderer, (SDL_Rect){SHEET, 45, 220, 460}, 0, paper);
  centred(renderer, SHEET + 45, 65, 2, felt, "Hole");
  centred(renderer, SHEET + 45, total_y, 2, felt, "Total");
  fill(renderer, (SDL_Rect){SHEET + 12, 90, 196, 2}, felt);
  fill(renderer, (SDL_Rect){SHEET + 12, total_y - 16, 196, 2}, felt);
  for (int hole = 0; hole < table->info.holes; ++hole) {
    number(renderer, SHEET + 45, 106 + (40 * hole), 2, felt, hole + 1);
  }
  for (int seat = 0; seat < SEATS; ++seat) {
    const int x = SHEET + 115 + (65 * seat);
    centred(renderer, x, 65, 2, felt, seat == YOU ? "You" : "Bot");
    for (int hole = 0; hole < table->view.holes_scored; ++hole) {
      number(renderer, x, 106 + (40 * hole), 2, ink, table->view.scores[hole][seat]);
    }
    number(renderer, x, total_y, 2, ink, table->view.totals[seat]);
  }
}

static void draw_flight(const Table* table) {
  const cardgolf_event* const event = &table->event;
  SDL_Rect rect = rect_of(event->from, event->seat, event->slot);
  const SDL_Rect goal = rect_of(event->to, event->seat, event->slot);
  const float eased = table->progress * (2 - table->progress);
  rect.x += (int)((float)(goal.x - rect.x) * eased);
  rect.y += (int)((float)(goal.y - rect.y) * eased);
  card(table->renderer, rect, event->card);
}

void draw_table(const Table* table) {
  SDL_SetRenderDrawColor(table->renderer, felt.r, felt.g, felt.b, felt.a);
  SDL_RenderClear(table->renderer);
  for (int target = 0; target < TARGETS; ++target) {
    if (!table_offers(table, target)) continue;
    const bool chosen = target == DISCARDS && table->pile_chosen;
    box(table->renderer, target_rect(target), 4, chosen ? red : gold);
  }
  for (int seat = 0; seat < SEATS; ++seat) draw_seat(table, seat);
  draw_piles(table);
  draw_sheet(table);
  if (table->busy && table->event.kind == CARDGOLF_EVENT_CARD_MOVED) draw_flight(table);
  fill(table->renderer, (SDL_Rect){0, 540, WIDTH, HEIGHT - 540}, shade);
  text(table->renderer, LEFT, 553, 2, paper, table->message);
}
