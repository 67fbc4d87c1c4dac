import sys

import cardgolf
from cardgolf import tournament
from cardgolf.gymnasium import Env
from numpy.typing import ArrayLike
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

steps = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
rules = cardgolf.Rules("six_card_golf", holes=1)
envs = make_vec_env(lambda: Env(rules, opponents="easy"), n_envs=64)
tuning = {"learning_rate": 1e-3, "gamma": 1, "gae_lambda": 0.6, "ent_coef": 0.01}
model = MaskablePPO("MlpPolicy", envs, n_steps=32, batch_size=256, n_epochs=4, seed=0, **tuning)
model.learn(steps)


def ppo(observations: ArrayLike, masks: ArrayLike) -> ArrayLike:
    rows = cardgolf.Encoder(rules).encode(observations)
    moves: ArrayLike = model.predict(rows, action_masks=masks, deterministic=True)[0]
    return moves


standings = tournament.play(rules, [ppo, "easy"], games=4000)
for bot in standings:
    print(f"{bot.name} wins {bot.win_rate:.1%}, with {bot.strokes_per_hole:.1f} strokes a hole")
