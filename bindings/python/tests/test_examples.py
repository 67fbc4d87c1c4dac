import re
import subprocess
import sys

import pytest

OUTPUTS = {
    "quick_start": r"None",
    "narrate": r"impact_on_tee (.|\n)*Player 2: (.|\n)*Winning seats",
    "batches": r"\[\d{3}",
    "tournament_on_processes": r"medium 0\.[5-9].*\nfirst_legal",
    "pettingzoo_loop": r"(player_\d -?\d+\.0\n){3}",
    "openspiel_ismcts": r"\[-?0\.\d, -?0\.\d\]",
}


@pytest.mark.parametrize("name", OUTPUTS)
def test_example(root, name):
    script = root / f"bindings/python/examples/{name}.py"
    done = subprocess.run([sys.executable, script], check=True, stdout=subprocess.PIPE, text=True)
    assert re.search(OUTPUTS[name], done.stdout)
