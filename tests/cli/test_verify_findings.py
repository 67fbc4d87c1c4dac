"""Verdicts: how a hole was scored, the faults behind a wrong score, and our rulings."""

import copy
import json
import pathlib

import pytest

CASES = pathlib.Path(__file__).parents[1] / "cases"
SLOTS = ["a1", "b1", "c1", "d1", "a2", "b2", "c2", "d2"]
DOUBLE = [1, 3, 3, 1, 1, 3, 3, 1]  # -20
PLAIN = [2, 4, 5, 6, 2, 7, 8, 9]  # 39
RULES = {"game": "play_nine", "first_dealer": 1, "rotate_deal": False, "skip": "always"}


def tee_off(grids):
    return ["card 12"] + [
        move for grid in grids for n in (0, 1) for move in (f"flip {SLOTS[n]}", f"card {grid[n]}")
    ]


def short_hole(*grids):
    """One turn each, and then the turn limit shows the grids."""
    turns = ["draw", "card 11", "skip"] * len(grids)
    return tee_off(grids) + turns + [f"card {card}" for grid in grids for card in grid[2:]]


def record(moves, holes=1, rules=None, **claims):
    options = {**RULES, "holes": holes, "turn_limit": 1, **(rules or {})}
    return {"format": 1, "rules": options, "moves": moves, **claims}


@pytest.fixture
def verdict(cardgolf):
    def run(record, *flags):
        output = cardgolf("verify", "--json", *flags, "-", stdin=json.dumps(record), code=1).stdout
        return json.loads(output.splitlines()[0])

    return run


def further(verdict):
    return [(fault["rule"], fault["index"]) for fault in verdict.get("further", [])]


def test_a_wrong_score_shows_the_grids_and_their_sums(verdict):
    found = verdict(record(short_hole(DOUBLE, PLAIN), holes=2, scores=[[-20, 43]]))
    assert found["table"].splitlines() == [
        "Hole 1, as it was scored",
        "Player 1:  1  3  3  1 /  1  3  3  1  columns 0 0 0 0, bonus -10 for 2 columns of 1, "
        "bonus -10 for 2 columns of 3, score -20",
        "Player 2:  2  4  5  6 /  2  7  8  9  columns 0 11 13 15, score 39, but the record has 43",
    ]
    first, second = found["scored"]["seats"]
    assert first["bonuses"] == [{"card": card, "columns": 2, "strokes": -10} for card in (1, 3)]
    assert (second["grid"], second["columns"]) == (PLAIN, [0, 11, 13, 15])
    assert (second["claimed"], second["score"]) == (43, 39)
    assert not {"further", "ruling"} & found.keys()


def golf_go_game():
    lines = (CASES / "valid.jsonl").read_text().splitlines()
    games = (json.loads(line) for line in lines if line.startswith("{"))
    return next(g for g in games if g["rules"]["game"] == "golf_go" and g.get("scores"))


def test_a_wrong_score_in_golf_go_shows_strokes_and_par(verdict):
    game = copy.deepcopy(golf_go_game())
    right = game["scores"][0][0]
    game["scores"][0][0] += 1
    found = verdict(game)
    par, seat = found["scored"]["par"], found["scored"]["seats"][0]
    assert (seat["claimed"], seat["score"]) == (right + 1, right)
    assert min(seat["strokes"] - par, 3) == right
    assert f"Player 1: {seat['strokes']} strokes on a par {par}" in found["table"]


def test_later_wrong_scores_and_a_wrong_winner_are_found_too(verdict):
    hole = short_hole(PLAIN, DOUBLE)
    scores = [[40, -20], [39, -20], [39, 50]]
    found = verdict(record(hole * 3, holes=3, scores=scores, winners=[0]))
    assert (found["rule"], found["index"]) == ("wrong_score", len(hole) - 1)
    assert found["view"]["hole"] == 1
    last = 3 * len(hole) - 1
    assert further(found) == [("wrong_score", last), ("wrong_winners", last)]
    assert found["further"][0]["scored"]["hole"] == 2


@pytest.mark.parametrize(
    ("more", "rule"),
    [(["draw"], "chance_expected"), ([7], "bad_input"), (["card 1"], "incomplete")],
)
def test_any_fault_behind_a_wrong_score_is_found(verdict, more, rule):
    hole = short_hole(PLAIN, DOUBLE)
    found = verdict(record(hole + more, holes=2, scores=[[40, -20]]), "--complete")
    assert (found["rule"], further(found)) == ("wrong_score", [(rule, len(hole))])


def test_totals_that_follow_from_a_wrong_score_are_no_further_fault(verdict):
    hole = short_hole(PLAIN, DOUBLE)
    hole[-1] = {
        "move": hole[-1],
        "after": {"totals": [40, -20], "last_hole": {"scores": [40, -20]}},
    }
    found = verdict(record(hole, scores=[[40, -20]], winners=[0]))
    assert further(found) == [("wrong_winners", len(hole) - 1)]


def test_missing_rows_are_one_fault(verdict):
    found = verdict(record(short_hole(PLAIN, DOUBLE) * 3, holes=3, scores=[[39, -20]]))
    assert (found["rule"], further(found)) == ("wrong_score", [])


def whole_stock():
    """Play Nine with the stock drawn and thrown away, card by card."""
    deck = [-5] * 4 + list(range(13)) * 8
    for card in [12, *PLAIN[:2], *DOUBLE[:2]]:
        deck.remove(card)
    turns = [move for card in deck[-91:] for move in ("draw", f"card {card}", "skip")]
    return tee_off([PLAIN, DOUBLE]) + turns


def golf_go(moves):
    rules = {"game": "golf_go", "players": 1, "difficulty": "normal"}
    return {"format": 1, "rules": rules, "moves": ["impact hawkeye"] * 2 + moves}


TURNS = tee_off([PLAIN, DOUBLE]) + ["draw", "card 11", "skip"] * 2
TIE = short_hole(PLAIN, PLAIN)
NO_LIMIT = {"turn_limit": 0}
PLAYOFF = {"ties": "playoff"}
SHOT = ["par 4", "neutral", {"move": "grade 3", "after": {"lies": ["H"]}}]


@pytest.mark.parametrize(
    ("option", "log"),
    [
        ("turn_limit", record([*TURNS, "draw"])),
        (None, record([*TURNS, "swap a1"])),
        ("bonus_stacking", record(short_hole(DOUBLE, PLAIN), scores=[[-10, 39]])),
        (None, record(short_hole(DOUBLE, PLAIN), scores=[[0, 39]])),
        ("restock", record([*whole_stock(), "draw", "card -5"], rules=NO_LIMIT)),
        ("restock", record([*whole_stock(), "card -5"], rules=NO_LIMIT)),
        (None, record([*whole_stock(), "swap a1"], rules=NO_LIMIT)),
        ("ties", record([*TIE, "card 1", {"move": "flip a1", "seat": 0}], rules=PLAYOFF)),
        (None, record([*TIE, "card 1", "draw"], rules=PLAYOFF)),
        (None, record(TIE, winners=[0])),
        ("cards", golf_go(SHOT)),
        ("cards", golf_go(["par 3", *["neutral", "grade 6"] * 4])),
        (None, golf_go(["par 4", "play hawkeye"])),
    ],
)
def test_a_fault_that_rests_on_our_ruling_names_the_option(verdict, option, log):
    assert verdict(log).get("ruling", {}).get("option") == option


def test_an_engine_that_draws_no_more_impact_cards_meets_our_ruling(cardgolf, verdict):
    games = map(json.loads, cardgolf("vectors", "--game", "golf_go").stdout.splitlines())
    game = next(game for game in games if game["rules"]["impact_draw"] == "none")
    game["rules"]["impact_draw"] = "one"
    ruling = verdict(game)["ruling"]
    assert ruling["option"] == "impact_draw"
    assert "our ruling" in ruling["message"]
