"""cardgolf verify: lists of records, logs cut off line after line, and compressed files."""

import bz2
import gzip
import json
import lzma
import pathlib
import subprocess
import sys

import pytest

CASES = pathlib.Path(__file__).parents[1] / "cases"
GOOD = {"format": 1, "rules": {"game": "play_nine", "first_dealer": 0}, "moves": ["card 7"]}
BAD = {**GOOD, "moves": ["draw"]}
CUT = '{"format":1,"rules":{"game":"play_nine"},"moves":['


@pytest.fixture
def verdicts(cardgolf, tmp_path):
    def run(text, code):
        (tmp_path / "log").write_bytes(text if isinstance(text, bytes) else text.encode())
        lines = cardgolf("verify", "--json", "log", code=code).stdout.splitlines()
        return [json.loads(line) for line in lines]

    return run


def rules_of(verdicts):
    return [verdict.get("rule", "ok") for verdict in verdicts]


@pytest.mark.parametrize("indent", [None, 0, 2, "\t"])
def test_a_list_is_read_like_a_stream(verdicts, indent):
    found = verdicts(json.dumps([GOOD, BAD, {}, GOOD], indent=indent), code=2)
    assert rules_of(found) == ["ok", "chance_expected", "bad_input", "ok"]


def test_a_record_in_a_list_has_its_own_line(verdicts):
    text = f"[\n{json.dumps(GOOD)},\n\n{json.dumps(GOOD)}\n]\n"
    assert [verdict["line"] for verdict in verdicts(text, code=0)] == [2, 4]


def test_a_list_may_be_longer_than_a_record(verdicts):
    padded = {**GOOD, "meta": "x" * 1_000_000}
    assert rules_of(verdicts(json.dumps([padded] * 17), code=0)) == ["ok"] * 17


@pytest.mark.parametrize("lost", [1, 10])
def test_a_list_that_is_cut_off_gets_one_verdict_for_that(verdicts, lost):
    found = verdicts(json.dumps([GOOD, GOOD])[:-lost], code=2)
    assert rules_of(found) == ["ok"] * (2 if lost == 1 else 1) + ["bad_input"]
    assert "cut off" in found[-1]["message"]


def test_lines_cut_off_inside_a_list_are_not_too_large(verdicts):
    found = verdicts((CASES / "cut-lines.jsonl").read_bytes(), code=2)
    assert rules_of(found) == ["bad_input"] * 33
    assert all("cut off" in verdict["message"] for verdict in found)


@pytest.mark.parametrize("cut", [CUT, CUT + '"draw",\n', '{"format":\n', '{"names":[\n'])
def test_any_number_of_cut_off_records_are_not_too_deep(verdicts, cut):
    assert rules_of(verdicts(cut * 70, code=2)) == ["bad_input"] * 70


def test_a_cut_off_line_is_not_blamed_for_the_size_of_the_next(verdicts):
    deep = json.dumps(GOOD)[:-1] + ',"meta":' + "[" * 63 + "]" * 63 + "}"
    long = json.dumps(GOOD)[:-1] + " " * (2**24 - 100) + "}"
    found = verdicts("\n".join([CUT, deep, CUT, long]), code=2)
    assert rules_of(found) == ["bad_input", "ok"] * 2


@pytest.mark.parametrize(
    ("compress", "name"),
    [
        (gzip.compress, "gzip"),
        (lambda data: gzip.compress(data, compresslevel=0), "gzip"),
        (bz2.compress, "bzip2"),
        (lzma.compress, "xz"),
    ],
)
def test_a_compressed_log_gets_one_message(verdicts, compress, name):
    [verdict] = verdicts(compress((CASES / "valid.jsonl").read_bytes()), code=2)
    assert name in verdict["message"]


def test_records_after_a_run_of_zero_bytes_are_still_found(verdicts):
    assert rules_of(verdicts("\0" * 5000 + json.dumps(GOOD), code=2)) == ["bad_input", "ok"]


# A process starts with its parent's peak, so the parent must be a small one.
MEASURE = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def peak_bytes(program, path):
    command = [sys.executable, "-S", "-c", MEASURE, program, "verify", path]
    return 1024 * int(subprocess.check_output(command))


@pytest.mark.posix
@pytest.mark.skipif(sys.platform != "linux", reason="other systems count memory in other units")
@pytest.mark.parametrize(("key", "item"), [("moves", "{}"), ("moves", "0"), ("meta", "0")])
def test_a_record_takes_at_most_ten_times_its_size(program, tmp_path, key, item):
    small, large = tmp_path / "small", tmp_path / "large"
    small.write_text(json.dumps(GOOD))
    large.write_text(
        json.dumps({**GOOD, key: "ITEMS"}).replace('"ITEMS"', f"[{(item + ',') * 1_999_000}0]")
    )
    baseline = peak_bytes(program, small)
    if baseline > 15_000_000:
        pytest.skip("a sanitizer's own memory would hide the program's")
    assert peak_bytes(program, large) - baseline < 10 * large.stat().st_size
