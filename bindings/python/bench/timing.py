"""Timing several kinds of work against each other."""

import statistics
import time
from collections.abc import Callable

Work = Callable[[], float]
"""Plays for a moment, and returns how many moves or decisions that was."""

Clock = Callable[[], float]

ROUNDS = 9
SECONDS = 0.25


def rate(work: Work, clock: Clock) -> float:
    start, count = clock(), 0.0
    while (elapsed := clock() - start) < SECONDS:
        count += sum(work() for _ in range(4))
    return count / elapsed


def compare(title: str, entries: dict[str, Work], clock: Clock = time.process_time) -> None:
    """Prints median rates, and ratios to the first entry.

    It takes the entries in turn, round after round, so that a busy spell slows all alike. One more
    round comes first, to warm up.
    """
    rounds = [{name: rate(entries[name], clock) for name in entries} for _ in range(ROUNDS + 1)][1:]
    baseline = next(iter(entries))
    print(f"{title:60}{'a second':>12}   ratio (range)")
    for name in entries:
        speed = statistics.median(rates[name] for rates in rounds)
        ratios = [rates[name] / rates[baseline] for rates in rounds]
        spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"  {name:58}{speed:12,.0f}{statistics.median(ratios):8.2f} {spread}", flush=True)
