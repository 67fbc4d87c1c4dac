"""Runs examples/train_ppo.py, checks what it learned, and draws its learning curve.

test-training.sh runs this in an environment that has torch, which the other tests do without.
"""

import argparse
import runpy
import sys
import time
import warnings
from pathlib import Path

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
from cardgolf import tournament
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env

EXAMPLE = Path(__file__).parents[1] / "examples/train_ppo.py"
BRIEF_STEPS = 40_000
POINTS = 40


def curve(envs):
    """The mean strokes of the holes that ended in each part of the training."""
    ends = np.concatenate([np.cumsum(each) for each in envs.env_method("get_episode_lengths")])
    strokes = -np.concatenate(envs.env_method("get_episode_rewards"))
    holes, edges = np.histogram(ends * envs.num_envs, POINTS)
    return edges[1:], np.histogram(ends * envs.num_envs, edges, weights=strokes)[0] / holes


def strokes_against_easy(rules, level):
    return tournament.play(rules, [level, "easy"], 4000)[0].strokes_per_hole


def draw(steps, strokes, rules, path):
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "cardgolf"})
    plt.rcParams.update({"axes.spines.top": False, "axes.spines.right": False})
    figure, axes = plt.subplots(figsize=(7, 3.6), layout="constrained")
    axes.plot(steps / 1000, strokes, linewidth=2, label="MaskablePPO, while it trains")
    for level in ("easy", "medium"):
        height = strokes_against_easy(rules, level)
        axes.axhline(height, color="grey", linestyle="--", linewidth=1)
        axes.annotate(f" {level}", (1, height), xycoords=axes.get_yaxis_transform(), va="center")
    axes.set(xlabel="thousands of steps", ylabel="strokes a hole (lower is better)", xlim=(0, None))
    axes.set(title="One hole of six-card Golf against easy")
    axes.legend(frameon=False)
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def check_the_usual_ways_in():
    """Stable-Baselines3 accepts each game, also by its id alone."""
    for name in (name for name in gymnasium.registry if name.startswith("cardgolf/")):
        check_env(gymnasium.make(name, holes=1))
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*render_mode='rgb_array'")
            MaskablePPO("MlpPolicy", name, n_steps=64).learn(64)
            make_vec_env(name, 2).reset()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--brief", action="store_true", help="only check that it starts to learn")
    parser.add_argument("--curve", type=Path, help="the picture to write")
    arguments = parser.parse_args()

    sys.argv[1:] = [str(BRIEF_STEPS)] if arguments.brief else []
    start = time.process_time()
    example = runpy.run_path(str(EXAMPLE))
    print(f"{example['steps']:,} steps took {time.process_time() - start:.0f} seconds of CPU time")
    check_the_usual_ways_in()
    steps, strokes = curve(example["envs"])
    learner = example["standings"][0]
    print("Win rate: {:.1%} to {:.1%}".format(*learner.win_rate_interval))
    print("Margin: {:+.2f} to {:+.2f} strokes a hole".format(*learner.margin_per_hole_interval))
    print(f"In training, from {strokes[:10].mean():.1f} to {strokes[-10:].mean():.1f} strokes")
    if arguments.curve:
        draw(steps, strokes, example["rules"], arguments.curve)
    assert strokes[-10:].mean() < strokes[:10].mean() - 2, "it did not learn"
    if not arguments.brief:
        assert learner.win_rate_interval[0] > 0.5, "it did not win more often than easy"
        assert learner.margin_per_hole_interval[1] < 0, "it did not take fewer strokes than easy"


if __name__ == "__main__":
    main()
