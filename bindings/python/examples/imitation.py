import cardgolf
import numpy as np

rules = cardgolf.Rules("play_nine", holes=1)
encoder = cardgolf.Encoder(rules)
batch = cardgolf.Batch(rules, seeds=range(64), auto_reset=True)
now = batch.observe()
inputs, targets = [], []
for _ in range(20):
    inputs.append(encoder.encode(now.observations))
    targets.append(batch.advise().argmin(axis=1))  # The move that loses least.
    now = batch.step(batch.choose("medium"))
print(np.concatenate(inputs).shape, np.concatenate(targets).shape)
