"""Rules, bots and batches for Play Nine, six-card Golf and Golf-Go.

The games belong to their publishers; cardgolf is not affiliated with them. The embedded Golf-Go
card set is cardgolf's own and not the publisher's.
"""

from . import _native, events
from ._batch import Batch, Buffers
from ._bot import Advice, Analysis, Bot
from ._constants import (
    CHANCE,
    KEY_BYTES,
    MAX_HOLES,
    MAX_MOVES,
    MAX_PLAYERS,
    MAX_SKILL,
    OVER,
    REFEREE,
    SPECTATOR,
    Category,
    Difficulty,
    GameKind,
    Impact,
    Level,
    Lie,
    MoveKind,
    Phase,
    Reason,
    Reshuffle,
    Shot,
    Status,
    Zone,
)
from ._encoder import Encoder
from ._errors import CardgolfError, FalseClaimError, IllegalMoveError, InputError, StateError
from ._game import Game
from ._rules import Bonus, Column, GridScore, Move, Rules
from ._support import new_key
from ._verifier import Verdict, Verifier, vectors, verify
from ._views import GolfGoView, GridView, View

__version__ = ".".join(str(_native.version() // unit % 100) for unit in (10000, 100, 1))

__all__ = [
    "CHANCE",
    "KEY_BYTES",
    "MAX_HOLES",
    "MAX_MOVES",
    "MAX_PLAYERS",
    "MAX_SKILL",
    "OVER",
    "REFEREE",
    "SPECTATOR",
    "Advice",
    "Analysis",
    "Batch",
    "Bonus",
    "Bot",
    "Buffers",
    "CardgolfError",
    "Category",
    "Column",
    "Difficulty",
    "Encoder",
    "FalseClaimError",
    "Game",
    "GameKind",
    "GolfGoView",
    "GridScore",
    "GridView",
    "IllegalMoveError",
    "Impact",
    "InputError",
    "Level",
    "Lie",
    "Move",
    "MoveKind",
    "Phase",
    "Reason",
    "Reshuffle",
    "Rules",
    "Shot",
    "StateError",
    "Status",
    "Verdict",
    "Verifier",
    "View",
    "Zone",
    "events",
    "new_key",
    "vectors",
    "verify",
]
