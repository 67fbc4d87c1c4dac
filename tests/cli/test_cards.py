import json

import pytest


@pytest.fixture
def sample(root):
    return json.loads((root / "tests/cases/card-set.json").read_text())


def test_the_embedded_set_is_said_not_to_be_the_publishers(cardgolf):
    assert "not the publisher's" in cardgolf("cards").stdout.splitlines()[0]
    assert "not the publisher's" in json.loads(cardgolf("cards", "--json").stdout)["name"]


def test_tables_show_every_row_of_both_cards(cardgolf, sample):
    text = cardgolf("cards", "-", stdin=json.dumps(sample)).stdout
    assert text.startswith("Card set: test set\n")
    shown = [line.split() for line in text.splitlines() if line.startswith("  ")]
    expected = [
        [shot, *row.split(), *category["hard"][lie][shot].split()]
        for category in sample["outcomes"].values()
        for lie, table in category["normal"].items()
        for shot, row in table.items()
    ]
    assert sorted(row for row in shown if row[0] != "grade") == sorted(expected)


def test_json_is_the_set_again(cardgolf, sample):
    assert json.loads(cardgolf("cards", "--json", "-", stdin=json.dumps(sample)).stdout) == sample


def test_a_set_without_hard_cards_has_one_table_a_lie(cardgolf, sample):
    for category in sample["outcomes"].values():
        category["hard"] = None
    text = cardgolf("cards", "-", stdin=json.dumps(sample)).stdout
    assert "normal" in text
    assert "hard" not in text


def test_the_template_is_filled_in_checked_and_played(cardgolf, tmp_path):
    cardgolf("cards", "--template", "box.json")
    box = tmp_path / "box.json"
    blank = box.read_text()
    assert blank == cardgolf("cards", "--template").stdout

    box.write_text(blank.replace("? ? ? ? ? ?", "H H H H H H", 65).replace('"? ?', '"H H'))
    problem = cardgolf("cards", "--check", "box.json", code=2).stderr
    assert 'box.json: outcomes.putting.hard.SP.defensive: grade 3 is "?"' in problem
    assert "not filled in yet: 4 to go" in problem

    box.write_text("\ufeff" + blank.replace("? ? ? ? ? ?", "h h h h h Holed"), newline="\r\n")
    assert json.loads(cardgolf("cards", "--check", "--json", "box.json").stdout) == {"ok": True}
    advice = cardgolf("advise", "--cards", "box.json", "--lie", "tee5", "--json").stdout
    assert json.loads(advice)["moves"][0]["strokes"] == pytest.approx(1)


def test_the_template_never_replaces_a_file_unasked(cardgolf, tmp_path):
    (tmp_path / "box.json").write_text("an evening's work")
    assert "--force" in cardgolf("cards", "--template", "box.json", code=2).stderr
    assert (tmp_path / "box.json").read_text() == "an evening's work"
    cardgolf("cards", "--template", "box.json", "--force")
    assert "outcomes" in (tmp_path / "box.json").read_text()


def test_a_wrong_cell_is_named(cardgolf, sample):
    sample["outcomes"]["long_game"]["hard"]["tee4"]["neutral"] = "LP LP GB FS FB OW"
    result = cardgolf("cards", "--check", "--json", "-", stdin=json.dumps(sample), code=2)
    verdict = json.loads(result.stdout)
    assert not verdict["ok"]
    assert 'outcomes.long_game.hard.tee4.neutral: grade 4 is "FS"' in verdict["message"]
    assert "filled in" not in verdict["message"]


def test_a_name_stays_text(cardgolf, sample):
    sample["name"] = "Zoë\x1b[2J"
    assert "Card set: Zoë?[2J\n" in cardgolf("cards", "-", stdin=json.dumps(sample)).stdout


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["missing.json"], "", "cannot read missing.json"),
        (["-"], '{\n"name": "x"\n"order": []}', "line 3"),
        (["-"], "[]", "expected an object"),
        (["--check"], "", "needs a FILE"),
        (["--template", "--json"], "", "--template"),
    ],
)
def test_bad_input_is_explained(cardgolf, arguments, text, cause):
    assert cause in cardgolf("cards", *arguments, stdin=text, code=2).stderr
