import random

import cardgolf


def random_game(rules: cardgolf.Rules, rng: random.Random, observe: bool) -> int:
    game, decisions = cardgolf.Game(rules, seed=rng.getrandbits(64)), 0
    while legal := game.legal_moves():
        if observe:
            game.observation(game.to_move)
        game.apply(rng.choice(legal))
        decisions += 1
    return decisions


if __name__ == "__main__":
    print(random_game(cardgolf.Rules("play_nine"), random.Random(0), observe=True))
