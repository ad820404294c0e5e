"""`gridpuzzle onet play`, through a pipe and on a terminal."""

from pathlib import Path

import pytest

from gridpuzzle import onet
from support import COMMAND, DATA
from terminal import DOWN, RIGHT, UP, Session

PACK = DATA / "packs" / "version-1.json"


@pytest.fixture
def start():
    sessions = []

    def start_game(*words):
        sessions.append(Session([*COMMAND, "onet", "play", "--seed", "1", *map(str, words)], {}))
        return sessions[-1]

    yield start_game
    for session in sessions:
        session.child.close(force=True)


def test_the_solutions_of_a_pack_win_its_levels_in_turn(command):
    pack = onet.load_pack(PACK)
    typed = "".join(f"{a + 1} {b + 1}, {c + 1} {d + 1}\n" for level in pack for (a, b), (c, d) in level.solution)
    status, out, _ = command("onet play", PACK, stdin=typed)
    assert status == 0
    assert [line.split(":")[0] for line in out.splitlines() if "cleared" in line] == [level.name for level in pack]


def test_typed_mistakes_and_aids_get_answers(command):
    answers = {
        "2 1 2 3": "That tile is frozen",
        "1 1 1 4": "Those tiles are different",
        "1 1 9 9": "rows run from 1 to 2, and columns from 1 to 4",
        "1 1 1 1": "No link joins those tiles",
        "what": "Type two tiles",
        "u": "There is nothing to undo",
        "h": "Try (1, 1) and (1, 2)",
    }
    replies = command("onet play --pick 2", PACK, stdin="\n".join(answers)).out.split("> ")[1:]
    for reply, answer in zip(replies, [*answers.values(), "stopped with 6 tiles left"], strict=True):
        assert answer in reply


@pytest.mark.parametrize(("typed", "start_of_it"), [("1 1 1 2", "No move was left, so the"), ("s", "The")])
def test_a_rescue_is_not_called_a_shuffle(command, typed, start_of_it):
    board = onet.Board([[1, 1, 0, 2, 0, 2]], mechanics=onet.Mechanics(ice=[(0, 5)]))
    Path("icy.json").write_text(onet.write_pack([onet.PackLevel("", board)]))
    out = command("onet play icy.json --seed 1", stdin=typed).out
    assert f"{start_of_it} tiles were laid out afresh, without ice." in out


def test_a_game_on_a_terminal_is_played_with_the_cursor_and_goes_on_to_the_next_level(start):
    session = start(PACK)
    session.after("", "4 tiles")
    session.after(" ", "[1]")
    session.after("p", "Paused", gone="[1]")
    session.after(f"p{RIGHT} ", "2 tiles")
    session.after("h", "*2*")
    session.after(f"{DOWN} {RIGHT} ", "Enter goes on")
    session.after("\r", "Ice and a stone")
    status, left = session.finish("q")
    assert status == 0
    endings = [line.split(" with")[0] for line in left.splitlines()]
    assert endings == [
        'Café "one": cleared,',
        "Ice and a stone: stopped",
    ]


def test_time_runs_out_and_a_large_board_follows_the_cursor(start, tmp_path):
    Path(tmp_path, "brief.json").write_text(onet.write_pack([onet.PackLevel("", onet.Board([[1, 1]]), time_limit=0.1)]))
    start(tmp_path / "brief.json").after("", "time ran out with 2 tiles left")
    Path(tmp_path, "large.txt").write_text(str(onet.generate(40, 40, 9, seed=1).board))
    session = start(tmp_path / "large.txt")
    assert "\n40" not in session.after("", "q quit")
    assert "q quit" in session.after(UP, "\n40")
