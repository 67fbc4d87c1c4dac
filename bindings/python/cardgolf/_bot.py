"""The built-in opponents, and the expert's advice."""

from collections.abc import Mapping
from dataclasses import dataclass

from . import _native
from ._constants import GameKind, Level, Lie
from ._game import Game
from ._rules import Rules
from ._support import Closable, checked_seed, instance, member


@dataclass(frozen=True, slots=True)
class Advice:
    """The expert's opinion of one move."""

    move: int
    strokes: float
    """The mover's expected strokes for the whole hole, with those already played."""
    loss: float
    """Strokes behind the best move; in grid games it counts the rivals' scores too."""
    landings: Mapping[Lie, float]
    """Golf-Go: the chance of each spot; for an Impact play, with the best shot."""


class Bot(Closable):
    """An opponent for any seat of any game with its rules. It sees only what that seat sees.

    Keep it for many moves, since the Golf-Go solver warms up. It releases the GIL to think.
    """

    __slots__ = ("_handle", "_level", "_rules", "_seed")
    _handle: _native.Bot

    def __init__(self, rules: Rules, level: Level | str = Level.EXPERT, seed: int = 0) -> None:
        self._rules = instance(rules, Rules)
        self._level = member(Level, level)
        self._seed = checked_seed(seed)
        self._handle = _native.bot_new(rules._handle, self._level, self._seed)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def level(self) -> Level:
        return self._level

    def reset(self, seed: int) -> None:
        """Takes another seed, and stays warm."""
        seed = checked_seed(seed)
        _native.bot_reset(self._handle, seed)
        self._seed = seed

    def choose(self, game: Game) -> int:
        """A move for the seat to move, which is not played.

        It depends only on the level, the seed and that seat's view.
        """
        return _native.bot_choose(self._handle, instance(game, Game)._handle)

    def advise(self, game: Game) -> list[Advice]:
        """Every legal move of the seat to move, best first. Any level gives the expert's advice."""
        spots = Lie if self._rules.game is GameKind.GOLF_GO else ()
        return [
            Advice(
                raw["move"],
                raw["strokes"],
                raw["loss"],
                dict(zip(spots, raw["landings"], strict=False)),
            )
            for raw in _native.bot_advise(self._handle, instance(game, Game)._handle)
        ]

    def __reduce__(self) -> tuple[type["Bot"], tuple[Rules, Level, int]]:
        return Bot, (self._rules, self._level, self._seed)

    def __repr__(self) -> str:
        return f"Bot({self._rules!r}, {str(self._level)!r}, seed={self._seed})"
