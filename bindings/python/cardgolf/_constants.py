"""The constants of cardgolf.h, with which a test compares them."""

from enum import IntEnum
from typing import Final

from . import _native

CHANCE: Final = -1
"""To move: a card must be named. Only a game with manual chance stops for this."""
OVER: Final = -2
"""To move: nobody, since the game has ended."""
SPECTATOR: Final = -3
"""The viewer who sees what every player sees."""
REFEREE: Final = -4
"""The viewer who sees every card that has been decided."""

MAX_PLAYERS: Final = 6
MAX_HOLES: Final = 18
MAX_MOVES: Final = 64

_NONE: Final = -128
_HIDDEN: Final = -127
_MANUAL_CHANCE: Final = 1
_NO_HISTORY: Final = 2
_UNTIL_HOLE_END: Final = 0
_UNTIL_GAME_END: Final = 1
_AUTO_RESET: Final = 1
_REQUIRE_COMPLETE: Final = 1
_TRACK_COVERAGE: Final = 2


class _Named(IntEnum):
    """A number whose str() is the name that JSON and move text give it."""

    def __str__(self) -> str:
        return _native.name(_NAMES[type(self)], self.value)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Status(_Named):
    """Why a call failed. For a broken rule or a false claim, its str() is the rule's id."""

    OK = 0
    INVALID_ARGUMENT = -10
    OUT_OF_MEMORY = -11
    BAD_INPUT = -12
    TOO_LARGE = -13
    HISTORY_NEEDED = -14
    SEED_NEEDED = -15
    RULES_DIFFER = -16
    NOTHING_TO_UNDO = -17
    NOT_SCORED = -18
    WRONG_GAME = -19
    IMPOSSIBLE_GRID = -20
    IMPOSSIBLE_POSITION = -21
    SYSTEM_FAILURE = -22
    UNKNOWN_MOVE = -40
    GAME_OVER = -41
    CHANCE_EXPECTED = -42
    DECISION_EXPECTED = -43
    CARD_UNAVAILABLE = -44
    TEE_OFF_FIRST = -50
    DRAW_FIRST = -51
    ALREADY_DRAWN = -52
    ALREADY_FACE_UP = -53
    SKIP_NOT_ALLOWED = -54
    IMPACT_ON_TEE = -60
    IMPACT_NOT_HELD = -61
    IMPACT_NOT_RECENT = -62
    IMPACT_WRONG_LIE = -63
    IMPACT_LIMIT = -64
    WRONG_SCORE = -80
    WRONG_WINNERS = -81
    WRONG_SEAT = -82
    WRONG_LEGAL_MOVES = -83
    WRONG_STATE = -84
    WRONG_CARD = -85
    WRONG_DECK = -86
    INCOMPLETE = -87

    def __str__(self) -> str:
        return _native.status_name(self.value)


class GameKind(_Named):
    """One of the three games."""

    PLAY_NINE = 0
    SIX_CARD_GOLF = 1
    GOLF_GO = 2


class Phase(_Named):
    """What a game waits for. Those after OVER wait for a chance move."""

    TEE_OFF = 0
    TURN = 1
    HOLDING = 2
    SHOT = 3
    OVER = 4
    CUT = 5
    OPENING_CARD = 6
    TEE_CARD = 7
    DRAWN_CARD = 8
    FLIPPED_CARD = 9
    REPLACED_CARD = 10
    REVEAL = 11
    OUTCOMES_CARD = 12
    IMPACT_CARD = 13
    COURSE_CARD = 14
    GRADE_CARD = 15


class MoveKind(_Named):
    """The first word of a move."""

    TAKE = 0
    SWAP = 1
    FLIP = 2
    DRAW = 3
    SKIP = 4
    CARD = 5
    SHOT = 6
    PLAY = 7
    REUSE = 8
    OUTCOMES = 9
    IMPACT = 10
    PAR = 11
    GRADE = 12


class Lie(_Named):
    """Where a Golf-Go ball is. The first nine are the landing spots."""

    OUT_OF_BOUNDS = 0
    LONG_FAIRWAY = 1
    FAIRWAY_BUNKER = 2
    ROUGH = 3
    SHORT_FAIRWAY = 4
    GREENS_BUNKER = 5
    LONG_PUTT = 6
    SHORT_PUTT = 7
    HOLED = 8
    TEE3 = 9
    TEE4 = 10
    TEE5 = 11

    @property
    def full_name(self) -> str:
        """Such as "Short Fairway", where str() gives "SF"."""
        return _native.name(_Names.LIE_FULL, self.value)


class Shot(_Named):
    """A Golf-Go shot type."""

    AGGRESSIVE = 0
    NEUTRAL = 1
    DEFENSIVE = 2


class Impact(_Named):
    """A kind of Golf-Go Impact card."""

    SHARP_SHOOTER = 0
    HAWKEYE = 1
    RECOVERY = 2
    SWING_MASTER = 3
    RESHUFFLER = 4
    OPPORTUNIST = 5


class Category(_Named):
    """The part of Golf-Go that one Outcomes card covers."""

    LONG_GAME = 0
    APPROACH = 1
    RECOVERY = 2
    PUTTING = 3


class Difficulty(_Named):
    """Which of its two Outcomes cards a category uses."""

    NORMAL = 0
    HARD = 1


class _EventKind(_Named):
    """The kinds of event, each of which has a class in `cardgolf.events`."""

    TURN = 0
    DEAL = 1
    CARD_MOVED = 2
    SCORE = 3
    HOLE_END = 4
    GAME_END = 5
    UNDO = 6
    CUT = 7
    RECUT = 8
    FLIP = 9
    SKIP = 10
    RESTOCK = 11
    OUT = 12
    TURN_LIMIT = 13
    REVEAL = 14
    COLUMN = 15
    BONUS = 16
    PLAYOFF = 17
    OUTCOMES = 18
    COURSE = 19
    IMPACT = 20
    SHOT = 21
    LANDING = 22
    FINISHED = 23
    RESHUFFLE = 24


class Zone(_Named):
    """Where a card lies. In Golf-Go the stock is the Impact deck."""

    STOCK = 0
    DISCARDS = 1
    HAND = 2
    GRID = 3


class Reshuffle(_Named):
    """Why cards were shuffled. The first three shuffle the drawn Shot Grade cards back."""

    TENTH_GRADE = 0
    RESHUFFLER = 1
    ONLY_RULED_OUT = 2
    IMPACT_DECK = 3
    COURSE_DECK = 4


class Level(_Named):
    """How well a bot plays."""

    RANDOM = 0
    EASY = 1
    MEDIUM = 2
    EXPERT = 3


class _Names(IntEnum):
    """The enumerations that the library has names for."""

    GAME = 0
    PHASE = 1
    MOVE = 2
    LIE = 3
    LIE_FULL = 4
    SHOT = 5
    IMPACT = 6
    CATEGORY = 7
    DIFFICULTY = 8
    EVENT = 9
    ZONE = 10
    RESHUFFLE = 11
    LEVEL = 12


_NAMES: Final[dict[type, _Names]] = {
    GameKind: _Names.GAME,
    Phase: _Names.PHASE,
    MoveKind: _Names.MOVE,
    Lie: _Names.LIE,
    Shot: _Names.SHOT,
    Impact: _Names.IMPACT,
    Category: _Names.CATEGORY,
    Difficulty: _Names.DIFFICULTY,
    _EventKind: _Names.EVENT,
    Zone: _Names.ZONE,
    Reshuffle: _Names.RESHUFFLE,
    Level: _Names.LEVEL,
}
