"""The verifier against engines that share no code with cardgolf: right ones, then faulty ones."""

import json
import re
import subprocess
from pathlib import Path

import pytest

FAULTS = re.findall(
    r"export class (\w+)", (Path(__file__).parents[1] / "faults/faults.mjs").read_text()
)


def node(script, *arguments, stdin=""):
    return subprocess.run(
        ["node", script, *arguments],
        input=stdin,
        stdout=subprocess.PIPE,
        text=True,
        timeout=300,
        check=True,
    ).stdout


@pytest.fixture(scope="module")
def hunts(root):
    lines = map(json.loads, node(root / "tests/faults/inject.mjs").splitlines())
    return {(hunt["fault"], hunt["claims"]): hunt for hunt in lines}


def as_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def test_the_example_engine_passes_and_reaches_rare_situations(cardgolf, root):
    log = node(root / "examples/js-engine/write-log.mjs", "30")
    lines = cardgolf("verify", "--complete", "--coverage", "--json", "-", stdin=log).stdout
    coverage = json.loads(lines.splitlines()[-1])["coverage"]["play_nine"]
    assert coverage["records"] == 30
    assert {"restock", "recut", "skip", "three_column_bonus"} <= coverage["reached"].keys()
    assert {"playoff", "turn_limit"} <= set(coverage["missed"])


def test_the_example_engine_agrees_with_the_scoring_vectors(cardgolf, root):
    suite = cardgolf("vectors", "--game", "play_nine").stdout
    output = node(root / "examples/js-engine/check-scores.mjs", stdin=suite)
    cases = suite.count('"kind":"score"')
    assert output == f"{cases} grids scored right\n"


@pytest.mark.parametrize("claims", [True, False])
def test_the_golf_go_engine_passes_before_a_fault_is_injected(cardgolf, hunts, claims):
    hunt = hunts["none", claims]
    assert hunt["index"] is None
    result = cardgolf("verify", "--complete", "-", stdin=as_lines(hunt["records"]))
    assert result.stdout == "40 passed, 0 failed, 0 unreadable\n"


def test_there_are_twenty_faults():
    assert len(FAULTS) >= 20


@pytest.mark.parametrize("claims", [True, False], ids=["with claims", "bare moves"])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_caught_at_the_first_move_that_shows_it(cardgolf, hunts, fault, claims):
    hunt = hunts[fault, claims]
    result = cardgolf(
        "verify", "--complete", "--json", "-", stdin=as_lines(hunt["records"]), code=1
    )
    *earlier, last = map(json.loads, result.stdout.splitlines())
    assert len(earlier) < 200
    assert all(verdict["ok"] for verdict in earlier)
    assert last["index"] == hunt["index"]
    if claims:
        assert last["rule"] == hunt["rule"]
