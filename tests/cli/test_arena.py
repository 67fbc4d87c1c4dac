import json
import math
import os
import pty
import statistics
import subprocess

import pytest

TOTALS = ("win_sixtieths", "strokes", "holes", "forfeits")
THREE = ["--bot", "easy", "--bot", "random", "--bot", "medium", "--holes", 2]


@pytest.fixture
def arena(cardgolf):
    """Returns the results and the records."""

    def run(*arguments):
        output = cardgolf("arena", "--json", "--records", "-", *arguments)
        return json.loads(output.stderr.splitlines()[-1]), [
            json.loads(line) for line in output.stdout.splitlines()
        ]

    return run


@pytest.mark.parametrize("game", ["play_nine", "six_card_golf", "golf_go"])
def test_totals_are_those_of_the_records(arena, game):
    results, records = arena("--game", game, *THREE, "--games", 60)
    assert [bot["name"] for bot in results["bots"]] == ["easy", "random", "medium"]
    assert results["games"] == len(records) == 60
    for bot in results["bots"]:
        seats = [(record, record["names"].index(bot["name"])) for record in records]
        wins = sum(60 // len(r["winners"]) for r, seat in seats if seat in r["winners"])
        strokes = sum(row[seat] for r, seat in seats for row in r["scores"])
        assert [bot[key] for key in TOTALS] == [wins, strokes, 120, 0]
        assert bot["win_rate"] == pytest.approx(wins / 3600)
        assert bot["strokes_per_hole"] == pytest.approx(strokes / 120)


def test_each_deal_is_played_from_every_seat(arena):
    results, records = arena(*THREE, "--games", 7, "--seed", 40)
    assert [record["seed"] for record in records] == ["40"] * 3 + ["41"] * 3 + ["42"]
    assert [record["names"].index("easy") for record in records] == [0, 1, 2, 0, 1, 2, 0]
    assert records[1]["names"] == ["medium", "easy", "random"]
    assert results["next_seed"] == "43"


@pytest.mark.parametrize("game", ["play_nine", "golf_go"])
def test_a_run_is_the_same_however_it_is_split(arena, game):
    bots = ["--game", game, *THREE]
    whole, records = arena(*bots, "--games", 90, "--threads", 1)
    assert arena(*bots, "--games", 90, "--threads", 5) == (whole, records)
    first, early = arena(*bots, "--games", 33)
    second, late = arena(*bots, "--games", 57, "--seed", first["next_seed"])
    assert early + late == records
    for a, b, joined in zip(first["bots"], second["bots"], whole["bots"], strict=True):
        assert [a[key] + b[key] for key in TOTALS] == [joined[key] for key in TOTALS]


def test_saving_records_changes_no_result(cardgolf, arena):
    plain = cardgolf("arena", "--json", *THREE, "--games", 30)
    assert json.loads(plain.stdout) == arena(*THREE, "--games", 30)[0]
    assert plain.stderr == ""


def test_intervals_treat_a_deal_as_one_observation(arena):
    results, records = arena("--bot", "easy", "--bot", "medium", "--holes", 1, "--games", 22)
    bot = results["bots"][0]
    deals = [(records[i]["scores"][0], records[i + 1]["scores"][0]) for i in range(0, 22, 2)]
    for key, sample in {
        "strokes_per_hole_interval": [(a[0] + b[1]) / 2 for a, b in deals],
        "margin_per_hole_interval": [(a[0] + b[1] - a[1] - b[0]) / 2 for a, b in deals],
    }.items():
        reach = 2.2281 * statistics.stdev(sample) / math.sqrt(11)  # Student's t, 10 degrees.
        mean = statistics.mean(sample)
        assert bot[key] == pytest.approx([mean - reach, mean + reach], abs=1e-3)
    low, high = bot["win_rate_interval"]
    assert 0 <= low <= bot["win_rate"] < high <= 1


def test_luck_cancels_between_equal_bots(arena):
    bot = arena("--bot", "medium", "--bot", "medium", "--holes", 1, "--games", 200)[0]["bots"][0]
    assert bot["margin_per_hole_interval"] == [0, 0]
    assert bot["win_rate"] == 0.5
    assert 0.47 < bot["win_rate_interval"][0] < 0.5


def test_golf_go_can_be_played_alone(cardgolf):
    text = cardgolf("arena", "--game", "golf_go", "--bot", "easy", "--games", 5).stdout
    assert "not the publisher's" in text
    assert "100.0%" in text


def test_records_never_replace_a_file_unasked(cardgolf, tmp_path):
    saved = tmp_path / "games.jsonl"
    saved.write_text("yesterday's games")
    arguments = ["arena", *THREE, "--games", 3, "--records", saved]
    assert "--force" in cardgolf(*arguments, code=2).stderr
    assert saved.read_text() == "yesterday's games"
    cardgolf(*arguments, "--force")
    assert len(saved.read_text().splitlines()) == 3
    assert list(tmp_path.iterdir()) == [saved]


def test_a_terminal_gets_a_progress_bar(program):
    screen, terminal = pty.openpty()
    command = [program, "arena", *map(str, THREE), "--games", "3"]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    os.close(terminal)
    assert b"] 0/3 games" in os.read(screen, 4096)
    os.close(screen)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "one --bot for each player"),
        (["--bot", "easy"], "one --bot for each player"),
        ([*THREE, "--players", 2], "one --bot for each player"),
        ([*THREE, "--bot", "champion"], 'no bot "champion"'),
        ([*THREE, "--bot", "exec: "], "needs a command"),
        ([*THREE, "--games", 0], "--games"),
        ([*THREE, "--games", -1], "--games"),
        ([*THREE, "--threads", 0], "--threads"),
        ([*THREE, "--timeout", "nan"], "--timeout"),
        ([*THREE, "--records", "no/such/folder"], "cannot write"),
    ],
)
def test_bad_usage_is_explained(cardgolf, arguments, cause):
    assert cause in cardgolf("arena", *arguments, code=2).stderr


def test_a_flag_of_another_game_is_named(cardgolf):
    flags = ["--bot", "easy", "--bot", "easy", "--impact-draw", "one"]
    assert "--impact-draw is not an option of play_nine" in cardgolf("arena", *flags, code=2).stderr
