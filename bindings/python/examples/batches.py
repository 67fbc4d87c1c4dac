import cardgolf
import numpy as np

rng = np.random.default_rng(0)
batch = cardgolf.Batch(cardgolf.Rules("play_nine", holes=1), seeds=range(256), auto_reset=True)
now = batch.observe()
wins = np.zeros(2)
for _ in range(200):
    preferences = rng.random(now.masks.shape)  # A network would make these from now.observations.
    now = batch.step(np.where(now.masks, preferences, -1).argmax(axis=1))
    wins += now.wins.sum(axis=0)
print(wins)
