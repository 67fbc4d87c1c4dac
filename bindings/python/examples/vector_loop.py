from collections.abc import Iterator
from itertools import islice

import numpy as np
from cardgolf.gymnasium import VectorEnv
from numpy.typing import NDArray


def random_rewards(envs: VectorEnv) -> Iterator[NDArray[np.float64]]:
    envs.reset(seed=1)
    while True:
        _observations, rewards, *_ = envs.step(envs.batch.choose("random"))
        yield rewards


if __name__ == "__main__":
    envs = VectorEnv("six_card_golf", num_envs=256, holes=1, opponents="medium")
    print(np.sum(list(islice(random_rewards(envs), 50))))
