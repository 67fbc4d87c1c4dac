import cardgolf
import cardgolf.pettingzoo

env = cardgolf.pettingzoo.env(cardgolf.Rules("six_card_golf", players=3, holes=1))
env.reset(seed=1)
for agent in env.agent_iter():
    seen, reward, over, truncated, info = env.last()
    if over or seen is None:
        print(agent, reward)
        env.step(None)
    else:
        env.step(env.action_space(agent).sample(seen["action_mask"]))
