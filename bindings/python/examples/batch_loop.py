from collections.abc import Iterator
from itertools import islice

import cardgolf


def random_steps(
    rules: cardgolf.Rules, opponents: list[str | None], threads: int = 1
) -> Iterator[cardgolf.Buffers]:
    seeds = range(4096)
    batch = cardgolf.Batch(rules, seeds, opponents=opponents, auto_reset=True, threads=threads)
    while True:
        yield batch.step(batch.choose("random"))


if __name__ == "__main__":
    steps = random_steps(cardgolf.Rules("play_nine", holes=1), [None, "medium"])
    print(sum(now.wins.sum(axis=0) for now in islice(steps, 30)))
