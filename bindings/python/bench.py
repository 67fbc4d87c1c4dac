"""Random play beside OpenSpiel, RLCard and Pgx, in moves per second of CPU time. See bench.sh.

Choosing the moves is part of every figure. Move by move, each move that Python makes counts, which
for OpenSpiel includes the chance moves. With observations, only decisions count.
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

BATCH = 4096
ROUNDS = 7
SECONDS = 0.25


def cardgolf_single(name: str) -> Work:
    rules, draw = cardgolf.Rules(name), random.Random(0).getrandbits

    def work() -> int:
        game, moves = cardgolf.Game(rules, draw(64)), 0
        while legal := game.legal_moves():
            game.apply(legal[draw(24) % len(legal)])
            moves += 1
        return moves

    return work


def pyspiel_single() -> Work:
    game, draw = pyspiel.load_game("crazy_eights"), random.Random(0).getrandbits

    def work() -> int:
        state, moves = game.new_initial_state(), 0
        while legal := state.legal_actions():  # This game's chance moves are uniform.
            state.apply_action(legal[draw(24) % len(legal)])
            moves += 1
        return moves

    return work


def cardgolf_batch(name: str) -> Work:
    batch = cardgolf.Batch(cardgolf.Rules(name), range(BATCH), auto_reset=True)
    masks, rng = batch.observe().masks, np.random.default_rng(0)

    def work() -> int:
        # NumPy is slow along short rows, so the legal moves are counted a column at a time.
        counts = masks.T.view(np.uint8).copy()
        for move in range(1, len(counts)):
            counts[move] += counts[move - 1]
        picks = (rng.random(BATCH, np.float32) * counts[-1]).astype(np.uint8)
        batch.step((counts <= picks).sum(axis=0, dtype=np.uint8))
        return BATCH

    return work


def pyspiel_observed() -> Work:
    game, draw = pyspiel.load_game("crazy_eights"), random.Random(0).getrandbits
    observation = make_observation(game)  # Writes into one NumPy array, unlike observation_tensor.

    def work() -> int:
        state, moves = game.new_initial_state(), 0
        while legal := state.legal_actions():
            if (player := state.current_player()) >= 0:
                observation.set_from(state, player)
                moves += 1
            state.apply_action(legal[draw(24) % len(legal)])
        return moves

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


def pgx_leduc() -> Work:
    env = pgx.make("leduc_holdem")
    step = jax.vmap(auto_reset(env.step, env.init))

    def advance(carry: tuple[Any, Any]) -> tuple[Any, Any]:
        state, key = carry
        key, choice, chance = jax.random.split(key, 3)
        moves = jax.random.categorical(choice, jax.numpy.log(state.legal_action_mask))
        return step(state, moves, jax.random.split(chance, BATCH)), key

    compiled, key = jax.jit(advance), jax.random.PRNGKey(0)
    carry = jax.jit(jax.vmap(env.init))(jax.random.split(key, BATCH)), key

    def work() -> int:
        nonlocal carry
        carry = jax.block_until_ready(compiled(carry))
        return BATCH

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
        "Move by move",
        {"pyspiel crazy_eights": pyspiel_single()}
        | {f"cardgolf {game}": cardgolf_single(game) for game in games},
    )
    compare(
        "With observations",
        {
            "pyspiel crazy_eights": pyspiel_observed(),
            "RLCard uno": rlcard_uno(),
            f"Pgx leduc_holdem, batch of {BATCH}": pgx_leduc(),
        }
        | {f"cardgolf {game}, batch of {BATCH}": cardgolf_batch(game) for game in games},
    )


if __name__ == "__main__":
    main()
