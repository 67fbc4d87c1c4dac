import cardgolf.openspiel  # noqa: F401 - registers the games
import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

game = pyspiel.load_game("cardgolf_golf_go(holes=1)")
bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), uct_c=1.0, max_simulations=20)
state = game.new_initial_state()
while not state.is_terminal():
    if state.is_chance_node():
        moves, odds = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(np.random.choice(moves, p=odds))
    else:
        state.apply_action(bot.step(state))
print(state.returns())
