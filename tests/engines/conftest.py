"""Tests against reference.py, which loads the shared library that lies beside the program."""

import os
import subprocess
from pathlib import Path

import pytest
from reference import Library

BUILT = Path(__file__).resolve().parents[2] / "build/dev/cardgolf"
PROGRAM = Path(os.environ.get("CARDGOLF_PROGRAM", BUILT)).resolve()


@pytest.fixture(scope="session")
def library_path():
    return PROGRAM.with_name("libcardgolf.so")


@pytest.fixture(scope="session")
def library(library_path):
    return Library(library_path)


@pytest.fixture(scope="session")
def cardgolf():
    def run(*arguments, stdin="", code=0):
        command = [PROGRAM, *map(str, arguments)]
        result = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=300)
        assert result.returncode == code, result.stdout[-3000:] + result.stderr
        return result.stdout

    return run
