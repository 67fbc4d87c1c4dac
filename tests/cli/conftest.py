import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def program():
    return Path(os.environ.get("CARDGOLF_PROGRAM", ROOT / "build/dev/cardgolf")).resolve()


@pytest.fixture
def cardgolf(program, tmp_path):
    """Runs the program in an empty folder and checks its exit code."""

    def run(*arguments, stdin="", code=0, **options):
        result = subprocess.run(
            [program, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            timeout=300,
            check=False,
            **options,
        )
        assert result.returncode == code, result.stdout + result.stderr
        return result

    return run
