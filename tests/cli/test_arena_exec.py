import json
import os
import shlex
import signal
import subprocess
import sys
import time

import pytest

SHORT = ["--holes", 1, "--threads", 1, "--json"]
# Notes its own process and a grandchild that would outlive it.
WITH_GRANDCHILD = "(sleep 60 & echo $$ $! >> pids); "
LAST_LEGAL_MOVE = """
import json, sys
for count, line in enumerate(sys.stdin):
    move = json.loads(line)["legal"][-1]
    {}
    print(move, flush=True)
"""


def python_bot(each_turn):
    return shlex.join([sys.executable, "-S", "-c", LAST_LEGAL_MOVE.format(each_turn)])


@pytest.fixture
def versus(cardgolf):
    """Plays `easy` against a command, and returns the command's results and standard error."""

    def run(command, *arguments, games=2):
        bots = ["--bot", "easy", "--bot", f"exec:{command}"]
        output = cardgolf("arena", *bots, *SHORT, "--games", games, *arguments)
        easy, bot = json.loads(output.stdout)["bots"]
        assert easy["win_sixtieths"] + bot["win_sixtieths"] == 60 * games
        return bot, output.stderr

    return run


def assert_all_ended(folder):
    ids = (folder / "pids").read_text().split()
    assert ids
    for process in ids:
        with pytest.raises(ProcessLookupError):
            os.kill(int(process), 0)


@pytest.mark.parametrize("game", ["play_nine", "six_card_golf", "golf_go"])
def test_the_example_bot_beats_random(cardgolf, root, game):
    command = shlex.join([sys.executable, str(root / "examples/exec-bot/bot.py")])
    bots = ["--bot", f"exec:{command}", "--bot", "random"]
    output = cardgolf("arena", "--json", "--game", game, *bots, "--games", 30)
    bot = json.loads(output.stdout)["bots"][0]
    assert bot["forfeits"] == 0
    assert bot["margin_per_hole"] < 0


def test_a_bot_gets_its_own_view_and_then_the_end_of_its_input(versus, tmp_path):
    bot, _ = versus(f"tee views | {python_bot('')}; touch ended", "--game", "golf_go")
    assert bot["forfeits"] == 0
    assert (tmp_path / "ended").exists()
    views = [json.loads(line) for line in (tmp_path / "views").read_text().splitlines()]
    assert {view["seat"] for view in views} == {0, 1}
    for view in views:
        assert view["to_move"] == view["seat"]
        assert view["hands"][1 - view["seat"]] is None
        assert "seed" not in view


def test_case_spaces_blank_lines_and_crlf_are_accepted(versus):
    bot, _ = versus(python_bot(r"move = '\n  ' + move.upper() + '\r\n'"))
    assert bot["forfeits"] == 0


@pytest.mark.parametrize(
    ("command", "deed"),
    [
        ("exit 3", "exited with status 3"),
        ("./no-such-bot", "command not found"),
        ("kill -KILL $$", "killed by signal 9"),
        (r"read v; printf 'fore\033[2J\377\n'; sleep 60", r'answered "fore\u001b[2J\ufffd"'),
        ("read v; echo skip; sleep 60", "illegal (tee_off_first)"),
        ("read v; echo card 5; sleep 60", "illegal (decision_expected)"),
        ("read v; yes 'flip a1'", "more than one line"),
        ("read v; cat /dev/zero", "flooded"),
        ("read v; yes ''", "flooded"),
    ],
)
def test_a_faulty_bot_forfeits_and_leaves_nothing_behind(versus, tmp_path, command, deed):
    bot, messages = versus(WITH_GRANDCHILD + command)
    assert (bot["forfeits"], bot["win_rate"], bot["strokes_per_hole"]) == (2, 0, None)
    assert deed in bot["first_forfeit"]
    assert f"forfeits game 1 (seed 1, rotation 0): it {bot['first_forfeit']}\n" in messages
    assert messages.replace("\n", "").isprintable()
    assert_all_ended(tmp_path)


def test_a_bot_that_always_hangs_is_retired(versus, tmp_path):
    command = f"trap '' TERM; {WITH_GRANDCHILD} sleep 60"
    bot, messages = versus(command, "--timeout", 0.2, games=5000)
    assert bot["forfeits"] == 5000
    assert "did not answer within 0.2 s" in bot["first_forfeit"]
    assert "retired" in messages
    assert len(messages.splitlines()) < 15
    assert len((tmp_path / "pids").read_text().splitlines()) <= 3
    assert_all_ended(tmp_path)


def test_a_bot_that_stops_reading_times_out(versus):
    """It answers whenever more input has arrived, but leaves that input in the pipe."""
    code = """
import fcntl, termios, time
fcntl.fcntl(0, fcntl.F_SETPIPE_SZ, 4096)
unread = bytes(4)
while True:
    before, unread = unread, fcntl.ioctl(0, termios.FIONREAD, bytes(4))
    if unread != before:
        print("neutral", flush=True)
    time.sleep(0.005)
"""
    command = shlex.join([sys.executable, "-S", "-c", code])
    bot, _ = versus(command, "--game", "golf_go", "--timeout", 2, games=1)
    assert bot["forfeits"] == 1
    assert bot["first_forfeit"] == "did not read its input within 2 s"


def test_a_bot_is_started_again_after_a_crash(versus, tmp_path):
    crash_once = "if count == 3 and not (log := open('log', 'a')).tell(): sys.exit(log.write('x'))"
    bot, _ = versus(python_bot(crash_once), "--records", "games.jsonl", games=4)
    assert (bot["forfeits"], bot["holes"]) == (1, 3)
    records = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert records[0]["meta"]["forfeit"] == {"seat": 1, "reason": "exited with status 1"}
    assert ["winners" in record for record in records] == [False, True, True, True]


def test_the_others_share_a_forfeited_game(cardgolf):
    bots = ["--bot", "easy", "--bot", "exec:false", "--bot", "random"]
    results = json.loads(cardgolf("arena", *bots, *SHORT, "--games", 3).stdout)
    assert [bot["win_rate"] for bot in results["bots"]] == [0.5, 0, 0.5]


def test_a_good_bot_that_ignores_the_end_of_its_input_is_ended(versus, tmp_path):
    bot, _ = versus(f"{WITH_GRANDCHILD} {python_bot('')}; sleep 60")
    assert bot["forfeits"] == 0
    assert_all_ended(tmp_path)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_bots_and_keeps_the_games_played(program, tmp_path, stop):
    hang = "if count == 200: open('hanging', 'w'); import time; time.sleep(60)"
    bots = ["--bot", "easy", "--bot", f"exec:{WITH_GRANDCHILD} {python_bot(hang)}"]
    command = [program, "arena", *bots, *map(str, SHORT), "--timeout", "60", "--records", "games"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as arena:
        while not (tmp_path / "hanging").exists() and arena.poll() is None:
            time.sleep(0.02)
        arena.send_signal(stop)
        results = json.loads(arena.communicate(timeout=30)[0])
    assert arena.returncode == -stop
    assert 0 < results["games"] == len((tmp_path / "games").read_text().splitlines())
    assert_all_ended(tmp_path)
