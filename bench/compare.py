"""Prints how fast this build is against another one, such as the last release's.

Usage: python3 bench/compare.py NEW_BENCH OLD_BENCH [FILTER]

The two cardgolf_bench programs take turns, so that both meet the same noise.
"""

import json
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

ROUNDS = 7
PLAYING = r"^(baseline|core_(play|golf)|library/(play|golf)|batch/4096/1|verify/)"

Rates = dict[str, list[float]]


def measure(program: str, pattern: str, rates: Rates) -> None:
    """Adds a few runs of each benchmark that matches."""
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        flags = [f"filter={pattern}", "repetitions=3", f"out={report}"]
        subprocess.run(
            [program, *(f"--benchmark_{flag}" for flag in flags)], check=True, capture_output=True
        )
        for run in json.loads(report.read_text())["benchmarks"]:
            if run["run_type"] == "iteration":
                rates[run["run_name"]].append(run["items_per_second"])


def main(new_program: str, old_program: str, pattern: str = PLAYING) -> None:
    new: Rates = defaultdict(list)
    old: Rates = defaultdict(list)
    for _ in range(ROUNDS):
        measure(new_program, pattern, new)
        measure(old_program, pattern, old)
    print(f"{'median million a second':44}{'new':>8}{'old':>8}{'ratio':>8}")
    for name in sorted(new.keys() & old.keys()):
        now, before = statistics.median(new[name]) / 1e6, statistics.median(old[name]) / 1e6
        print(f"{name:44}{now:8.2f}{before:8.2f}{now / before:8.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
