"""Each example of the manual runs, and prints what its own game bears out."""

import runpy
import subprocess
import sys
from ast import literal_eval

import cardgolf
import pytest
from cardgolf import events, tournament


@pytest.fixture
def run(root, capsys):
    """Returns an example's variables, and the lines that it printed."""

    def example(name):
        variables = runpy.run_path(str(root / f"bindings/python/examples/{name}.py"))
        return variables, capsys.readouterr().out.splitlines()

    return example


def test_quick_start(run):
    variables, (grids, result) = run("quick_start")
    game = variables["game"]
    flip = next(event for event in game.events(0) if isinstance(event, events.FlipEvent))
    expected = [[None] * 8, [None] * 8]
    expected[flip.seat][0] = flip.card
    assert [list(grid) for grid in literal_eval(grids)] == expected
    assert result == f"{game.totals} {game.winners}"
    assert [verdict.complete for verdict in cardgolf.verify(game.save())] == [True]


def test_narrate(run):
    variables, (refusal, *landings, winners) = run("narrate")
    view = variables["game"].golf_go_view(cardgolf.SPECTATOR)
    assert refusal.startswith("impact_on_tee ")
    for seat, lie in enumerate(view.last_lies):
        own = [line for line in landings if line.startswith(f"Player {seat + 1}: ")]
        assert len(own) == sum(view.last_landings[seat].values())
        assert own[-1].endswith(lie.full_name)
    assert winners == f"Winning seats: {view.winners}"


def test_batches(run):
    variables, (printed,) = run("batches")
    wins = variables["wins"]
    assert printed == str(wins)
    # Each finished game shares out one win, and random players are evenly matched.
    assert wins.sum() == round(wins.sum()) > len(variables["batch"])
    assert wins[0] / wins.sum() == pytest.approx(0.5, abs=0.05)


def test_pettingzoo_loop(run):
    variables, lines = run("pettingzoo_loop")
    totals = variables["env"].unwrapped.game.totals
    assert sorted(lines) == [f"player_{seat} {float(-n)}" for seat, n in enumerate(totals)]


def test_openspiel_ismcts(run):
    variables, (printed,) = run("openspiel_ismcts")
    expected = {(0,): [0.5, -0.5], (1,): [-0.5, 0.5], (0, 1): [0, 0]}
    assert literal_eval(printed) == expected[variables["state"].position.winners]


def test_tournament_on_processes(root):
    script = root / "bindings/python/examples/tournament_on_processes.py"
    printed = subprocess.check_output([sys.executable, script], text=True)
    bots = ["medium", runpy.run_path(str(script))["first_legal"]]
    alone = tournament.play(cardgolf.Rules("golf_go", holes=3), bots, games=200)
    assert printed.splitlines() == [f"{b.name} {b.win_rate} {b.strokes_per_hole}" for b in alone]
