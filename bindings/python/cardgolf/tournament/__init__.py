"""Bots against each other, on one core or on any `concurrent.futures` executor.

The games are those of `cardgolf arena`: deal d uses the seed `seed + d`, and is played once for
each rotation r, with bot i in seat (i + r) mod players.
"""

import math
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial, reduce
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from .._constants import Level, Status
from .._errors import InputError
from .._rules import Rules
from .._support import checked_seed, instance
from ._playing import Entrant, Function, Policy, entrant, play_games
from ._standing import Standing, standing, sum_by_deal

__all__ = ["RoundRobin", "Standing", "play", "round_robin"]

_Bots = Sequence[Level | str | Function | Policy]

_DEALS_AT_ONCE = 4096


@dataclass(frozen=True, slots=True)
class RoundRobin:
    """The results of round_robin()."""

    standings: list[Standing]
    """For each bot, in the order given, over all its matches."""
    matches: Mapping[tuple[int, ...], list[Standing]]
    """Each match by itself. The key (0, 2) has the standings of bots[0] and bots[2]."""


def play(
    rules: Rules,
    bots: _Bots,
    games: int,
    *,
    seed: int = 1,
    executor: Executor | None = None,
    games_per_task: int = 120,
) -> list[Standing]:
    """Plays `games` games, and returns a Standing for each bot, in the order given.

    A bot is a built-in level, a function from the mover's view to a move, or a policy. A policy
    has two required parameters. It takes a batch's observations and masks, for some of the games,
    and returns a move id for each. If every move depends only on what the mover sees, every
    executor gives the same result. What a function or policy raises ends the run.
    """
    if len(bots) != instance(rules, Rules).players:
        problem = f"the rules need {rules.players} bots, not {len(bots)}"
        raise InputError(Status.INVALID_ARGUMENT, problem)
    return round_robin(
        rules, bots, games, seed=seed, executor=executor, games_per_task=games_per_task
    ).standings


def round_robin(
    rules: Rules,
    bots: _Bots,
    games: int,
    *,
    seed: int = 1,
    executor: Executor | None = None,
    games_per_task: int = 120,
) -> RoundRobin:
    """Plays a match, as play() does, for every way of choosing `rules.players` of the bots.

    Each match has `games` games, and all have the same deals.
    """
    players = instance(rules, Rules).players
    if len(bots) < players:
        problem = f"the rules need at least {players} bots, not {len(bots)}"
        raise InputError(Status.INVALID_ARGUMENT, problem)
    if games < 1 or games_per_task < 1:
        raise InputError(Status.INVALID_ARGUMENT, "games and games_per_task are at least 1")
    entrants = [entrant(index, bot) for index, bot in enumerate(bots)]
    task = partial(_play_matches, rules, entrants, checked_seed(seed))
    # A task has whole deals, so that the sums behind the intervals can be added.
    deals = _DEALS_AT_ONCE if executor is None else math.ceil(games_per_task / players)
    numbers, size = range(games), deals * players
    parts = [numbers[first : first + size] for first in numbers[::size]]
    return reduce(_together, map(task, parts) if executor is None else executor.map(task, parts))


def _play_matches(
    rules: Rules, entrants: Sequence[Entrant], first_seed: int, numbers: range
) -> RoundRobin:
    players = rules.players
    matches: dict[tuple[int, ...], list[Standing]] = {}
    pooled: dict[int, NDArray[np.int64]] = {}
    for table in combinations(entrants, players):
        by_bot = sum_by_deal(play_games(rules, table, first_seed, numbers))
        deals = dict(zip((bot.index for bot in table), by_bot, strict=True))
        matches[tuple(deals)] = [standing(bot.name, players, deals[bot.index]) for bot in table]
        pooled |= {index: deals[index] + pooled.get(index, 0) for index in deals}
    return RoundRobin([standing(bot.name, players, pooled[bot.index]) for bot in entrants], matches)


def _together(first: RoundRobin, second: RoundRobin) -> RoundRobin:
    def added(ours: list[Standing], theirs: list[Standing]) -> list[Standing]:
        return list(map(Standing.__add__, ours, theirs))

    matches = {key: added(ours, second.matches[key]) for key, ours in first.matches.items()}
    return RoundRobin(added(first.standings, second.standings), matches)
