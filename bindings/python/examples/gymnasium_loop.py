import cardgolf.gymnasium  # noqa: F401 - registers the games
import gymnasium

env = gymnasium.make("cardgolf/PlayNine-v0", holes=3, opponents="expert")
observation, info = env.reset(seed=1)
total, terminated = 0.0, False
while not terminated:
    action = env.action_space.sample(info["action_mask"])
    observation, reward, terminated, truncated, info = env.step(action)
    total += float(reward)
print(total)
