"""Many games that step together, into NumPy arrays."""

from __future__ import annotations

import os
import weakref
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._constants import _AUTO_RESET, Status
from ._errors import InputError, _error
from ._game import Game
from ._rules import Rules
from ._support import Closable, checked_seed, instance


@dataclass(frozen=True, slots=True, eq=False)
class Buffers:
    """A batch's own arrays, each with a row per game. Every call overwrites them."""

    observations: NDArray[np.int16]
    """Rules.observation_size each: what the seat to move sees."""
    masks: NDArray[np.bool_]
    """Rules.decision_count each: True for a legal move."""
    seats: NDArray[np.int32]
    """The seat to move, or OVER."""
    rewards: NDArray[np.float32]
    """One per seat: minus the score of a regular hole that this step ended."""
    wins: NDArray[np.float32]
    """One per seat: on the step that ends a game, each share of the win."""
    terminated: NDArray[np.bool_]
    """The game has been played to its end."""
    truncated: NDArray[np.bool_]
    """The game was stopped at `max_steps`."""
    final_observations: NDArray[np.int16]
    """Written only on the step that ends a game: what the seat that moved last then saw."""
    seeds: NDArray[np.uint64]
    """The seed of the game that `observations` shows."""


def _allocate(rules: Rules, games: int) -> Buffers:
    return Buffers(
        observations=np.zeros((games, rules.observation_size), np.int16),
        masks=np.zeros((games, rules.decision_count), np.bool_),
        seats=np.zeros(games, np.int32),
        rewards=np.zeros((games, rules.players), np.float32),
        wins=np.zeros((games, rules.players), np.float32),
        terminated=np.zeros(games, np.bool_),
        truncated=np.zeros(games, np.bool_),
        final_observations=np.zeros((games, rules.observation_size), np.int16),
        seeds=np.zeros(games, np.uint64),
    )


def _seed_array(seeds: Iterable[int]) -> NDArray[np.uint64]:
    if isinstance(seeds, np.ndarray) and seeds.dtype == np.uint64 and seeds.ndim == 1:
        return np.ascontiguousarray(seeds)
    return np.fromiter(map(checked_seed, seeds), np.uint64)


def _move_array(moves: ArrayLike, games: int) -> NDArray[np.int32]:
    array = np.asarray(moves)
    if array.dtype.kind not in "iu":
        raise TypeError(f"moves must be integers, not {array.dtype}")
    if array.shape != (games,):
        raise InputError(Status.INVALID_ARGUMENT, f"moves must have the shape ({games},)")
    narrow = np.ascontiguousarray(array, np.int32)
    if array.dtype != np.int32:
        narrow[narrow != array] = -1  # What does not fit must not wrap round into a legal move.
    return narrow


class Batch(Closable):
    """Games with one set of rules, each with a dealer and no history, that step together.

    A batch is for one thread at a time, and releases the GIL while it works.
    """

    __slots__ = ("_buffers", "_games", "_handle", "_own", "_rules")
    _handle: _native.Batch

    def __init__(
        self,
        rules: Rules,
        seeds: Iterable[int],
        *,
        auto_reset: bool = False,
        max_steps: int = 0,
        threads: int = 1,
    ) -> None:
        """Starts a game for each seed.

        With `auto_reset`, a game that ends starts again at once, with a seed made from its own;
        without, it ignores its moves. A game is truncated after `max_steps` steps, unless that is
        0. `threads` changes no result; with more than one, a forked child finds the batch closed.
        """
        self._rules = instance(rules, Rules)
        array = _seed_array(seeds)
        flags = _AUTO_RESET if auto_reset else 0
        try:
            self._handle = _native.batch_new(rules._handle, array, max_steps, threads, flags)
        except InputError as error:
            limits = "1 to 4,194,304 seeds, 1 to 256 threads, and max_steps of 0 or more"
            raise InputError(error.status, f"a batch needs {limits}") from None
        self._games = len(array)
        self._buffers = _allocate(rules, self._games)
        self._own = {field.name: getattr(self._buffers, field.name) for field in fields(Buffers)}
        if threads > 1:
            _threaded.add(self)

    @property
    def rules(self) -> Rules:
        return self._rules

    def reset(self, seeds: Iterable[int]) -> None:
        """Starts every game again, with as many seeds as before."""
        array = _seed_array(seeds)
        if len(array) != self._games:
            problem = f"the batch needs {self._games} seeds, not {len(array)}"
            raise InputError(Status.INVALID_ARGUMENT, problem)
        _native.batch_reset(self._handle, array)

    def observe(self) -> Buffers:
        """The games as they stand. Rewards and wins are 0."""
        _native.batch_observe(self._handle, self._own)
        return self._buffers

    def step(self, moves: ArrayLike) -> Buffers:
        """Plays one move in every game. If any is refused, none is played."""
        self._step(moves, self._own)
        return self._buffers

    def observe_into(self, **arrays: object) -> None:
        """observe(), straight into the caller's arrays, named and shaped as in Buffers."""
        _native.batch_observe(self._handle, self._named(arrays))

    def step_into(self, moves: ArrayLike, **arrays: object) -> None:
        """step(), straight into the caller's arrays. What is left out is not computed."""
        self._step(moves, self._named(arrays))

    def _named(self, arrays: dict[str, object]) -> dict[str, object]:
        if unknown := arrays.keys() - self._own.keys():
            raise TypeError(f"{min(unknown)} is not one of {', '.join(self._own)}")
        return arrays

    def _step(self, moves: ArrayLike, arrays: dict[str, object]) -> None:
        array = _move_array(moves, self._games)
        status, index = _native.batch_step(self._handle, array, arrays)
        if status:
            reason = self.game(index).explain(int(array[index]))
            raise _error(status, f"game {index}: {reason}", game_index=index)

    def game(self, index: int) -> Game:
        """A copy of one of the games, with its dealer and no history."""
        game = Game(self._rules, 0, history=False)
        _native.batch_copy_game(self._handle, index, game._handle)
        return game

    def __len__(self) -> int:
        return self._games

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Batch cannot be pickled or copied; make another from rules and seeds")

    def __repr__(self) -> str:
        return f"<Batch of {self._games} games of {self._rules!r}>"


_threaded: weakref.WeakSet[Batch] = weakref.WeakSet()


def _abandon_threaded() -> None:
    """A child has none of its parent's threads, so using or freeing such a batch would hang."""
    for batch in _threaded:
        batch._handle.abandon()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_threaded)
