import random
from pathlib import Path

import cardgolf
import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[3]


@pytest.fixture(params=list(cardgolf.GameKind), ids=str)
def rules(request):
    return cardgolf.Rules(request.param, players=3, holes=2)


@pytest.fixture
def play_nine():
    return cardgolf.Rules("play_nine", first_dealer=1)


@pytest.fixture
def positions():
    """Yields a game before each of its moves, which are random, and once more at its end."""

    def walk(game, seed=0):
        choose = random.Random(seed).choice
        while not game.is_over:
            yield game
            game.apply(choose(game.legal_moves()))
        yield game

    return walk
