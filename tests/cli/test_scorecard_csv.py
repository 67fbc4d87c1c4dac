"""Scorecards for a spreadsheet."""

import csv
import io
import json

import pytest


@pytest.fixture
def table(cardgolf, tmp_path):
    def read(*arguments, **options):
        cardgolf("scorecard", "--csv", "-o", "out.csv", "--force", *arguments, **options)
        text = (tmp_path / "out.csv").read_bytes().decode()
        assert text.startswith("\ufeff")
        assert text.count("\n") == text.count("\r\n")
        heading, *rows = csv.reader(io.StringIO(text[1:], newline=""), strict=True)
        return [dict(zip(heading, row, strict=True)) for row in rows]

    return read


def test_a_kept_evening_has_a_row_for_each_player_of_each_game(table, root):
    rows = table(root / "tests/fixtures/1.1/scorecard.json")
    assert [",".join(row) for row in (rows[0], *map(dict.values, rows))] == [
        "Player,Game,Title,Start,Hole 1,Hole 2,Hole 3,Total,Result,Playoff 1,Playoff 2",
        "Ann,1,Play Nine,0,5,3,20,28,lost,4,6",
        "Bo,1,Play Nine,0,9,,,9,retired,,",
        "Cy,1,Play Nine,0,20,1,7,28,won,4,2",
        "Di,1,Play Nine,20,,2,6,28,lost,8,",
        "Ann,2,Play Nine,0,-3,,,-3,,,",
        "Cy,2,Play Nine,0,,,,0,,,",
        "Di,2,Play Nine,0,,,,0,,,",
    ]


def test_records_of_different_games_share_one_table(cardgolf, table):
    bots = ["--seat", "medium", "--seat", "medium", "--seed", 1, "--json"]
    lines = [
        cardgolf("play", *bots, "--holes", 2, "--handicaps=-9,0").stdout,
        cardgolf("play", *bots, "--game", "golf_go").stdout,
    ]
    rows = table("-", stdin="".join(lines))
    records = [json.loads(line) for line in lines]
    for row, (record, seat) in zip(rows, [(r, s) for r in records for s in (0, 1)], strict=True):
        scores = [int(row[f"Hole {n}"]) for n in range(1, 10) if row[f"Hole {n}"]]
        assert scores == [hole[seat] for hole in record["scores"]]
        assert int(row["Total"]) == int(row["Start"]) + sum(scores)
        assert (row["Result"] == "won") == (seat in record["winners"])
    pars = [move[-1] for move in records[1]["moves"] if move.startswith("par")]
    assert [rows[2][f"Par {n}"] for n in range(1, 10)] == pars
    assert (rows[0]["Start"], rows[0]["Par 1"], rows[0]["Player"]) == ("-9", "", "Medium 1")


def test_a_record_shows_its_retirement_and_its_playoff(table):
    # The handicaps make up for the scores that this deal gives, so the two who stay are tied.
    rules = {"game": "play_nine", "players": 3, "holes": 1, "first_dealer": 2, "ties": "playoff"}
    tee_off = ["flip a1", "flip a2"] * 2
    turns = [move for slot in ("b1", "b2", "c1", "c2", "d1", "d2") for move in [f"take {slot}"] * 2]
    moves = [{"retire": 2}, *tee_off, *turns]
    record = {"format": 1, "rules": rules, "seed": "1", "moves": moves}
    scores = [int(row["Hole 1"]) for row in table("-", stdin=json.dumps(record))[:2]]
    rules["handicaps"] = [*reversed(scores), 0]
    moves += [*tee_off, *turns]
    *tied, retired = table("-", stdin=json.dumps(record))
    tied.sort(key=lambda row: int(row["Playoff 1"]))
    assert [(int(row["Total"]), row["Result"]) for row in tied] == [
        (sum(scores), "won"),
        (sum(scores), "lost"),
    ]
    assert (retired["Hole 1"], retired["Result"], retired["Playoff 1"]) == ("", "retired", "")


def test_scores_below_zero_and_against_par_are_plain_numbers(cardgolf, root):
    text = cardgolf("scorecard", "--csv", root / "tests/fixtures/scorecard-golf-go-v1.json").stdout
    assert ",1,Golf-Go,0,-1,0," in text
    assert ",1,Golf-Go,0,3,," in text


def cell_of(table, name):
    record = {"format": 1, "rules": {"game": "play_nine"}, "names": [name, "Bo"], "moves": []}
    return table("-", stdin=json.dumps(record))[0]["Player"]


FORMULAS = ["=1+1", "+Ann", "-Bo", "@SUM(A:A)", " =x", "\uff1dx", "#N/A", "'Al", '"=x"']
VALUES = ["007", "1e5", "3/4", "May 5", "12:30", "€5", "٣٤", "TRUE", "False"]


@pytest.mark.parametrize("name", FORMULAS + VALUES)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(table, name):
    assert cell_of(table, name) == "'" + name


@pytest.mark.parametrize(
    "name",
    ["Ann", 'Lee, "Al"', "a;=b", "O'Neil", "Player 2", "Skill 30 (1)", "Zoë", "山田", "שרה", "👍"],
)
def test_other_names_come_back_as_they_were(table, name):
    assert cell_of(table, name) == name


@pytest.mark.parametrize(
    ("name", "cell"),
    [("\t=x", "' =x"), ("\r=x", "�=x"), ("a\r\n=b", "a��=b"), ("\u202e=x", "'=x")],
)
def test_control_characters_cannot_start_a_cell_or_a_row(table, name, cell):
    assert cell_of(table, name) == cell


def test_csv_is_one_form_among_the_others(cardgolf):
    assert "choose one of" in cardgolf("scorecard", "--csv", "--html", code=2).stderr
    assert "without --keep" in cardgolf("scorecard", "--csv", "--keep", "book", code=2).stderr
