"""Games under house rules, from an independent model of them."""

import json


def verdicts(cardgolf, path, code):
    output = cardgolf("verify", "--json", path, code=code).stdout
    return [json.loads(line) for line in output.splitlines()]


def test_every_valid_record_passes(cardgolf, root):
    path = root / "tests/cases/house-valid.jsonl"
    assert [v["ok"] for v in verdicts(cardgolf, path, 0)] == [True] * 69


def test_every_broken_record_fails_where_and_as_expected(cardgolf, root):
    found = verdicts(cardgolf, root / "tests/cases/house-broken.jsonl", 1)
    expected = (root / "tests/cases/house-broken-expected.jsonl").read_text().splitlines()
    assert [{key: v[key] for key in ("ok", "index", "rule")} for v in found] == [
        json.loads(line) for line in expected
    ]
