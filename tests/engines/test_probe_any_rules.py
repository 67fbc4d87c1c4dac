"""cardgolf probe against an engine that is right under any rules."""

import json
import random
import shlex
import sys
from pathlib import Path

import pytest
from reference import GAMES, random_rules


def as_flags(options):
    return [
        f"--{key.replace('_', '-')}={value if isinstance(value, str) else json.dumps(value)}"
        for key, value in options.items()
    ]


@pytest.fixture
def probe(cardgolf, library_path):
    command = shlex.join([sys.executable, str(Path(__file__).with_name("reference.py"))])

    def run(options):
        adapter = f"exec:{command} {shlex.quote(str(library_path))}"
        output = cardgolf("probe", "--json", "--games", 1, *as_flags(options), adapter)
        return json.loads(output)["probe"]

    return run


@pytest.mark.parametrize("seed", range(6))
def test_a_right_engine_is_clean_under_random_rules(library, probe, seed):
    rng = random.Random(seed)
    game, players = GAMES[seed % 3], rng.randint(2, 4)
    changes = random_rules(library, game, rng, players)
    found = probe({"game": game, "players": players, "holes": 2, **changes})
    assert (found["faults"], found["games_left"]) == (0, 0)
    assert {"game_over", "not_your_turn"} <= set(found["reached"])


def test_the_rare_situations_of_the_given_rules_are_reached(probe):
    rules = {"game": "six_card_golf", "players": 3, "holes": 1, "ties": "playoff"}
    house = {"turn_limit": 20, "tee_off": "any_order", "opening_discard": False, "jokers": 2}
    rare = {"recut", "restock", "turn_limit", "playoff_sit_out", "playoff_limit", "no_discard"}
    assert rare <= set(probe(rules | house)["reached"])
