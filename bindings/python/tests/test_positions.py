"""Views with a field or two changed are refused, or else start games that behave."""

import json
import random

import cardgolf
import pytest
from cardgolf import REFEREE, SPECTATOR, Game, Rules

NAMES = [
    ["OW", "LF", "FB", "R", "SF", "GB", "LP", "SP", "H", "tee3", "tee4", "tee5"],
    ["sharp_shooter", "hawkeye", "recovery", "swing_master", "reshuffler", "opportunist"],
    [phase.name.lower() for phase in cardgolf.Phase],
]


def changed(value, chance):
    if chance.random() < 0.15:
        return None
    if isinstance(value, list | dict) and value:
        place = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        copy[place] = changed(value[place], chance)
        return copy
    if isinstance(value, str):
        return chance.choice(next((names for names in NAMES if value in names), [value]))
    return (value or 0) + chance.choice([-2, -1, 1, 2])


def check_behaves(game, positions, chance):
    for _ in positions(game, chance.random()):
        viewer = chance.choice([0, SPECTATOR, REFEREE])
        assert Game.from_view(game.view(viewer), 1).view(viewer) == game.view(viewer)
        sample = game.sample(viewer, 1)
        assert Game.load(sample.save()).view(REFEREE) == sample.view(REFEREE)
    assert Game.load(game.save()).events(REFEREE) == game.events(REFEREE)


@pytest.mark.parametrize("kind", list(cardgolf.GameKind), ids=str)
def test_changed_views_are_refused_or_decode_to_the_end(kind, positions):
    chance = random.Random(str(kind))
    options = {"holes": 3} if kind == cardgolf.GameKind.GOLF_GO else {"holes": 2, "turn_limit": 4}
    game = Game(Rules(kind, **options), 1)
    views = [game.view_json(chance.choice([0, SPECTATOR, REFEREE])) for _ in positions(game)]
    accepted = 0
    for _ in range(200):
        real = json.loads(chance.choice(views))
        view = dict(real)
        for key in chance.sample([*list(real)[2:], *["last_hole"] * 8], chance.randint(1, 2)):
            view[key] = changed(view[key], chance)
        if chance.random() < 0.5:
            del view["format"]
        try:
            started = Game.from_view(view, 1)
        except cardgolf.InputError:
            continue
        if json.loads(started.view_json(real["seat"])) != real:
            check_behaves(started, positions, chance)
            accepted += 1
    assert 0 < accepted < 100


def test_views_that_release_1_0_wrote_for_typed_positions_decode(root, positions):
    for view in (root / "tests/fixtures/typed-start-views.jsonl").read_text().splitlines():
        check_behaves(Game.from_view(view, 1), positions, random.Random(1))
