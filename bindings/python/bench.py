"""Random play beside OpenSpiel, RLCard and Pgx, in median moves per second of CPU time.

Choosing the moves is part of every figure, and each table sets like against like: single games
against single games, and batches against batches. A move is one call that plays something, so
OpenSpiel's chance moves count for it, while the cards that cardgolf's dealer turns count nothing.
"""

import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import cardgolf
import jax
import numpy as np
import pgx
import pyspiel
import rlcard
from open_spiel.python.observation import make_observation
from pgx.experimental import auto_reset

Work = Callable[[], int]
"""Plays for a moment, and returns how many moves that was."""

BATCHES = (256, 4096)
"""The manual's size, and a large one."""
ROUNDS = 7
SECONDS = 0.25


def cardgolf_single(name: str, observed: bool) -> Work:
    rules, rng = cardgolf.Rules(name), random.Random(0)

    def work() -> int:
        game, moves = cardgolf.Game(rules, rng.getrandbits(64)), 0
        while legal := game.legal_moves():
            if observed:
                game.observation(game.to_move)
            game.apply(rng.choice(legal))
            moves += 1
        return moves

    return work


def pyspiel_single(observed: bool) -> Work:
    game, rng = pyspiel.load_game("crazy_eights"), random.Random(0)
    observation = make_observation(game)  # Writes into one NumPy array, unlike observation_tensor.

    def work() -> int:
        state, moves = game.new_initial_state(), 0
        while legal := state.legal_actions():  # This game's chance moves are uniform.
            if observed and (player := state.current_player()) >= 0:
                observation.set_from(state, player)
            state.apply_action(rng.choice(legal))
            moves += 1
        return moves

    return work


def cardgolf_batch(name: str, size: int) -> Work:
    """The loop of examples/batches.py, which docs/python.md shows."""
    rng = np.random.default_rng(0)
    batch = cardgolf.Batch(cardgolf.Rules(name, holes=1), seeds=range(size), auto_reset=True)
    now = batch.observe()
    wins = np.zeros(2)

    def work() -> int:
        nonlocal now, wins
        preferences = rng.random(now.masks.shape)
        now = batch.step(np.where(now.masks, preferences, -1).argmax(axis=1))
        wins += now.wins.sum(axis=0)
        return size

    return work


def rlcard_uno() -> Work:
    env, choose = rlcard.make("uno", {"seed": 0}), random.Random(0).choice

    def work() -> int:
        (state, _), moves = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(choose(list(state["legal_actions"])))
            moves += 1
        return moves

    return work


def pgx_leduc(size: int) -> Work:
    env = pgx.make("leduc_holdem")
    step = jax.vmap(auto_reset(env.step, env.init))

    def advance(carry: tuple[Any, Any]) -> tuple[Any, Any]:
        state, key = carry
        key, choice, chance = jax.random.split(key, 3)
        moves = jax.random.categorical(choice, jax.numpy.log(state.legal_action_mask))
        return step(state, moves, jax.random.split(chance, size)), key

    compiled, key = jax.jit(advance), jax.random.PRNGKey(0)
    carry = jax.jit(jax.vmap(env.init))(jax.random.split(key, size)), key

    def work() -> int:
        nonlocal carry
        carry = jax.block_until_ready(compiled(carry))
        return size

    return work


def rate(work: Work) -> float:
    start, moves = time.process_time(), 0
    while (elapsed := time.process_time() - start) < SECONDS:
        moves += sum(work() for _ in range(10))
    return moves / elapsed


def compare(title: str, entries: dict[str, Work]) -> None:
    """Takes the entries in turn, round after round, so that a busy spell slows all alike."""
    rounds = [{name: rate(work) for name, work in entries.items()} for _ in range(ROUNDS + 1)][1:]
    baseline = next(iter(entries))
    print(f"{title:40}{'moves/s':>12}   ratio (range)")
    for name in entries:
        speed = statistics.median(rates[name] for rates in rounds)
        ratios = [rates[name] / rates[baseline] for rates in rounds]
        spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"  {name:38}{speed:12,.0f}{statistics.median(ratios):8.2f} {spread}")


def main() -> None:
    games = [str(game) for game in cardgolf.GameKind]
    compare(
        "Single games",
        {"pyspiel crazy_eights": pyspiel_single(observed=False)}
        | {f"cardgolf {game}": cardgolf_single(game, observed=False) for game in games},
    )
    compare(
        "Single games, with observations",
        {"pyspiel crazy_eights": pyspiel_single(observed=True), "RLCard uno": rlcard_uno()}
        | {f"cardgolf {game}": cardgolf_single(game, observed=True) for game in games},
    )
    for size in BATCHES:
        compare(
            f"Batches of {size}, with observations",
            {"Pgx leduc_holdem": pgx_leduc(size)}
            | {f"cardgolf {game}": cardgolf_batch(game, size) for game in games},
        )


if __name__ == "__main__":
    main()
