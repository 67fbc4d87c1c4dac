import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import cardgolf
import distributed
import pytest
from cardgolf import Rules, tournament


def test_every_split_gives_the_same_result():
    def by_hole(view):
        return view.legal[view.hole % len(view.legal)]

    contest = Rules("golf_go", players=3, holes=2), ["random", by_hole, "medium"], 50
    alone = tournament.play(*contest, seed=2**64 - 3)
    assert [bot.name for bot in alone] == ["random", "by_hole", "medium"]
    assert (sum(bot.wins for bot in alone), alone[0].holes) == (50, 100)
    with ThreadPoolExecutor(2) as threads:
        assert (
            tournament.play(*contest, seed=2**64 - 3, executor=threads, games_per_task=7) == alone
        )
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    cluster = distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local)
    with cluster, distributed.Client(cluster) as client:
        dask = client.get_executor()
        assert tournament.play(*contest, seed=2**64 - 3, executor=dask, games_per_task=4) == alone


def test_it_plays_the_games_of_the_arena(root, rules):
    program = os.environ.get("CARDGOLF_PROGRAM", root / "build/dev/cardgolf")
    bots = ["easy", "random", "medium"]
    command = [program, "arena", "--json", "--games=20", "--seed=5"]
    command += [f"--game={rules.game}", f"--holes={rules.holes}", *(f"--bot={bot}" for bot in bots)]
    arena = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["bots"]
    for ours, theirs in zip(tournament.play(rules, bots, 20, seed=5), arena, strict=True):
        for key in ("name", "win_rate", "strokes_per_hole"):
            assert getattr(ours, key) == pytest.approx(theirs[key])


def test_mistakes_are_explained(play_nine):
    with pytest.raises(cardgolf.IllegalMoveError, match=r"bots\[1\].*seed 1.*tee_off_first"):
        tournament.play(play_nine, ["easy", lambda view: "draw"], 2)
    for bots, games in [(["easy"], 2), (["easy", "pro"], 2), (["easy", "easy"], 0)]:
        with pytest.raises(cardgolf.InputError):
            tournament.play(play_nine, bots, games)
