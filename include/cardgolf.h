/* cardgolf: rules for Play Nine, traditional Golf and Golf-Go behind a stable C99 ABI.
 *
 * The games belong to their publishers; cardgolf is not affiliated with them. The embedded Golf-Go
 * card set is cardgolf's own and not the publisher's.
 *
 * docs/embedding.md is a tutorial, and docs/glossary.md explains the terms. These conventions hold
 * for every function:
 *
 * Errors    An error is a result of -10 or below. A call that fails changes nothing, not even its
 *           out-parameters. No call aborts, throws or prints. NULL, a number out of range and an
 *           unknown flag give CARDGOLF_INVALID_ARGUMENT. Any call that allocates may give
 *           CARDGOLF_OUT_OF_MEMORY. Each `_free` accepts NULL.
 * Output    A call that fills `buffer` or a list returns the length that it needs. It writes only
 *           if everything fits. Text needs one byte more than its length, for the NUL. To ask for
 *           the length, pass NULL and a capacity of 0.
 * Input     Text is UTF-8. A `length` of -1 means that the text ends in a NUL. JSON may have
 *           comments.
 * Messages  `message` gets the reason for a failure, cut to fit, or "" on success. It may be NULL.
 * Structs   A struct that starts with `size` may grow in later releases, so set `size` to its
 *           sizeof before a call. The other structs never change. Enumerations may gain values,
 *           but existing values never change.
 * Threads   There is no global state. Threads may share rules. Every other handle is for one
 *           thread at a time, and keeps its rules alive.
 * Counting  Seats, holes, slots and columns count from 0. Slots run along each row in turn, from
 *           the top. A card is its number: -5 or 0 to 12 in Play Nine; 1 (ace) to 13 (king) or 14
 *           (joker) in traditional Golf.
 * Secrets   It is safe to show a player that player's own views, events, cursors, hashes,
 *           observations and samples, and what check_as and apply_as answer to that player. All
 *           else about a game can give hidden cards away: saves, copies, the move list, reviews,
 *           chance weights, and the legal moves, refusals, advice and bots' choices for another
 *           seat. A player also remembers cards that an undo hides again.
 */
#ifndef CARDGOLF_H
#define CARDGOLF_H

#include <stdint.h>

/* Unreal defines this name for a module called Cardgolf, and gets it back at the end. */
#pragma push_macro("CARDGOLF_API")
#undef CARDGOLF_API
#if defined(CARDGOLF_BUILDING) && defined(_WIN32)
#define CARDGOLF_API __declspec(dllexport)
#elif defined(CARDGOLF_BUILDING)
#define CARDGOLF_API __attribute__((visibility("default")))
#else
#define CARDGOLF_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Constants ------------------------------------------------------------------------------ */

/* This header's version: 10000 * major + 100 * minor + patch. */
#define CARDGOLF_VERSION 20000

/* What a call that can fail returns. */
enum cardgolf_status {
  CARDGOLF_OK = 0,

  CARDGOLF_INVALID_ARGUMENT = -10,    /* NULL, a number out of range or an unknown flag. */
  CARDGOLF_OUT_OF_MEMORY = -11,       /* An allocation failed. */
  CARDGOLF_BAD_INPUT = -12,           /* Text that is not in the format asked for. */
  CARDGOLF_TOO_LARGE = -13,           /* Past a limit that docs/formats.md states. */
  CARDGOLF_HISTORY_NEEDED = -14,      /* The game, or its source, has CARDGOLF_NO_HISTORY. */
  CARDGOLF_SEED_NEEDED = -15,         /* A dealer was asked for, but there is no seed or key. */
  CARDGOLF_RULES_DIFFER = -16,        /* The two handles must have equal rules. */
  CARDGOLF_NOTHING_TO_UNDO = -17,     /* There is no such move to take back. */
  CARDGOLF_NOT_SCORED = -18,          /* That seat has not finished that hole. */
  CARDGOLF_WRONG_GAME = -19,          /* A call for grid games on Golf-Go, or the reverse. */
  CARDGOLF_IMPOSSIBLE_GRID = -20,     /* The deck cannot make those cards. */
  CARDGOLF_IMPOSSIBLE_POSITION = -21, /* No game can be in that position. */
  CARDGOLF_SYSTEM_FAILURE = -22,      /* The system refused something, such as a thread. */
  CARDGOLF_STALE_CURSOR = -24,        /* The client has seen other events, and needs a view. */

  /* Why a move is refused. docs/play-nine.md, docs/golf.md and docs/golf-go.md give the rules. */
  CARDGOLF_UNKNOWN_MOVE = -40,
  CARDGOLF_GAME_OVER = -41,
  CARDGOLF_CHANCE_EXPECTED = -42,
  CARDGOLF_DECISION_EXPECTED = -43,
  CARDGOLF_CARD_UNAVAILABLE = -44,
  CARDGOLF_NOT_YOUR_TURN = -45,
  CARDGOLF_ALREADY_RETIRED = -46,
  CARDGOLF_TEE_OFF_FIRST = -50,
  CARDGOLF_DRAW_FIRST = -51,
  CARDGOLF_ALREADY_DRAWN = -52,
  CARDGOLF_ALREADY_FACE_UP = -53,
  CARDGOLF_SKIP_NOT_ALLOWED = -54,
  CARDGOLF_NO_DISCARD = -55,
  CARDGOLF_FLIP_NOT_ALLOWED = -56,
  CARDGOLF_PEEK_NOT_ALLOWED = -57,
  CARDGOLF_ALREADY_OUT = -58,
  CARDGOLF_SLOT_NOT_ALLOWED = -59,
  CARDGOLF_IMPACT_ON_TEE = -60,
  CARDGOLF_IMPACT_NOT_HELD = -61,
  CARDGOLF_IMPACT_NOT_RECENT = -62,
  CARDGOLF_IMPACT_WRONG_LIE = -63,
  CARDGOLF_IMPACT_LIMIT = -64,

  /* Which claim of a record is false. docs/formats.md gives the claims. */
  CARDGOLF_WRONG_SCORE = -80,
  CARDGOLF_WRONG_WINNERS = -81,
  CARDGOLF_WRONG_SEAT = -82,
  CARDGOLF_WRONG_LEGAL_MOVES = -83,
  CARDGOLF_WRONG_STATE = -84,
  CARDGOLF_WRONG_CARD = -85,
  CARDGOLF_WRONG_DECK = -86,
  CARDGOLF_INCOMPLETE = -87
};

/* In place of a seat: who is to move, or who is looking. */
enum cardgolf_seat {
  CARDGOLF_CHANCE = -1,
  CARDGOLF_OVER = -2,
  CARDGOLF_SPECTATOR = -3, /* Sees what every player sees. */
  CARDGOLF_REFEREE = -4    /* Sees every card that has been decided. */
};

/* In place of a value in a struct. */
enum cardgolf_marker {
  CARDGOLF_NONE = -128,  /* There is none, or the field does not apply. */
  CARDGOLF_HIDDEN = -127 /* A card that is face down, or that this viewer may not see. */
};

/* The bounds of arrays. Each MAX has room for games to come, so it is not the range of an option:
 * cardgolf_rules_schema() gives those. */
enum cardgolf_limit {
  CARDGOLF_MAX_PLAYERS = 10,
  CARDGOLF_MAX_HOLES = 48,
  CARDGOLF_MAX_PLAYOFF_HOLES = 12,
  CARDGOLF_MAX_SLOTS = 12,
  CARDGOLF_MAX_COLUMNS = 6,
  CARDGOLF_MAX_RANKS = 16,
  CARDGOLF_MAX_PILE = 64,   /* Cards in a face-up pile of Golf-Go. */
  CARDGOLF_MAX_MOVES = 128, /* Move ids are below this, so a list of legal moves fits in as many. */
  CARDGOLF_MAX_SKILL = 100,
  CARDGOLF_KEY_BYTES = 32,
  CARDGOLF_SPOT_COUNT = 9, /* Golf-Go's landing spots, which are the first of the lies. */
  CARDGOLF_SHOT_COUNT = 3,
  CARDGOLF_GRADE_COUNT = 6,
  CARDGOLF_IMPACT_COUNT = 6,
  CARDGOLF_CATEGORY_COUNT = 4,
  CARDGOLF_PAR_COUNT = 3
};

/* What a game goes without. With no flags it has a dealer and a history. */
enum cardgolf_game_flag {
  CARDGOLF_MANUAL_CHANCE = 1, /* No dealer: the caller plays the chance moves too. */
  CARDGOLF_NO_HISTORY = 2     /* For search: no undo, events, names or save, and no allocation. */
};

/* What the JSON of a view leaves out. */
enum cardgolf_json_flag {
  CARDGOLF_WITHOUT_RULES = 1 /* Leave out `rules`, which a client needs only once. */
};

/* Which game is played. All but Golf-Go are grid games. */
enum cardgolf_game_kind {
  CARDGOLF_GAME_PLAY_NINE = 0,
  CARDGOLF_GAME_SIX_CARD_GOLF = 1,
  CARDGOLF_GAME_GOLF_GO = 2,
  CARDGOLF_GAME_FOUR_CARD_GOLF = 3,
  CARDGOLF_GAME_EIGHT_CARD_GOLF = 4,
  CARDGOLF_GAME_NINE_CARD_GOLF = 5
};

/* What a game waits for. The phases from CUT to GRADE_CARD wait for a chance move, so a game with a
 * dealer is never in one of them. */
enum cardgolf_phase {
  CARDGOLF_PHASE_TEE_OFF = 0,        /* Grid games: turn up, or peek at, the first cards. */
  CARDGOLF_PHASE_TURN = 1,           /* Grid games: take the discard, draw or knock. */
  CARDGOLF_PHASE_HOLDING = 2,        /* Grid games: swap, flip or skip. */
  CARDGOLF_PHASE_SHOT = 3,           /* Golf-Go: play an Impact card, or choose a shot type. */
  CARDGOLF_PHASE_OVER = 4,           /* The game has ended. */
  CARDGOLF_PHASE_CUT = 5,            /* Grid games: the card that a seat cuts for the deal. */
  CARDGOLF_PHASE_OPENING_CARD = 6,   /* Grid games: the first discard. */
  CARDGOLF_PHASE_TEE_CARD = 7,       /* Grid games: a card that is seen while teeing off. */
  CARDGOLF_PHASE_DRAWN_CARD = 8,     /* Grid games: the card drawn from the stock. */
  CARDGOLF_PHASE_FLIPPED_CARD = 9,   /* Grid games: a card turned up to end a turn. */
  CARDGOLF_PHASE_REPLACED_CARD = 10, /* Grid games: a face-down card that is discarded. */
  CARDGOLF_PHASE_REVEAL = 11,        /* Grid games: a card still face down when the hole ends. */
  CARDGOLF_PHASE_OUTCOMES_CARD = 12, /* Golf-Go: Normal or Hard for the next category. */
  CARDGOLF_PHASE_IMPACT_CARD = 13,   /* Golf-Go: a card drawn into a hand. */
  CARDGOLF_PHASE_COURSE_CARD = 14,   /* Golf-Go: the hole's par. */
  CARDGOLF_PHASE_GRADE_CARD = 15     /* Golf-Go: the grade of the shot just chosen. */
};

/* Each comment names the field of cardgolf_move that the kind uses. */
enum cardgolf_move_kind {
  CARDGOLF_MOVE_TAKE = 0,     /* slot */
  CARDGOLF_MOVE_SWAP = 1,     /* slot */
  CARDGOLF_MOVE_FLIP = 2,     /* slot */
  CARDGOLF_MOVE_DRAW = 3,     /* neither */
  CARDGOLF_MOVE_SKIP = 4,     /* neither */
  CARDGOLF_MOVE_CARD = 5,     /* card: its number. Chance. */
  CARDGOLF_MOVE_SHOT = 6,     /* card: a cardgolf_shot */
  CARDGOLF_MOVE_PLAY = 7,     /* card: a cardgolf_impact */
  CARDGOLF_MOVE_REUSE = 8,    /* card: a cardgolf_impact */
  CARDGOLF_MOVE_OUTCOMES = 9, /* card: a cardgolf_difficulty. Chance. */
  CARDGOLF_MOVE_IMPACT = 10,  /* card: a cardgolf_impact. Chance. */
  CARDGOLF_MOVE_PAR = 11,     /* card: 3 to 5. Chance. */
  CARDGOLF_MOVE_GRADE = 12,   /* card: 1 to 6. Chance. */
  CARDGOLF_MOVE_PEEK = 13,    /* slot */
  CARDGOLF_MOVE_KNOCK = 14    /* neither */
};

/* Where a Golf-Go ball is. The first nine are the landing spots. */
enum cardgolf_lie {
  CARDGOLF_LIE_OUT_OF_BOUNDS = 0,
  CARDGOLF_LIE_LONG_FAIRWAY = 1,
  CARDGOLF_LIE_FAIRWAY_BUNKER = 2,
  CARDGOLF_LIE_ROUGH = 3,
  CARDGOLF_LIE_SHORT_FAIRWAY = 4,
  CARDGOLF_LIE_GREENS_BUNKER = 5,
  CARDGOLF_LIE_LONG_PUTT = 6,
  CARDGOLF_LIE_SHORT_PUTT = 7,
  CARDGOLF_LIE_HOLED = 8,
  CARDGOLF_LIE_TEE3 = 9,
  CARDGOLF_LIE_TEE4 = 10,
  CARDGOLF_LIE_TEE5 = 11
};

/* A Golf-Go shot type. */
enum cardgolf_shot {
  CARDGOLF_SHOT_AGGRESSIVE = 0,
  CARDGOLF_SHOT_NEUTRAL = 1,
  CARDGOLF_SHOT_DEFENSIVE = 2
};

/* A kind of Golf-Go Impact card. */
enum cardgolf_impact {
  CARDGOLF_IMPACT_SHARP_SHOOTER = 0,
  CARDGOLF_IMPACT_HAWKEYE = 1,
  CARDGOLF_IMPACT_RECOVERY = 2,
  CARDGOLF_IMPACT_SWING_MASTER = 3,
  CARDGOLF_IMPACT_RESHUFFLER = 4,
  CARDGOLF_IMPACT_OPPORTUNIST = 5
};

/* The group of Golf-Go lies that one Outcomes card covers. */
enum cardgolf_category {
  CARDGOLF_CATEGORY_LONG_GAME = 0,
  CARDGOLF_CATEGORY_APPROACH = 1,
  CARDGOLF_CATEGORY_RECOVERY = 2,
  CARDGOLF_CATEGORY_PUTTING = 3
};

/* Which of its two Outcomes cards a category uses. */
enum cardgolf_difficulty { CARDGOLF_DIFFICULTY_NORMAL = 0, CARDGOLF_DIFFICULTY_HARD = 1 };

/* Each comment names the fields of cardgolf_event that the kind uses; the rest are CARDGOLF_NONE.
 * A set of seats, slots or moves has bit n set for number n. Ignore kinds that you do not know. */
enum cardgolf_event_kind {
  /* `seat` must decide in phase `value`. detail: its set of legal moves, or 0 for other viewers.
   * Where several seats may move, each gets one, and the seat to move comes last. */
  CARDGOLF_EVENT_TURN = 0,
  /* Hole `value` starts for the set of seats in `detail`. seat: the dealer, in the grid games. */
  CARDGOLF_EVENT_DEAL = 1,
  /* `card` goes between the zones `from` and `to`. seat: whose hand or grid; slot: where in it.
   * A card drawn into a hand is CARDGOLF_HIDDEN for other viewers. In Golf-Go that is the only
   * such event, and `card` is a cardgolf_impact. */
  CARDGOLF_EVENT_CARD_MOVED = 2,
  CARDGOLF_EVENT_SCORE = 3,    /* `seat` scores `value` for the hole. */
  CARDGOLF_EVENT_HOLE_END = 4, /* Hole `value` has been scored. */
  /* detail: the set of winners. value: the target, if the last hole came before anyone had it. */
  CARDGOLF_EVENT_GAME_END = 5,
  /* The table is again as it stood just before the event with sequence number `value`. */
  CARDGOLF_EVENT_UNDO = 6,

  CARDGOLF_EVENT_CUT = 7,         /* `seat` cuts `card` for the deal. */
  CARDGOLF_EVENT_RECUT = 8,       /* The set of seats in `detail` tied, and cuts again. */
  CARDGOLF_EVENT_FLIP = 9,        /* `seat` turns up `card` in `slot`. */
  CARDGOLF_EVENT_SKIP = 10,       /* `seat` turns nothing up. */
  CARDGOLF_EVENT_RESTOCK = 11,    /* The `value` discards under the top one become the stock. */
  CARDGOLF_EVENT_OUT = 12,        /* `seat` has put out, or has knocked. */
  CARDGOLF_EVENT_TURN_LIMIT = 13, /* The hole is cut short. */
  CARDGOLF_EVENT_REVEAL = 14,     /* At the end of the hole, `card` shows in `seat`'s `slot`. */
  /* Column `slot` of `seat` counts `value`. card: the rank if the column is matched. */
  CARDGOLF_EVENT_COLUMN = 15,
  CARDGOLF_EVENT_BONUS = 16,   /* `seat` adds `value` for `detail` matched columns of `card`. */
  CARDGOLF_EVENT_PLAYOFF = 17, /* The set of seats in `detail` is tied and plays on. */

  CARDGOLF_EVENT_OUTCOMES = 18, /* The category in `slot` gets the difficulty in `card`. */
  CARDGOLF_EVENT_COURSE = 19,   /* A Course card of par `card` is turned. */
  /* `seat` plays `card`, by spending an Opportunist if `detail` is 1. value: how many of the worst
   * grades are now ruled out. */
  CARDGOLF_EVENT_IMPACT = 20,
  CARDGOLF_EVENT_SHOT = 21, /* `seat` chooses the cardgolf_shot in `value`. */
  /* `seat` draws grade `card`, goes between the lies `from` and `to`, and has `value` strokes. */
  CARDGOLF_EVENT_LANDING = 22,
  /* `seat` is done with `value` against par. detail: 1 if holed, 0 if stopped at three over. */
  CARDGOLF_EVENT_FINISHED = 23,
  CARDGOLF_EVENT_RESHUFFLE = 24, /* value: a cardgolf_reshuffle. */

  CARDGOLF_EVENT_STOCK_EMPTY = 25, /* The stock has run out with `restock` off, so the hole ends. */
  CARDGOLF_EVENT_RETIRE = 26,      /* `seat` leaves the game. */

  /* `seat` looks at `card` in `slot`, which stays face down. It is CARDGOLF_HIDDEN for others. */
  CARDGOLF_EVENT_PEEK = 27,
  /* `seat` lays `card` from the zone `from` face down in `slot`. A card from the hand is
   * CARDGOLF_HIDDEN for other viewers. */
  CARDGOLF_EVENT_LAY = 28,
  CARDGOLF_EVENT_KNOCK = 29, /* `seat` knocks. */
  /* The set of `seat`'s slots in `detail` all hold `card`, and cancel. Where only columns cancel,
   * CARDGOLF_EVENT_COLUMN says so in place of this. */
  CARDGOLF_EVENT_CANCEL = 30,
  CARDGOLF_EVENT_PENALTY = 31 /* `seat` adds `value` for being out without the lowest score. */
};

/* Where a card lies. */
enum cardgolf_zone {
  CARDGOLF_ZONE_STOCK = 0, /* In Golf-Go, the Impact deck. */
  CARDGOLF_ZONE_DISCARDS = 1,
  CARDGOLF_ZONE_HAND = 2,
  CARDGOLF_ZONE_GRID = 3
};

/* Who has seen a card that lies face down. */
enum cardgolf_seen {
  CARDGOLF_SEEN_NOBODY = 0,
  CARDGOLF_SEEN_OWNER = 1,
  CARDGOLF_SEEN_EVERYONE = 2
};

/* Why Golf-Go cards were shuffled. The first three shuffle the drawn Shot Grade cards back. */
enum cardgolf_reshuffle {
  CARDGOLF_RESHUFFLE_TENTH_GRADE = 0,
  CARDGOLF_RESHUFFLE_RESHUFFLER = 1,
  CARDGOLF_RESHUFFLE_ONLY_RULED_OUT = 2,
  CARDGOLF_RESHUFFLE_IMPACT_DECK = 3,
  CARDGOLF_RESHUFFLE_COURSE_DECK = 4
};

/* How well a bot plays. docs/bots.md describes each level. */
enum cardgolf_level {
  CARDGOLF_LEVEL_RANDOM = 0,
  CARDGOLF_LEVEL_EASY = 1,
  CARDGOLF_LEVEL_MEDIUM = 2,
  CARDGOLF_LEVEL_EXPERT = 3,
  CARDGOLF_LEVEL_MASTER = 4
};

/* What can be said of a move. Those from PUTS_OUT_BEHIND to COSTS_STROKES speak against it. Within
 * each group the more telling come first. Ignore reasons that you do not know. */
enum cardgolf_reason {
  CARDGOLF_REASON_NEEDS_THE_RISK = 0,       /* Behind, it gives up strokes for a chance to win. */
  CARDGOLF_REASON_PROTECTS_THE_LEAD = 1,    /* Ahead, it gives up strokes to win more surely. */
  CARDGOLF_REASON_PUTS_OUT_AHEAD = 2,       /* It goes out while ahead. */
  CARDGOLF_REASON_STAYS_IN = 3,             /* It does not go out, though it could. */
  CARDGOLF_REASON_GOES_FOR_BONUS = 4,       /* It earns a bonus, or leaves one a card away. */
  CARDGOLF_REASON_MAKES_PAIR = 5,           /* It makes a pair, or matches a line. */
  CARDGOLF_REASON_KEEPS_CARD_FROM_NEXT = 6, /* It keeps a card that the next player wants. */
  CARDGOLF_REASON_LOWERS_SCORE = 7,         /* It replaces a known card with a better one. */
  CARDGOLF_REASON_IMPROVES_ODDS = 8,        /* Its Impact card makes the shot better. */
  CARDGOLF_REASON_MAY_HOLE_OUT = 9,         /* The shot can finish in the hole. */
  CARDGOLF_REASON_AVOIDS_TROUBLE = 10,      /* It cannot land in sand, rough or OW; another can. */
  CARDGOLF_REASON_SAVES_CARD = 11,          /* It keeps an Impact card that could be played. */
  CARDGOLF_REASON_TURNS_CARD_UP = 12,       /* It leaves one card fewer face down. */
  CARDGOLF_REASON_TRIES_THE_STOCK = 13,     /* It draws in place of taking the discard. */
  CARDGOLF_REASON_FEWEST_STROKES = 14,      /* No move is better for this hole alone. */
  CARDGOLF_REASON_PUTS_OUT_BEHIND = 15,     /* It goes out while behind. */
  CARDGOLF_REASON_BREAKS_PAIR = 16,         /* It replaces a card that is matched. */
  CARDGOLF_REASON_FEEDS_NEXT = 17,          /* It discards a card that the next player wants. */
  CARDGOLF_REASON_RISKS_PENALTY = 18,       /* The shot can land on OW. */
  CARDGOLF_REASON_COSTS_STROKES = 19        /* Another move is better for this hole alone. */
};

/* Where a playout stops. */
enum cardgolf_until { CARDGOLF_UNTIL_HOLE_END = 0, CARDGOLF_UNTIL_GAME_END = 1 };

/* The enumerations that cardgolf_name() knows. */
enum cardgolf_names {
  CARDGOLF_NAMES_GAME = 0,
  CARDGOLF_NAMES_PHASE = 1,
  CARDGOLF_NAMES_MOVE = 2,
  CARDGOLF_NAMES_LIE = 3,      /* "SF" */
  CARDGOLF_NAMES_LIE_FULL = 4, /* "Short Fairway" */
  CARDGOLF_NAMES_SHOT = 5,
  CARDGOLF_NAMES_IMPACT = 6,
  CARDGOLF_NAMES_CATEGORY = 7,
  CARDGOLF_NAMES_DIFFICULTY = 8,
  CARDGOLF_NAMES_EVENT = 9,
  CARDGOLF_NAMES_ZONE = 10,
  CARDGOLF_NAMES_RESHUFFLE = 11,
  CARDGOLF_NAMES_LEVEL = 12,
  CARDGOLF_NAMES_SEEN = 13
};

/* ---- Library -------------------------------------------------------------------------------- */

/* The version of the library that is loaded, in the form of CARDGOLF_VERSION. */
CARDGOLF_API int32_t cardgolf_version(void);

/* The name of a status, such as "draw_first". It is a static string, and never NULL. For a broken
 * rule or a false claim, it is the id that the verifier reports. */
CARDGOLF_API const char* cardgolf_status_name(int32_t status);

/* The name that JSON and move text use for `value`, in the enumeration that `names` chooses from
 * cardgolf_names. It is a static string, and "" if there is no such value. */
CARDGOLF_API const char* cardgolf_name(int32_t names, int32_t value);

/* Puts a seed from the system's secure generator in `out`. It is for what cannot have a key: a
 * position, a sample, a stacked deck or a bot. */
CARDGOLF_API int32_t cardgolf_fresh_seed(uint64_t* out);

/* ---- Rules ---------------------------------------------------------------------------------- */

/* Which game is played, and with which options. Rules never change once they are made. */
typedef struct cardgolf_rules cardgolf_rules;

/* What a host needs to size its arrays and lay out its table. */
typedef struct cardgolf_rules_info {
  int32_t size;
  int32_t game;                /* A cardgolf_game_kind. */
  int32_t players;             /* How many seats there are. */
  int32_t holes;               /* How many holes are played, not counting playoffs. */
  int32_t move_count;          /* How many move ids there are. They count from 0. */
  int32_t decision_count;      /* Ids below this are decisions; the rest are chance moves. */
  int32_t observation_size;    /* Values in one observation. */
  int32_t observation_version; /* Which layout it has. docs/batches.md gives the layouts. */
  int32_t least_score;         /* The lowest score that a hole can give. */
  int32_t most_score;          /* The highest score that a hole can give. */
  int32_t slot_count;          /* Cards in a grid, or 0 in Golf-Go. */
  int32_t column_count;        /* Cards in each row of a grid, or 0 in Golf-Go. */
  int32_t rank_count;          /* Different cards in the deck: 13 or 14, or 0 in Golf-Go. */
  /* Each card's number, ascending. Counts by rank use this order. */
  int32_t rank_numbers[CARDGOLF_MAX_RANKS];
  int32_t rank_strokes[CARDGOLF_MAX_RANKS]; /* What each counts when it is not cancelled. */
  int32_t
      bonuses[CARDGOLF_MAX_COLUMNS + 1];  /* The bonus for 0, 1, 2... matched columns of a rank. */
  int32_t lie_order[CARDGOLF_SPOT_COUNT]; /* Golf-Go: the eight lies, farthest first. */
} cardgolf_rules_info;

/* A move, taken apart. */
typedef struct cardgolf_move {
  int32_t kind; /* A cardgolf_move_kind, which says which of the other two it uses. */
  int32_t slot; /* The place in the grid, or CARDGOLF_NONE if unused. */
  int32_t card; /* The card or shot type, or CARDGOLF_NONE if unused. */
} cardgolf_move;

/* How a grid's score comes about. */
typedef struct cardgolf_grid_score {
  int32_t size;
  int32_t score;                               /* The sum of the columns and bonuses. */
  int32_t column_count;                        /* How many entries the next two have. */
  int32_t column_scores[CARDGOLF_MAX_COLUMNS]; /* What each column counts, after cancelling. */
  int32_t column_pairs[CARDGOLF_MAX_COLUMNS];  /* A matched column's card, else CARDGOLF_NONE. */
  int32_t bonus_count;                         /* How many entries the next three have. */
  int32_t bonus_cards[CARDGOLF_MAX_COLUMNS];   /* Each card matched in several columns. */
  int32_t bonus_columns[CARDGOLF_MAX_COLUMNS]; /* In how many columns it is matched. */
  int32_t bonus_scores[CARDGOLF_MAX_COLUMNS];  /* What that adds to the score. */
  int32_t cancelled; /* Has bit n set if the card in slot n counts 0, since it is matched. */
} cardgolf_grid_score;

/* Makes rules from options such as {"game": "play_nine", "players": 4}. The caller frees them. */
CARDGOLF_API int32_t cardgolf_rules_new(const char* json, int32_t length, cardgolf_rules** out,
                                        char* message, int32_t capacity);

/* Releases this handle. Games, bots and batches made from it stay valid. */
CARDGOLF_API void cardgolf_rules_free(cardgolf_rules* rules);

/* Fills in what a host needs to size its arrays and lay out its table. */
CARDGOLF_API int32_t cardgolf_rules_describe(const cardgolf_rules* rules, cardgolf_rules_info* out);

/* The options of a cardgolf_game_kind as a JSON Schema, from which a host can build a settings
 * screen. It has each option's type, range, default, title and a line of help. */
CARDGOLF_API int32_t cardgolf_rules_schema(int32_t game, char* buffer, int32_t capacity);

/* The rules as JSON: every printed option, the whole card set, and the house rules in force. */
CARDGOLF_API int32_t cardgolf_rules_json(const cardgolf_rules* rules, char* buffer,
                                         int32_t capacity);

/* The rules in force as a short sheet in English, from which a player can learn the game. */
CARDGOLF_API int32_t cardgolf_rules_text(const cardgolf_rules* rules, char* buffer,
                                         int32_t capacity);

/* The id of a move such as "swap b2", or CARDGOLF_UNKNOWN_MOVE. Case and spacing do not matter. */
CARDGOLF_API int32_t cardgolf_rules_parse_move(const cardgolf_rules* rules, const char* text,
                                               int32_t length);

/* The text of a move id, or CARDGOLF_UNKNOWN_MOVE. 32 bytes are enough for any. */
CARDGOLF_API int32_t cardgolf_rules_move_text(const cardgolf_rules* rules, int32_t move,
                                              char* buffer, int32_t capacity);

/* The parts of a move id, or CARDGOLF_UNKNOWN_MOVE. */
CARDGOLF_API int32_t cardgolf_rules_describe_move(const cardgolf_rules* rules, int32_t move,
                                                  cardgolf_move* out);

/* The id of the move with these parts, or CARDGOLF_UNKNOWN_MOVE. Unused parts are CARDGOLF_NONE. */
CARDGOLF_API int32_t cardgolf_rules_find_move(const cardgolf_rules* rules, int32_t kind,
                                              int32_t slot, int32_t card);

/* Puts the score of `count` cards, given in slot order, in `out`. If the deck cannot make that
 * grid, it gives CARDGOLF_IMPOSSIBLE_GRID. */
CARDGOLF_API int32_t cardgolf_rules_score_grid(const cardgolf_rules* rules, const int32_t* cards,
                                               int32_t count, int32_t* out);

/* Scores a grid column by column. If the deck cannot make the grid, `message` says why. */
CARDGOLF_API int32_t cardgolf_rules_explain_grid(const cardgolf_rules* rules, const int32_t* cards,
                                                 int32_t count, cardgolf_grid_score* out,
                                                 char* message, int32_t capacity);

/* Lists the cards of a typed grid such as "4 4 2 10 / 4 4 -5 9", if the deck can make it. */
CARDGOLF_API int32_t cardgolf_rules_parse_grid(const cardgolf_rules* rules, const char* text,
                                               int32_t length, int32_t* cards, int32_t capacity,
                                               char* message, int32_t message_capacity);

/* ---- Games: making and copying -------------------------------------------------------------- */

/* One game in progress, with its dealer and its history unless its flags say otherwise. */
typedef struct cardgolf_game cardgolf_game;

/* Starts a game, which the caller frees. `flags` are 0 or from cardgolf_game_flag. The cards come
 * from a fresh key, which is made by the system's secure generator, so nobody can predict them. */
CARDGOLF_API int32_t cardgolf_game_new_fresh(const cardgolf_rules* rules, uint32_t flags,
                                             cardgolf_game** out);

/* Starts a game that can be repeated. The same rules, seed and decisions give the same game on
 * every platform and in every release. A player can work out a seed from the cards that it deals.
 * Under CARDGOLF_MANUAL_CHANCE the seed is ignored. */
CARDGOLF_API int32_t cardgolf_game_new(const cardgolf_rules* rules, uint64_t seed, uint32_t flags,
                                       cardgolf_game** out);

/* Starts a game that can be repeated, and whose cards cannot be predicted without `key`. Its
 * CARDGOLF_KEY_BYTES bytes must be secret. Only a save shows them. docs/keyed-dealing.md says what
 * a key deals. Under CARDGOLF_MANUAL_CHANCE the key is ignored. */
CARDGOLF_API int32_t cardgolf_game_new_keyed(const cardgolf_rules* rules, const uint8_t* key,
                                             uint32_t flags, cardgolf_game** out);

/* Starts a game at the position in a JSON view, which may be a short one typed by hand. Whatever
 * the view hides comes from `seed`, exactly as in cardgolf_game_sample(). */
CARDGOLF_API int32_t cardgolf_game_from_view(const char* json, int32_t length, uint64_t seed,
                                             uint32_t flags, cardgolf_game** out, char* message,
                                             int32_t capacity);

/* Makes a game by replaying one record. An illegal move or a false claim gives its own status. A
 * record with no seed or key loads only with CARDGOLF_MANUAL_CHANCE. Under that flag, the game
 * drops any seed or key that the record has. It always keeps the record's `deals`, and a chance
 * move that contradicts them gives CARDGOLF_WRONG_CARD. */
CARDGOLF_API int32_t cardgolf_game_load(const char* json, int32_t length, uint32_t flags,
                                        cardgolf_game** out, char* message, int32_t capacity);

/* Like cardgolf_game_load(), but plays only the first `count` entries of the record's `moves`. It
 * then plays the cards that come before the next decision. Under CARDGOLF_MANUAL_CHANCE it stops
 * before a card that the record lists. The later entries and the result are not checked. */
CARDGOLF_API int32_t cardgolf_game_load_at(const char* json, int32_t length, int32_t count,
                                           uint32_t flags, cardgolf_game** out, char* message,
                                           int32_t capacity);

/* Makes an independent copy, which will deal the same cards. `flags` may drop the dealer or the
 * history. They cannot add one that the source lacks: that gives CARDGOLF_SEED_NEEDED or
 * CARDGOLF_HISTORY_NEEDED. */
CARDGOLF_API int32_t cardgolf_game_clone(const cardgolf_game* game, uint32_t flags,
                                         cardgolf_game** out);

/* Like cardgolf_game_clone(), but overwrites `into`. The two games must have equal rules, and
 * `into` keeps its own flags. */
CARDGOLF_API int32_t cardgolf_game_copy(cardgolf_game* into, const cardgolf_game* from);

/* Overwrites `into` with a game that looks the same as `from` to `viewer`. Every card that the
 * viewer has not seen comes from `seed`, so a search on the sample cannot cheat. The two games must
 * have equal rules. `into` keeps its flags, its history starts at this position, and it has no key
 * or `deals`. In Golf-Go, the other hands are drawn from all the unseen Impact cards, even if an
 * earlier reshuffle of that deck told the viewer more. */
CARDGOLF_API int32_t cardgolf_game_sample(cardgolf_game* into, const cardgolf_game* from,
                                          int32_t viewer, uint64_t seed);

/* Starts the game again from the first hole, with a fresh key. Its flags, names and meta stay, its
 * `deals` are dropped, and its events count from 0 again. */
CARDGOLF_API int32_t cardgolf_game_reset_fresh(cardgolf_game* game);

/* The same, but the game then deals from `seed`, whatever it dealt from before. */
CARDGOLF_API int32_t cardgolf_game_reset(cardgolf_game* game, uint64_t seed);

/* Releases the game. */
CARDGOLF_API void cardgolf_game_free(cardgolf_game* game);

/* A new handle to the game's rules, which the caller frees. */
CARDGOLF_API int32_t cardgolf_game_rules(const cardgolf_game* game, cardgolf_rules** out);

/* The flags that the game was made with. */
CARDGOLF_API int32_t cardgolf_game_flags(const cardgolf_game* game);

/* ---- Games: playing ------------------------------------------------------------------------- */

/* The seat that must decide, or CARDGOLF_OVER. Under CARDGOLF_MANUAL_CHANCE it may also be
 * CARDGOLF_CHANCE, and the caller must then name a card. */
CARDGOLF_API int32_t cardgolf_game_to_move(const cardgolf_game* game);

/* Lists the legal move ids, ascending. There is at least one until the game is over. */
CARDGOLF_API int32_t cardgolf_game_legal_moves(const cardgolf_game* game, int32_t* moves,
                                               int32_t capacity);

/* The copies left of the card that a legal chance move names, or 0 for the game's other moves. A
 * move's probability is its weight divided by the sum over all legal moves. If the game has
 * `deals`, copies that they put elsewhere are not counted. Where they name the next card, no other
 * card has a weight. */
CARDGOLF_API int32_t cardgolf_game_chance_weight(const cardgolf_game* game, int32_t move);

/* CARDGOLF_OK if the move is legal, or else the refusal that apply would return. */
CARDGOLF_API int32_t cardgolf_game_check(const cardgolf_game* game, int32_t move);

/* Why the move would be refused, as an English sentence; "" if it is legal. */
CARDGOLF_API int32_t cardgolf_game_explain(const cardgolf_game* game, int32_t move, char* buffer,
                                           int32_t capacity);

/* Plays a move for whoever is to move, or returns the rule that refuses it. A dealer then plays any
 * chance moves. For a move that a person has chosen, use cardgolf_game_apply_as(). */
CARDGOLF_API int32_t cardgolf_game_apply(cardgolf_game* game, int32_t move);

/* Lists the seats that may move, ascending. That is usually just the seat to move. Under "tee_off":
 * "any_order" it is all who are still teeing off, and each one's view has its own legal moves. */
CARDGOLF_API int32_t cardgolf_game_movers(const cardgolf_game* game, int32_t* seats,
                                          int32_t capacity);

/* What apply_as would return, with the refusal as an English sentence in `message`. */
CARDGOLF_API int32_t cardgolf_game_check_as(const cardgolf_game* game, int32_t seat, int32_t move,
                                            char* message, int32_t capacity);

/* Plays a decision that `seat` has sent. Until the game is over, a seat that may not move gets
 * CARDGOLF_NOT_YOUR_TURN whatever the move, so every refusal is safe to show that seat. */
CARDGOLF_API int32_t cardgolf_game_apply_as(cardgolf_game* game, int32_t seat, int32_t move);

/* Takes `seat` out of the game, and the others play on. docs/online.md gives the rules. Undo takes
 * it back. The refusals are CARDGOLF_GAME_OVER, CARDGOLF_CHANCE_EXPECTED and
 * CARDGOLF_ALREADY_RETIRED. */
CARDGOLF_API int32_t cardgolf_game_retire(cardgolf_game* game, int32_t seat);

/* Plays uniformly random decisions until the hole or the game ends, as the cardgolf_until says. It
 * returns how many it played. Without a dealer it also draws the chance moves, by their weights. A
 * search should play out a sample, since the real game knows its future cards. */
CARDGOLF_API int32_t cardgolf_game_playout(cardgolf_game* game, int32_t until, uint64_t seed);

/* Puts a seat's score for a hole in `out`. It gives CARDGOLF_NOT_SCORED if the hole is not
 * finished, or the seat had retired. Golf-Go scores are against par. The scores of playoff holes
 * are in cardgolf_grid_view instead. */
CARDGOLF_API int32_t cardgolf_game_hole_score(const cardgolf_game* game, int32_t hole, int32_t seat,
                                              int32_t* out);

/* Puts a seat's total in `out`: its handicap plus its hole scores so far. The lowest wins. */
CARDGOLF_API int32_t cardgolf_game_total(const cardgolf_game* game, int32_t seat, int32_t* out);

/* Lists the winning seats, ascending. There are none until the game is over. */
CARDGOLF_API int32_t cardgolf_game_winners(const cardgolf_game* game, int32_t* seats,
                                           int32_t capacity);

/* ---- Games: views --------------------------------------------------------------------------- */

/* A `viewer` is a seat, CARDGOLF_SPECTATOR or CARDGOLF_REFEREE. The struct views do not allocate.
 * Entries for seats, slots and holes that are not there hold CARDGOLF_NONE. */

/* What one viewer knows of the parts that all games have. */
typedef struct cardgolf_view {
  int32_t size;
  int32_t seat;         /* The viewer. */
  int32_t to_move;      /* A seat, CARDGOLF_CHANCE or CARDGOLF_OVER. */
  int32_t phase;        /* A cardgolf_phase. */
  int32_t hole;         /* The current hole, or the last one played. Playoff holes count on. */
  int32_t holes_scored; /* How many holes are finished, not counting playoffs. */
  /* By finished hole, then seat. A seat that had retired has CARDGOLF_NONE. */
  int32_t scores[CARDGOLF_MAX_HOLES][CARDGOLF_MAX_PLAYERS];
  int32_t totals[CARDGOLF_MAX_PLAYERS];  /* Each seat's handicap plus its scores. */
  int32_t places[CARDGOLF_MAX_PLAYERS];  /* Standings, from 1. Equal totals share a place. */
  int32_t winner_count;                  /* How many entries `winners` has: 0 during play. */
  int32_t winners[CARDGOLF_MAX_PLAYERS]; /* The winning seats, ascending. */
  int32_t legal_count;                   /* 0 unless the viewer may move or is the referee. */
  int32_t legal[CARDGOLF_MAX_MOVES];     /* The legal move ids, ascending. */
  int32_t retired_count;                 /* How many entries `retired` has. */
  int32_t retired[CARDGOLF_MAX_PLAYERS]; /* The seats that have left, in order. */
} cardgolf_view;

/* The table in a grid game. Counts of cards are by rank, in the order of cardgolf_rules_info. They
 * are counted as the viewer would count them, so a card that only another seat knows is unseen. */
typedef struct cardgolf_grid_view {
  int32_t size;
  /* By seat, then slot: a face-up card, or CARDGOLF_HIDDEN. */
  int32_t grids[CARDGOLF_MAX_PLAYERS][CARDGOLF_MAX_SLOTS];
  int32_t showing[CARDGOLF_MAX_PLAYERS]; /* Each grid's score without its face-down cards. */
  int32_t playing[CARDGOLF_MAX_PLAYERS]; /* 0 if retired or out of a playoff or cut, else 1. */
  int32_t top;                           /* The top discard, or CARDGOLF_NONE. */
  int32_t drawn;  /* The card in the mover's hand, CARDGOLF_HIDDEN or CARDGOLF_NONE. */
  int32_t dealer; /* The seat that dealt, or CARDGOLF_NONE during the cut. */
  int32_t out;    /* The seat that has put out or knocked, or CARDGOLF_NONE. */
  int32_t turns;  /* How many turns all seats together have finished on this hole. */
  int32_t active; /* The seat that decides, or whose card chance must name. */
  int32_t slot;   /* The slot of the card that chance must name, or CARDGOLF_NONE. */
  int32_t cut[CARDGOLF_MAX_PLAYERS]; /* While a cut is under way, the card that each seat cut. */
  int32_t stock_size;                /* How many cards are left to draw. */
  int32_t restocked; /* 1 once the discards have been made into a new stock on this hole. */
  /* Counts of what a face-down card, or a draw before a restock, may be. */
  int32_t unseen[CARDGOLF_MAX_RANKS];
  int32_t stock[CARDGOLF_MAX_RANKS];    /* After a restock, counts of what a draw may be. */
  int32_t discards[CARDGOLF_MAX_RANKS]; /* Counts of the discards under the top one. */
  int32_t playoff_holes;                /* How many playoff holes are finished. */
  /* By finished playoff hole, then seat. */
  int32_t playoff_scores[CARDGOLF_MAX_PLAYOFF_HOLES][CARDGOLF_MAX_PLAYERS];
  int32_t last_hole; /* The last finished hole, or CARDGOLF_NONE. */
  /* The grids as that hole ended, by seat and then slot. */
  int32_t last_grids[CARDGOLF_MAX_PLAYERS][CARDGOLF_MAX_SLOTS];
  int32_t last_out;       /* The seat that was out on that hole, or CARDGOLF_NONE. */
  int32_t last_cut_short; /* 1 if that hole ended with nobody out. */
  /* Like `grids`: each face-down card that the viewer has seen, and CARDGOLF_NONE elsewhere. */
  int32_t known[CARDGOLF_MAX_PLAYERS][CARDGOLF_MAX_SLOTS];
  /* Like `grids`: a cardgolf_seen. Everyone has seen a card that is face up. */
  int32_t seen[CARDGOLF_MAX_PLAYERS][CARDGOLF_MAX_SLOTS];
  /* By seat, the set of slots whose secret cards others count in `stock`, and not in `unseen`. */
  int32_t from_stock[CARDGOLF_MAX_PLAYERS];
  int32_t short_of_target; /* 1 if the last regular hole came before anyone reached the target. */
} cardgolf_grid_view;

/* The table in Golf-Go. Arrays of grades start with grade 1; the others are indexed by seat,
 * cardgolf_lie, cardgolf_shot, cardgolf_impact or cardgolf_category. */
typedef struct cardgolf_golf_go_view {
  int32_t size;
  int32_t par;                               /* This hole's par. */
  int32_t pars[CARDGOLF_MAX_HOLES];          /* The par of each hole so far. */
  int32_t outcomes[CARDGOLF_CATEGORY_COUNT]; /* The cardgolf_difficulty of each category's card. */
  int32_t active;                            /* The seat that is playing a shot or drawing cards. */
  int32_t lies[CARDGOLF_MAX_PLAYERS];        /* Where each seat's ball is. */
  int32_t strokes[CARDGOLF_MAX_PLAYERS];     /* Each seat's strokes on this hole so far. */
  /* How often each seat has landed on each spot on this hole. */
  int32_t landings[CARDGOLF_MAX_PLAYERS][CARDGOLF_SPOT_COUNT];
  int32_t order_count;                 /* How many entries `order` has. */
  int32_t order[CARDGOLF_MAX_PLAYERS]; /* Seats on the hole: farthest first, then by arrival. */
  /* Where the active seat would land, by shot type, then grade. */
  int32_t table[CARDGOLF_SHOT_COUNT][CARDGOLF_GRADE_COUNT];
  int32_t grade_odds[CARDGOLF_GRADE_COUNT];  /* Copies of each grade that this shot may draw. */
  int32_t grades_left[CARDGOLF_GRADE_COUNT]; /* Copies of each grade in the deck. */
  int32_t drawn_grade_count;                 /* How many entries `drawn_grades` has. */
  int32_t drawn_grades[CARDGOLF_MAX_PILE];   /* The face-up Shot Grade cards, oldest first. */
  int32_t ruled_out;   /* How many of the worst grades this shot cannot have: 0 to 2. */
  int32_t reshufflers; /* How many Reshufflers have been used for this shot. */
  int32_t shot;        /* The shot type chosen, while chance must name its grade. */
  int32_t draws_left;  /* Impact cards that the active seat has yet to draw. */
  /* Each seat's copies of each Impact card, or CARDGOLF_HIDDEN. */
  int32_t hands[CARDGOLF_MAX_PLAYERS][CARDGOLF_IMPACT_COUNT];
  int32_t hand_sizes[CARDGOLF_MAX_PLAYERS]; /* How many Impact cards each seat holds. */
  int32_t discard_count;                    /* How many entries `discards` has. */
  int32_t discards[CARDGOLF_MAX_PILE]; /* The Impact cards that have been played, oldest first. */
  int32_t impact_deck_size;            /* How many cards are in the Impact deck. */
  /* Copies of each Impact card in the deck or in hidden hands. */
  int32_t impact_unseen[CARDGOLF_IMPACT_COUNT];
  int32_t course_left[CARDGOLF_PAR_COUNT]; /* How many Course cards of par 3, 4 and 5 are left. */
  int32_t last_hole;                       /* The last finished hole, or CARDGOLF_NONE. */
  int32_t last_lies[CARDGOLF_MAX_PLAYERS]; /* Where each seat's ball ended that hole. */
  int32_t last_strokes[CARDGOLF_MAX_PLAYERS]; /* Each seat's strokes on that hole. */
  /* How often each seat landed on each spot on that hole. */
  int32_t last_landings[CARDGOLF_MAX_PLAYERS][CARDGOLF_SPOT_COUNT];
} cardgolf_golf_go_view;

/* Fills in the part of a view that all games have. */
CARDGOLF_API int32_t cardgolf_game_view(const cardgolf_game* game, int32_t viewer,
                                        cardgolf_view* out);

/* Fills in the table of a grid game, or gives CARDGOLF_WRONG_GAME. */
CARDGOLF_API int32_t cardgolf_game_grid_view(const cardgolf_game* game, int32_t viewer,
                                             cardgolf_grid_view* out);

/* Fills in the table of Golf-Go, or gives CARDGOLF_WRONG_GAME. */
CARDGOLF_API int32_t cardgolf_game_golf_go_view(const cardgolf_game* game, int32_t viewer,
                                                cardgolf_golf_go_view* out);

/* The whole view as one line of JSON, which docs/formats.md describes. */
CARDGOLF_API int32_t cardgolf_game_view_json(const cardgolf_game* game, int32_t viewer,
                                             char* buffer, int32_t capacity);

/* The same, with `flags` of 0 or CARDGOLF_WITHOUT_RULES. */
CARDGOLF_API int32_t cardgolf_game_view_json_with(const cardgolf_game* game, int32_t viewer,
                                                  uint32_t flags, char* buffer, int32_t capacity);

/* The table in a few lines of English, for logs and debugging. The wording may change. */
CARDGOLF_API int32_t cardgolf_game_view_text(const cardgolf_game* game, int32_t viewer,
                                             char* buffer, int32_t capacity);

/* Lists what the player in `seat` sees, as one observation of a batch. */
CARDGOLF_API int32_t cardgolf_game_observation(const cardgolf_game* game, int32_t seat,
                                               int16_t* values, int32_t capacity);

/* A hash of what `viewer` knows that bears on the rest of the game. Two ways of reaching one
 * position give the same hash. It is the same on every platform, but may differ between
 * releases. */
CARDGOLF_API int32_t cardgolf_game_hash(const cardgolf_game* game, int32_t viewer, uint64_t* out);

/* ---- Games: history. Under CARDGOLF_NO_HISTORY these give CARDGOLF_HISTORY_NEEDED. ----------- */

/* One thing that happened. cardgolf_event_kind says which fields each kind uses, and how. */
typedef struct cardgolf_event {
  int32_t sequence; /* From 0, with no gaps, and the same for every viewer. */
  int32_t kind;     /* A cardgolf_event_kind. */
  int32_t seat;     /* The seat that it concerns. */
  int32_t from;     /* The zone or lie that a card or ball leaves. */
  int32_t to;       /* The zone or lie that it reaches. */
  int32_t slot;     /* A slot, a column or a category. */
  int32_t card;     /* The card that it concerns, or CARDGOLF_HIDDEN. */
  int32_t value;    /* A number such as a score or a hole. */
  int64_t detail;   /* A second number, or a set of seats or moves. */
} cardgolf_event;

/* One entry in the list of a game's moves. */
typedef struct cardgolf_step {
  int32_t seat; /* The seat that moved or retired, or CARDGOLF_CHANCE. */
  int32_t move; /* The move's id, or CARDGOLF_NONE if the seat retired. */
} cardgolf_step;

/* The sequence number that the next event will have. Send it with a view to a client that joins. */
CARDGOLF_API int32_t cardgolf_game_event_count(const cardgolf_game* game);

/* Lists the events from sequence number `since` on, as `viewer` may see them. `since` is at most
 * the event count. Events are never removed: even an undo adds one. The last 256 are kept at hand,
 * and asking for older ones replays the game. */
CARDGOLF_API int32_t cardgolf_game_events(const cardgolf_game* game, int32_t viewer, int32_t since,
                                          cardgolf_event* events, int32_t capacity);

/* The same events as a JSON array, with each kind's own names for its fields. */
CARDGOLF_API int32_t cardgolf_game_events_json(const cardgolf_game* game, int32_t viewer,
                                               int32_t since, char* buffer, int32_t capacity);

/* Puts a cursor in `out`: the event count, with a checksum of those events as `viewer` saw them.
 * Send it to a client in place of the count. It is below 2^53, and is safe to show that viewer. */
CARDGOLF_API int32_t cardgolf_game_cursor(const cardgolf_game* game, int32_t viewer, uint64_t* out);

/* The sequence number of the first event that the client with this cursor has not seen. A cursor of
 * 0 is the start of the game. If the client saw other events than this game has, the call gives
 * CARDGOLF_STALE_CURSOR. That happens after loading a save that lacks the last moves, or that was
 * made after an undo. */
CARDGOLF_API int32_t cardgolf_game_check_cursor(const cardgolf_game* game, int32_t viewer,
                                                uint64_t cursor);

/* Takes back the caller's last move, and the cards dealt after it. Nothing is reshuffled, so the
 * same move would show the same cards again. */
CARDGOLF_API int32_t cardgolf_game_undo(cardgolf_game* game);

/* Goes back to just before the last decision of `seat`, taking back every move since. If the seat
 * has made none, the call gives CARDGOLF_NOTHING_TO_UNDO. This is an Undo button against bots. */
CARDGOLF_API int32_t cardgolf_game_undo_to(cardgolf_game* game, int32_t seat);

/* 1 if an undo would hide a card that `viewer` has seen, and would still know. Otherwise 0. It
 * covers all that cardgolf_game_undo_to() would take back for that seat, or else the last move. For
 * CARDGOLF_REFEREE, any card dealt counts. With no move to take back it gives
 * CARDGOLF_NOTHING_TO_UNDO. */
CARDGOLF_API int32_t cardgolf_game_undo_hides_card(const cardgolf_game* game, int32_t viewer);

/* Lists all that has been played, chance moves and retirements too. To replay it, give each
 * decision to cardgolf_game_apply_as() and each retirement to cardgolf_game_retire(). A game with
 * no dealer also needs each chance move given to cardgolf_game_apply(). */
CARDGOLF_API int32_t cardgolf_game_moves(const cardgolf_game* game, cardgolf_step* steps,
                                         int32_t capacity);

/* The game as a record on one line, which cardgolf_game_load() continues exactly. */
CARDGOLF_API int32_t cardgolf_game_save(const cardgolf_game* game, char* buffer, int32_t capacity);

/* Names a seat in the record. A name is UTF-8 of at most 256 bytes with no NUL. */
CARDGOLF_API int32_t cardgolf_game_set_name(cardgolf_game* game, int32_t seat, const char* text,
                                            int32_t length);

/* A seat's name, which is "" until it is set. */
CARDGOLF_API int32_t cardgolf_game_name(const cardgolf_game* game, int32_t seat, char* buffer,
                                        int32_t capacity);

/* Keeps the host's own JSON value, of at most 1 MiB, in the record. "null" removes it. */
CARDGOLF_API int32_t cardgolf_game_set_meta(cardgolf_game* game, const char* json, int32_t length,
                                            char* message, int32_t capacity);

/* The host's own JSON value, which is "null" until it is set. */
CARDGOLF_API int32_t cardgolf_game_meta(const cardgolf_game* game, char* buffer, int32_t capacity);

/* ---- Bots and advice ------------------------------------------------------------------------ */

/* An opponent for any seat of any game with its rules. It sees only what the seat to move sees. */
typedef struct cardgolf_bot cardgolf_bot;

/* An opinion of one move. */
typedef struct cardgolf_advice {
  int32_t move;    /* The move's id. */
  int32_t reasons; /* Has bit n set for cardgolf_reason n. At least one is set. */
  double win;      /* The mover's chance of winning the match. A shared win is a fraction. */
  double strokes;  /* The mover's expected strokes for the whole hole, with those already played. */
  double margin;   /* Those strokes less the mean of the rivals'. It is 0 without rivals. */
  /* How many strokes this move is behind the first, or 0. It compares `margin` in the grid games,
   * and `strokes` in Golf-Go. */
  double loss;
  /* Golf-Go: the chance of landing on each spot. For an Impact card, it assumes the best shot after
   * it. */
  double landings[CARDGOLF_SPOT_COUNT];
} cardgolf_advice;

/* Makes a bot of a cardgolf_level, which the caller frees. Keep it for many moves, because a
 * Golf-Go bot gets faster as it remembers what it has worked out. */
CARDGOLF_API int32_t cardgolf_bot_new(const cardgolf_rules* rules, int32_t level, uint64_t seed,
                                      cardgolf_bot** out);

/* Gives the bot another seed. It keeps what it has worked out. */
CARDGOLF_API int32_t cardgolf_bot_reset(cardgolf_bot* bot, uint64_t seed);

/* Makes the bot play at a `skill` from 0 to CARDGOLF_MAX_SKILL, in place of its level. 0 plays as
 * easy does, 50 as medium and 100 as expert. */
CARDGOLF_API int32_t cardgolf_bot_set_skill(cardgolf_bot* bot, int32_t skill);

/* Releases the bot. */
CARDGOLF_API void cardgolf_bot_free(cardgolf_bot* bot);

/* The bot's move for the seat to move. The call does not play it. The choice depends only on the
 * bot's level or skill, its seed and that seat's view, so undo and load do not disturb it. Later
 * releases may choose differently. If no seat is to move, the call gives CARDGOLF_GAME_OVER or
 * CARDGOLF_CHANCE_EXPECTED. */
CARDGOLF_API int32_t cardgolf_bot_choose(cardgolf_bot* bot, const cardgolf_game* game);

/* Plays the bot's moves for every seat until the hole or the game ends, as the cardgolf_until says.
 * It returns how many it played. Without a dealer it also draws the chance moves, from the bot's
 * seed. A search should play out a sample. */
CARDGOLF_API int32_t cardgolf_bot_playout(cardgolf_bot* bot, cardgolf_game* game, int32_t until);

/* Lists every legal move of the seat to move, as `level` rates it. That is CARDGOLF_LEVEL_EXPERT or
 * CARDGOLF_LEVEL_MASTER, and need not be the bot's own. First comes the best move for the match,
 * which that level would choose with the bot's seed, unless a long hole has made it impatient. The
 * rest follow by their loss. */
CARDGOLF_API int32_t cardgolf_bot_advise(cardgolf_bot* bot, const cardgolf_game* game,
                                         int32_t level, cardgolf_advice* advice, int32_t capacity);

/* Each player's errors and luck so far, as JSON, which docs/review.md describes. `level` judges the
 * moves, as in cardgolf_bot_advise(). The game needs a history. Each call judges every move anew,
 * so give it a roomy buffer: 256 bytes for each of cardgolf_game_moves(), and 32,768 more. */
CARDGOLF_API int32_t cardgolf_game_review(const cardgolf_game* game, int32_t level, char* buffer,
                                          int32_t capacity);

/* The name of a cardgolf_reason, such as "makes_pair", or "" if there is none. Never free it. */
CARDGOLF_API const char* cardgolf_reason_name(int32_t reason);

/* ---- Sentences ------------------------------------------------------------------------------ */

/* The table of phrases from which sentences are made. Wherever one is taken, NULL is English. */
typedef struct cardgolf_phrases cardgolf_phrases;

/* The table as a JSON object, to hand to a translator. docs/phrases.md describes it. */
CARDGOLF_API int32_t cardgolf_phrases_json(const cardgolf_phrases* phrases, char* buffer,
                                           int32_t capacity);

/* Makes a table from such an object, which the caller frees. A phrase that is left out stays in
 * English. A table never changes, so threads may share it. */
CARDGOLF_API int32_t cardgolf_phrases_new(const char* json, int32_t length, cardgolf_phrases** out,
                                          char* message, int32_t capacity);

/* Releases the table. */
CARDGOLF_API void cardgolf_phrases_free(cardgolf_phrases* phrases);

/* The events of cardgolf_game_events() as sentences, with the seats' names. There is one line for
 * each event, and each line ends in a line feed. */
CARDGOLF_API int32_t cardgolf_game_events_text(const cardgolf_game* game, int32_t viewer,
                                               int32_t since, const cardgolf_phrases* phrases,
                                               char* buffer, int32_t capacity);

/* What a cardgolf_reason says of a move, as a sentence. */
CARDGOLF_API int32_t cardgolf_reason_text(int32_t reason, const cardgolf_phrases* phrases,
                                          char* buffer, int32_t capacity);

/* ---- Keeping score -------------------------------------------------------------------------- */

/* The scores of an evening's games with real cards. docs/scorecard.md gives its rules and its file.
 * The calls concern the latest game, and a seat is a column of its card. A change that the game
 * cannot have gives CARDGOLF_BAD_INPUT, and `message` says why. */
typedef struct cardgolf_scorecard cardgolf_scorecard;

/* Starts a card for the players of `rules`, who have no names yet. The caller frees it. */
CARDGOLF_API int32_t cardgolf_scorecard_new(const cardgolf_rules* rules, cardgolf_scorecard** out);

/* Opens what cardgolf_scorecard_save() or `cardgolf scorecard --keep` wrote. */
CARDGOLF_API int32_t cardgolf_scorecard_load(const char* json, int32_t length,
                                             cardgolf_scorecard** out, char* message,
                                             int32_t capacity);

/* Releases the card. */
CARDGOLF_API void cardgolf_scorecard_free(cardgolf_scorecard* card);

/* Every game on the card, as its file. */
CARDGOLF_API int32_t cardgolf_scorecard_save(const cardgolf_scorecard* card, char* buffer,
                                             int32_t capacity);

/* The game as JSON: its scores, totals and winners, who deals, and whose entry is next. */
CARDGOLF_API int32_t cardgolf_scorecard_standing(const cardgolf_scorecard* card, char* buffer,
                                                 int32_t capacity);

/* Adds the next entry, as a person types it: strokes, a sum such as "4+7+12", or a grid. If the
 * game has ended in a tie that its rules play off, the entry begins a playoff hole. */
CARDGOLF_API int32_t cardgolf_scorecard_enter(cardgolf_scorecard* card, const char* text,
                                              int32_t length, char* message, int32_t capacity);

/* Corrects the entry of `seat` on a hole. */
CARDGOLF_API int32_t cardgolf_scorecard_fix(cardgolf_scorecard* card, int32_t hole, int32_t seat,
                                            const char* text, int32_t length, char* message,
                                            int32_t capacity);

/* In Golf-Go, gives the next hole its par, or corrects an earlier one. */
CARDGOLF_API int32_t cardgolf_scorecard_set_par(cardgolf_scorecard* card, int32_t hole, int32_t par,
                                                char* message, int32_t capacity);

/* Where the rules have `out_penalty`, says who went out on the next hole, or corrects an earlier
 * one. `seat` may be CARDGOLF_NONE. Once the hole has all its entries, any penalty that is due is
 * added to that seat's. Without this call, entries count as they were typed. */
CARDGOLF_API int32_t cardgolf_scorecard_set_out(cardgolf_scorecard* card, int32_t hole,
                                                int32_t seat, char* message, int32_t capacity);

/* Names a seat. The name must differ from the others on the card. */
CARDGOLF_API int32_t cardgolf_scorecard_set_name(cardgolf_scorecard* card, int32_t seat,
                                                 const char* text, int32_t length, char* message,
                                                 int32_t capacity);

/* Says who dealt the first hole. */
CARDGOLF_API int32_t cardgolf_scorecard_set_dealer(cardgolf_scorecard* card, int32_t seat,
                                                   char* message, int32_t capacity);

/* Adds the player with this name, or brings them back, level with whoever is last. It returns
 * their seat. */
CARDGOLF_API int32_t cardgolf_scorecard_join(cardgolf_scorecard* card, const char* text,
                                             int32_t length, char* message, int32_t capacity);

/* Corrects the strokes that a seat was given when it last joined. */
CARDGOLF_API int32_t cardgolf_scorecard_set_start(cardgolf_scorecard* card, int32_t seat,
                                                  int32_t start, char* message, int32_t capacity);

/* Takes a seat out of the game. Its scores stay on the card. */
CARDGOLF_API int32_t cardgolf_scorecard_leave(cardgolf_scorecard* card, int32_t seat, char* message,
                                              int32_t capacity);

/* Once a game is over, starts the next one for those who stayed. */
CARDGOLF_API int32_t cardgolf_scorecard_again(cardgolf_scorecard* card, char* message,
                                              int32_t capacity);

/* Takes back the last change, or gives CARDGOLF_NOTHING_TO_UNDO. */
CARDGOLF_API int32_t cardgolf_scorecard_undo(cardgolf_scorecard* card);

/* ---- Batches -------------------------------------------------------------------------------- */

/* Many games with one set of rules, each with a dealer and no history, that step together. Every
 * array has a row for each game, and every `count` must be the number of games. */
typedef struct cardgolf_batch cardgolf_batch;

/* How a batch runs. */
enum cardgolf_batch_flag {
  /* A game that ends starts again at once, with a seed made from its own. */
  CARDGOLF_AUTO_RESET = 1,
  /* In each game the caller and the bots sit (seed % players) seats further on. A game that starts
   * again by itself gets a seed that moves them on by one more. */
  CARDGOLF_ROTATE_SEATS = 4
};

/* The caller's arrays, each with one row per game. Any may be NULL. None may overlap another, or
 * the moves. Each comment starts with the length of a row, from cardgolf_rules_info. Seats have
 * their real numbers, except in observations, which count them from the observer. */
typedef struct cardgolf_batch_buffers {
  int32_t size;
  int32_t count;         /* Rows in each array, which must be the number of games. */
  int16_t* observations; /* observation_size each: what the seat to move sees. */
  uint8_t* masks;        /* decision_count each: 1 for a legal move. */
  int32_t* seats;        /* One each: the seat to move, or CARDGOLF_OVER. */
  float* rewards;        /* players each: minus the scores of regular holes that this step ended. */
  float* wins;           /* players each: on the step that ends a game, each share of the win. */
  uint8_t* terminated;   /* One each: 1 if the game has been played to its end. */
  uint8_t* truncated;    /* One each: 1 if it was stopped at `max_steps`. */
  /* observation_size each, written only on the step that ends a game: what the seat that made the
   * caller's last move then saw. */
  int16_t* final_observations;
  uint64_t* seeds; /* One each: the seed of the game that `observations` shows. */
} cardgolf_batch_buffers;

/* Starts `count` games, at most 4,194,304, one for each seed. A game is stopped after `max_steps`
 * steps, or never if that is 0. `threads` is from 1 to 256, and includes the caller's. The results
 * are the same for any number of threads. A batch with more than one does not survive fork(). */
CARDGOLF_API int32_t cardgolf_batch_new(const cardgolf_rules* rules, const uint64_t* seeds,
                                        int32_t count, int32_t max_steps, int32_t threads,
                                        uint32_t flags, cardgolf_batch** out);

/* Gives `seat` to a copy of `bot`, or with NULL back to the caller, who must keep at least one
 * seat. Every game then starts again from its seed. In each game the copy's seed is that of `bot` +
 * 8 * the game's seed + the seat that it has there. Bots move until it is the caller's turn. If
 * they finish a game first, as house rules may allow, its mask is empty and the next step ends it.
 */
CARDGOLF_API int32_t cardgolf_batch_set_opponent(cardgolf_batch* batch, int32_t seat,
                                                 const cardgolf_bot* bot);

/* Starts every game again, from these seeds. */
CARDGOLF_API int32_t cardgolf_batch_reset(cardgolf_batch* batch, const uint64_t* seeds,
                                          int32_t count);

/* Starts again only the games for which `marked` is not 0. The other seeds are ignored. */
CARDGOLF_API int32_t cardgolf_batch_reset_where(cardgolf_batch* batch, const uint64_t* seeds,
                                                const uint8_t* marked, int32_t count);

/* Releases the batch and its threads. */
CARDGOLF_API void cardgolf_batch_free(cardgolf_batch* batch);

/* Fills `buffers` for the games as they stand. Rewards and wins are 0. */
CARDGOLF_API int32_t cardgolf_batch_observe(cardgolf_batch* batch,
                                            const cardgolf_batch_buffers* buffers);

/* Plays one move in every game, then the bots' replies, and fills `buffers`. If a move is refused,
 * the call returns that rule, changes nothing, and puts the first such index in `bad_index`, which
 * may be NULL. Until it starts again, a game that has ended ignores its move, keeps its flag and
 * has an empty mask. A game whose move is CARDGOLF_NONE stays as it is. A step allocates only for a
 * Golf-Go bot that is stronger than medium. */
CARDGOLF_API int32_t cardgolf_batch_step(cardgolf_batch* batch, const int32_t* moves, int32_t count,
                                         const cardgolf_batch_buffers* buffers, int32_t* bad_index);

/* Gives, for each game, the seat that the last step played for, even if another game has begun
 * since. Read that step's rewards and wins at this seat. After a reset it is the caller's first
 * seat to move. */
CARDGOLF_API int32_t cardgolf_batch_last_seats(const cardgolf_batch* batch, int32_t* seats,
                                               int32_t count);

/* Gives what every seat sees, in the order of the seats: players * observation_size values each. */
CARDGOLF_API int32_t cardgolf_batch_observe_all(cardgolf_batch* batch, int16_t* observations,
                                                int32_t count);

/* Gives the move that `bot` chooses in each game, or 0 if the mask is empty. No move is played.
 * The random level draws afresh for each game and step, even where views are alike. */
CARDGOLF_API int32_t cardgolf_batch_choose(cardgolf_batch* batch, const cardgolf_bot* bot,
                                           int32_t* moves, int32_t count);

/* Gives decision_count values each: the `loss` in the expert's cardgolf_advice for that move, or
 * infinity for a move that is not legal. */
CARDGOLF_API int32_t cardgolf_batch_advise(cardgolf_batch* batch, float* losses, int32_t count);

/* With `on` not 0, lets cardgolf_batch_interrupt stop the calls that follow. Each then first
 * allocates a copy of what it may change. Either value takes back an interrupt. */
CARDGOLF_API int32_t cardgolf_batch_set_interruptible(cardgolf_batch* batch, int32_t on);

/* Any thread may call this while another uses the batch. If the batch is interruptible, its bots
 * stop thinking. A call that moves the games, or needs a bot to think, then fails with
 * CARDGOLF_SYSTEM_FAILURE and changes nothing, until the interrupt is taken back. */
CARDGOLF_API int32_t cardgolf_batch_interrupt(cardgolf_batch* batch);

/* Copies one of the games into a game with equal rules and CARDGOLF_NO_HISTORY. */
CARDGOLF_API int32_t cardgolf_batch_copy_game(const cardgolf_batch* batch, int32_t index,
                                              cardgolf_game* into);

/* ---- Contests ------------------------------------------------------------------------------- */

/* The deals, seats and statistics of `cardgolf arena`, for games that the host plays. docs/bots.md
 * explains them. */
typedef struct cardgolf_contest cardgolf_contest;

/* Plans `games` games for each way of choosing the players of `rules` from the `entrants`. The
 * deals have the seeds from `seed` up. The caller frees it. */
CARDGOLF_API int32_t cardgolf_contest_new(const cardgolf_rules* rules, int32_t entrants,
                                          uint64_t seed, int32_t games, cardgolf_contest** out,
                                          char* message, int32_t capacity);

/* Releases the contest. */
CARDGOLF_API void cardgolf_contest_free(cardgolf_contest* contest);

/* How many games there are at all tables together. */
CARDGOLF_API int32_t cardgolf_contest_game_count(const cardgolf_contest* contest);

/* Puts the seed of game `number` in `out`. */
CARDGOLF_API int32_t cardgolf_contest_seed(const cardgolf_contest* contest, int32_t number,
                                           uint64_t* out);

/* Lists the entrant in each seat of game `number`. */
CARDGOLF_API int32_t cardgolf_contest_seating(const cardgolf_contest* contest, int32_t number,
                                              int32_t* entrants, int32_t capacity);

/* Adds the result of the first game that has none. `holes` were played, and bit n of `winners` says
 * whether seat n won. `strokes` has each seat's total without its handicap. */
CARDGOLF_API int32_t cardgolf_contest_add(cardgolf_contest* contest, int32_t holes, int32_t winners,
                                          const int32_t* strokes, int32_t count);

/* The standings so far, as `cardgolf arena --json` prints them. The names are empty. */
CARDGOLF_API int32_t cardgolf_contest_json(const cardgolf_contest* contest, char* buffer,
                                           int32_t capacity);

/* ---- Verifying ------------------------------------------------------------------------------ */

/* Checks a stream of records, of any length, in bounded memory. docs/verifying.md has the JSON. */
typedef struct cardgolf_verifier cardgolf_verifier;

/* What a verifier also does, or leaves out. */
enum cardgolf_verifier_flag {
  CARDGOLF_REQUIRE_COMPLETE = 1, /* An unfinished game fails, as CARDGOLF_INCOMPLETE. */
  CARDGOLF_TRACK_COVERAGE = 2,   /* Count the rules and situations that the records reach. */
  CARDGOLF_NO_ALTERNATIVES = 8,  /* For speed, try no other options on a record that fails. */
  CARDGOLF_FIT_RULES = 16        /* Keep each stream, and judge it under the rules that fit it. */
};

/* Makes a verifier, which the caller frees. `flags` are 0 or from cardgolf_verifier_flag. */
CARDGOLF_API int32_t cardgolf_verifier_new(uint32_t flags, cardgolf_verifier** out);

/* Releases the verifier. */
CARDGOLF_API void cardgolf_verifier_free(cardgolf_verifier* verifier);

/* Adds the next bytes of the stream, cut anywhere. Take the verdicts before feeding more. */
CARDGOLF_API int32_t cardgolf_verifier_feed(cardgolf_verifier* verifier, const char* bytes,
                                            int32_t length);

/* Ends the stream, so that a last or cut-off record gets its verdict. Once you have taken the
 * verdicts, you can feed a new stream, which starts at line 1. Coverage adds up over all streams.
 * A stream with no record is ended too, but gives CARDGOLF_BAD_INPUT, so that it cannot pass. */
CARDGOLF_API int32_t cardgolf_verifier_finish(cardgolf_verifier* verifier);

/* Takes the next record's verdict, as one line of JSON. The length is 0 if none is ready. A verdict
 * that does not fit stays for the next call. A record that is illegal or unreadable gets a verdict,
 * and does not make this call fail. */
CARDGOLF_API int32_t cardgolf_verifier_next(cardgolf_verifier* verifier, char* buffer,
                                            int32_t capacity);

/* As JSON, what the records so far have and have not exercised. Needs CARDGOLF_TRACK_COVERAGE. */
CARDGOLF_API int32_t cardgolf_verifier_coverage(const cardgolf_verifier* verifier, char* buffer,
                                                int32_t capacity);

/* How many of the verdicts that have been taken so far are not ok. */
CARDGOLF_API int32_t cardgolf_verifier_failures(const cardgolf_verifier* verifier);

/* As JSON, the fewest changes of options that explain the last stream. Needs CARDGOLF_FIT_RULES,
 * under which neither this nor a verdict is ready until the stream is finished. */
CARDGOLF_API int32_t cardgolf_verifier_fit(const cardgolf_verifier* verifier, char* buffer,
                                           int32_t capacity);

/* Test games for another engine that plays by `rules`, as a record on each line. They may run to
 * megabytes, and each call works them out anew. */
CARDGOLF_API int32_t cardgolf_rules_vectors(const cardgolf_rules* rules, uint64_t seed,
                                            char* buffer, int32_t capacity);

/* ---- Probing -------------------------------------------------------------------------------- */

/* Plays another engine, to find its faults. The caller carries each request to the engine, and
 * brings back its answer, until there is no request. docs/probe.md has the JSON. If an answer or a
 * crash gives CARDGOLF_OUT_OF_MEMORY, so does every later call on that probe. */
typedef struct cardgolf_probe cardgolf_probe;

/* Makes a probe of an engine that should play by `rules`, which the caller frees. `json` has its
 * options, such as {} or {"games": 5, "accept": ["refuses_legal_move:empty_stock:draw"]}. */
CARDGOLF_API int32_t cardgolf_probe_new(const cardgolf_rules* rules, const char* json,
                                        int32_t length, cardgolf_probe** out, char* message,
                                        int32_t capacity);

/* Releases the probe. */
CARDGOLF_API void cardgolf_probe_free(cardgolf_probe* probe);

/* What the engine is to do, as a line of JSON. The length is 0 once the probe is over. */
CARDGOLF_API int32_t cardgolf_probe_request(const cardgolf_probe* probe, char* buffer,
                                            int32_t capacity);

/* The seat that is to try the request's move. It is CARDGOLF_CHANCE if the request is to start a
 * game, and CARDGOLF_OVER once the probe is over. */
CARDGOLF_API int32_t cardgolf_probe_seat(const cardgolf_probe* probe);

/* The request's move, such as "swap b2", or the JSON of its start. */
CARDGOLF_API int32_t cardgolf_probe_request_text(const cardgolf_probe* probe, char* buffer,
                                                 int32_t capacity);

/* Answers the request, as in {"ok": true, "table": {"top": 7}}. An answer that is of no use goes
 * into the report, and does not make this call fail. */
CARDGOLF_API int32_t cardgolf_probe_answer(cardgolf_probe* probe, const char* json, int32_t length);

/* In place of an answer, says that the engine failed with the error in `text`. The next request
 * starts a game. It returns 1 if this is a fault, and 0 if it is accepted or excused. */
CARDGOLF_API int32_t cardgolf_probe_crash(cardgolf_probe* probe, const char* text, int32_t length);

/* As JSON, the faults that have been found so far, and how far the probe has got. */
CARDGOLF_API int32_t cardgolf_probe_report(const cardgolf_probe* probe, char* buffer,
                                           int32_t capacity);

/* The report in English. The wording may change. */
CARDGOLF_API int32_t cardgolf_probe_report_text(const cardgolf_probe* probe, char* buffer,
                                                int32_t capacity);

/* 1 if every game has been played, with no fault but those accepted, and else 0. */
CARDGOLF_API int32_t cardgolf_probe_passed(const cardgolf_probe* probe);

/* One of the report's faults as JSON, which the option `replay` takes. The length is 0 if there
 * are not so many. */
CARDGOLF_API int32_t cardgolf_probe_fault(const cardgolf_probe* probe, int32_t index, char* buffer,
                                          int32_t capacity);

#ifdef __cplusplus
}
#endif

#pragma pop_macro("CARDGOLF_API")

#endif
