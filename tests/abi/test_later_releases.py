"""What a later release added is frozen too, each function under that release's symbol version."""

import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
NAMES = [name for path in HERE.rglob("exports.txt") for name in path.read_text().split()]
NEXT_RELEASE = "CARDGOLF_9.9 { global: cardgolf_more; } CARDGOLF_1.1;"


def run(*command):
    return subprocess.run(command, text=True, capture_output=True)


@pytest.mark.parametrize(
    ("extra", "old", "new", "named"),
    [
        ([], "CARDGOLF_1.1", "CARDGOLF_1.1", None),
        (["cardgolf_more"], "\n};", "\n};" + NEXT_RELEASE, None),
        (["cardgolf_more"], "CARDGOLF_1.1", "CARDGOLF_1.1", "cardgolf_more"),
        (["cardgolf_more"], "global:", "global: cardgolf_more;", "cardgolf_more"),
        ([], "global:", "global: cardgolf_version;", "cardgolf_version"),
        ([], "cardgolf_game_retire;", "", "cardgolf_game_retire"),
        ([], "CARDGOLF_1.1", "CARDGOLF_1.2", "cardgolf_game_retire"),
    ],
)
def test_each_function_has_the_version_of_its_release(tmp_path, extra, old, new, named):
    script = (ROOT / "capi/exports.map").read_text()
    assert script.count(old) == 1
    source, versions, library = (tmp_path / name for name in ("a.c", "a.map", "a.so"))
    source.write_text("".join(f"void {name}(void) {{}}" for name in NAMES + extra))
    versions.write_text(script.replace(old, new))
    link = ["cc", "-shared", f"-Wl,--version-script={versions}", source, "-o", library]
    subprocess.run(link, check=True)
    result = run(HERE / "check-later.sh", library)
    assert result.returncode == (1 if named else 0), result.stderr
    assert (named or "release 1.1 added") in result.stdout


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("CARDGOLF_LEVEL_MASTER = 4", "CARDGOLF_LEVEL_MASTER = 5", "CARDGOLF_LEVEL_MASTER"),
        ("double wins[32];", "float wins[32];", "cardgolf_analysis.wins"),
        ("cardgolf_game_retire(", "cardgolf_game_leave(", "cardgolf_game_retire"),
    ],
)
def test_a_change_to_what_was_added_fails(tmp_path, old, new, named):
    text = (ROOT / "include/cardgolf.h").read_text()
    assert text.count(old) == 1
    header = tmp_path / "cardgolf.h"
    header.write_text(text.replace(old, new))
    result = run(sys.executable, HERE / "check_header.py", header, HERE / "1.1/baseline.abi")
    assert result.returncode == 1
    assert named in result.stderr
