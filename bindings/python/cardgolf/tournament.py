"""Bots against each other, on one core or on any `concurrent.futures` executor.

The games are those of `cardgolf arena`: deal d uses the seed `seed + d`, and is played once for
each rotation r, with bot i in seat (i + r) mod players.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from fractions import Fraction
from functools import partial, reduce
from typing import Any

from ._bot import Bot
from ._constants import OVER, SPECTATOR, Level, Status
from ._errors import IllegalMoveError, InputError
from ._game import Game
from ._rules import Rules
from ._support import SEEDS, checked_seed, instance, member

__all__ = ["Standing", "play"]

_Function = Callable[[Any], int | str]  # Of a GridView or a GolfGoView, as the rules have it.


@dataclass(frozen=True, slots=True)
class Standing:
    """One bot's results. The sums are exact, so they do not depend on how the work was split."""

    name: str
    games: int
    wins: Fraction
    """A shared win counts as a fraction of 1."""
    strokes: int
    """Without handicaps. Against par, in Golf-Go."""
    holes: int
    """Those played, which a target can make fewer than the rules' own number."""

    @property
    def win_rate(self) -> float:
        return float(self.wins / self.games)

    @property
    def strokes_per_hole(self) -> float:
        return self.strokes / self.holes

    def __add__(self, other: "Standing") -> "Standing":
        return Standing(
            self.name,
            self.games + other.games,
            self.wins + other.wins,
            self.strokes + other.strokes,
            self.holes + other.holes,
        )


def play(
    rules: Rules,
    bots: Sequence[Level | str | _Function],
    games: int,
    *,
    seed: int = 1,
    executor: Executor | None = None,
    games_per_task: int = 120,
) -> list[Standing]:
    """Plays `games` games, and returns a Standing for each bot, in the order given.

    A bot is a built-in level, or a function from the mover's view to a move. If a function's move
    depends only on the view, every executor gives the same result. What it raises ends the run.
    """
    if len(bots) != instance(rules, Rules).players:
        problem = f"the rules need {rules.players} bots, not {len(bots)}"
        raise InputError(Status.INVALID_ARGUMENT, problem)
    if games < 1 or games_per_task < 1:
        raise InputError(Status.INVALID_ARGUMENT, "games and games_per_task are at least 1")
    entrants = [bot if callable(bot) else member(Level, bot) for bot in bots]
    task = partial(_play_games, rules, entrants, checked_seed(seed))
    numbers = range(games)
    if executor is None:
        return task(numbers)
    parts = [numbers[first : first + games_per_task] for first in numbers[::games_per_task]]
    by_bot = zip(*executor.map(task, parts), strict=True)
    return [reduce(Standing.__add__, standings) for standings in by_bot]


def _name(entrant: Level | _Function) -> str:
    if isinstance(entrant, Level):
        return str(entrant)
    return getattr(entrant, "__name__", type(entrant).__name__)


def _play_games(
    rules: Rules, entrants: Sequence[Level | _Function], first_seed: int, numbers: range
) -> list[Standing]:
    bots = [Bot(rules, bot) if isinstance(bot, Level) else bot for bot in entrants]
    standings = [Standing(_name(entrant), 0, Fraction(), 0, 0) for entrant in entrants]
    for number in numbers:
        deal, rotation = divmod(number, rules.players)
        game = _play_game(rules, bots, (first_seed + deal) % SEEDS, rotation)
        scores, winners = game.view(SPECTATOR).scores, game.winners
        for index, standing in enumerate(standings):
            seat = (index + rotation) % rules.players
            share = Fraction(seat in winners, len(winners))
            strokes = sum(hole[seat] for hole in scores)
            standings[index] += Standing(standing.name, 1, share, strokes, len(scores))
    return standings


def _play_game(rules: Rules, bots: Sequence[Bot | _Function], seed: int, rotation: int) -> Game:
    for index, bot in enumerate(bots):
        if isinstance(bot, Bot):
            bot.reset((8 * seed + (index + rotation) % rules.players) % SEEDS)
    game = Game(rules, seed, history=False)
    while (seat := game.to_move) != OVER:
        index = (seat - rotation) % rules.players
        bot = bots[index]
        move = bot.choose(game) if isinstance(bot, Bot) else bot(game.view(seat))
        try:
            game.apply(move)
        except IllegalMoveError as error:
            where = f"bots[{index}], in seat {seat} of the game with seed {seed}"
            raise IllegalMoveError(error.status, f"{where}: {error.message}") from None
    return game
