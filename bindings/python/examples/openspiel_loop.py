import random

import cardgolf.openspiel  # noqa: F401 - registers the games
import pyspiel
from open_spiel.python.observation import make_observation


def random_game(game: pyspiel.Game, rng: random.Random) -> pyspiel.State:
    state, observation = game.new_initial_state(), make_observation(game)
    while not state.is_terminal():
        if state.is_chance_node():
            moves, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(moves, odds)[0])
        else:
            observation.set_from(state, state.current_player())
            state.apply_action(rng.choice(state.legal_actions()))
    return state


if __name__ == "__main__":
    print(random_game(pyspiel.load_game("cardgolf_play_nine"), random.Random(0)).returns())
