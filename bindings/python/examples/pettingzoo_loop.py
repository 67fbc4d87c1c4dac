from collections.abc import Iterator
from typing import Any

import cardgolf
import cardgolf.pettingzoo
from pettingzoo import AECEnv


def random_turns(env: AECEnv[str, Any, Any], seed: int) -> Iterator[tuple[str, float]]:
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        yield agent, reward
        if over or seen is None:
            env.step(None)
        else:
            env.step(env.action_space(agent).sample(seen["action_mask"]))


env = cardgolf.pettingzoo.env(cardgolf.Rules("six_card_golf", players=3, holes=1))
for agent, last_reward in dict(random_turns(env, seed=1)).items():
    print(agent, last_reward)
