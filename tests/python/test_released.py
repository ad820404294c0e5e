"""Programs, seeds and pickles of release 0.1.0 keep working. These tests are only ever added to."""

import copy
import dataclasses
import io
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import gridpuzzle as gp
import released
from gridpuzzle import coins, memory, onet


def recorded(name):
    return json.loads((released.FIXTURES / f"python-0.1.0-{name}.json").read_text())


def as_released(now, then):
    """Leaves out the members that a value has gained since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_released(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [*map(as_released, now, then)]
    return now


def never():
    return False


def test_every_name_keeps_its_parameters_and_their_defaults():
    today = released.public_names()
    for name, then in recorded("names").items():
        now = today[name]
        if then is not None:
            assert now["by position"][: len(then["by position"])] == then["by position"], name
            assert set(now["required"]) <= set(then["required"]) <= {*now["required"], *now["defaults"]}, name
            assert as_released(now["defaults"], then["defaults"]) == then["defaults"], name


def test_every_command_keeps_its_flags():
    today = released.flags()
    for command, flags in recorded("flags").items():
        assert set(flags) <= set(today[command])


@pytest.mark.parametrize("name", released.SEEDED)
def test_golden_results_of_a_seed(name):
    then = recorded("seeded")[name]
    assert as_released(released.plain(released.SEEDED[name]()), then) == then


@pytest.mark.parametrize("protocol", [0, 2, 5])
def test_a_pickle_of_every_class_opens_as_it_was(protocol):
    values = pickle.loads((released.FIXTURES / f"python-0.1.0-protocol-{protocol}.pickle").read_bytes())
    then = list(recorded("pickled").values())
    assert as_released(released.plain(values), then) == then
    for value in values:
        assert isinstance(value, Exception) or pickle.loads(pickle.dumps(value)) == copy.copy(value) == value


def test_results_are_built_compared_and_unpacked_by_their_released_fields():
    board = onet.Board([[1, 1]])
    move = ((0, 0), (0, 1))
    assert onet.rate(board, 7) == onet.Rating(1.0, 1.0, 7)
    assert hash(onet.rate(board, 7)) == hash(onet.Rating(1.0, 1.0, 7))
    assert dataclasses.astuple(onet.rate(board, 7)) == (1, 1, 7)
    assert dataclasses.astuple(memory.simulate(2, rows=2, cols=2, letters="AB"))[:3] == (2, 2, 1)
    assert len(dataclasses.astuple(memory.simulate(1))) == len(dataclasses.astuple(coins.random_puzzle())) == 4
    assert (simulation := memory.simulate(2)) == memory.Simulation(*dataclasses.astuple(simulation))
    assert (puzzle := coins.random_puzzle()) == coins.Puzzle(puzzle.coins, puzzle.key, puzzle.flip, puzzle.flipped)
    assert onet.generate(1, 2, 1, seed=1) == onet.Puzzle(board, [move], 1, None)
    verdict, moves, _nodes, odd_kinds = dataclasses.astuple(onet.solve(board))
    assert (verdict, moves, odd_kinds) == ("solvable", [move], [])
    assert onet.Game(board).hint() == onet.Hint(onet.HintOutcome.SAFE, move)
    assert onet.Game(board).select((0, 0)) == onet.Selection("selected", None, [], 0, 0, 0, 0, [], None)
    assert len(dataclasses.astuple(onet.Rules())) == 3
    assert len(dataclasses.astuple(gp.read_grid("AA"))) == 2


def test_a_program_of_grids(tmp_path):
    assert gp.random_grid(rows=2, cols=3, letters="AB", seed=1).shape == (2, 3)
    assert sorted(gp.paired_grid(rows=2, cols=2, letters=[4, 5], seed=1).flat) == [4, 4, 5, 5]
    grid = gp.read_grid(text=b"fig,air,rock\nkiwi,fig,kiwi", empty="air", wall=["rock"])
    assert grid == gp.LabeledGrid(cells=np.array([[1, 0, -1], [2, 1, 2]]), labels=["", "fig", "kiwi"])
    (tmp_path / "grid.csv").write_text("fig,air,rock\nkiwi,fig,kiwi")
    assert gp.load_grid(path=tmp_path / "grid.csv", empty="air", wall="rock") == grid
    assert gp.load_grid(io.StringIO("AB\nBA")).labels == ["", "A", "B"]
    assert Path(gp.get_include(), "gridpuzzle", "onet.hpp").is_file()
    assert gp.Cell == tuple[int, int]
    assert gp.__version__.count(".") == 2
    assert issubclass(gp.IllegalMove, gp.Error)
    assert issubclass(gp.ParseError, gp.Error)
    assert issubclass(gp.Error, ValueError)


def test_a_program_of_onet_boards(tmp_path):
    rules = onet.Rules(max_turns=2, outside=True, gravity=onet.Gravity.DOWN)
    board = onet.Board(cells=[[1, 2, 1, onet.EMPTY], [3, 3, 2, onet.WALL]], rules=rules)
    (tmp_path / "board.txt").write_text("1 2 1 o\n3 3 2 x")
    assert onet.Board.load(path=tmp_path / "board.txt", rules=rules, empty="o", wall="x") == board
    assert onet.Board.parse(text="1 2 1 o\n3 3 2 x", rules=rules, empty="o", wall="x") == board
    assert (board.rows, board.cols, board.tiles_left, board.cleared, board.stuck) == (2, 4, 6, False, False)
    assert (board.rules, board[1, 2], onet.MAX_SIDE, onet.Move) == (rules, 2, 62, tuple[gp.Cell, gp.Cell])
    assert board.connects(a=(0, 0), b=(0, 2))
    link = board.path(a=(0, 0), b=(0, 2))
    assert link == onet.find_path(cells=board.to_numpy(), a=(0, 0), b=(0, 2), rules=rules)
    assert link == [(0, 0), (-1, 0), (-1, 2), (0, 2)]
    assert sorted(map(sorted, board.moves())) == [[(0, 0), (0, 2)], [(1, 0), (1, 1)]]
    assert board.draw(path=link) != board.draw()
    picture = board.to_svg(path=link, title="Fruit", labels=["fig", "kiwi", "plum"], cell_size=30)
    assert [picture.count(f">{label}<") for label in ("fig", "kiwi", "plum")] == [2, 2, 2]
    twin = board.copy()
    assert twin.play_with_shifts(a=(1, 0), b=(1, 1)) == [((0, 0), (1, 0)), ((0, 1), (1, 1))]
    board.play(a=(1, 0), b=(1, 1))
    assert str(board) == str(twin) == ". . 1 .\n1 2 2 #\n"
    board.play(((1, 1), (1, 2)))
    assert np.asarray(board).tolist() == [[0, 0, 0, 0], [1, 0, 1, -1]]
    assert repr(onet.Board([[1, 1]])) == "Board([[1, 1]])"
    with pytest.raises(gp.IllegalMove):
        board.play((0, 0), (0, 1))
    with pytest.raises(TypeError):
        hash(board)


def test_a_program_that_deals_solves_rates_and_surveys():
    limits = {"timeout": 600, "stop": never}
    band = onet.Band(lowest=0, highest=1, playouts=5, max_deals=3)
    puzzle = onet.generate(rows=4, cols=4, kinds=3, seed=1, rules=onet.Rules(), band=band, **limits)
    assert puzzle == onet.fill(layout=np.ones((4, 4)), kinds=3, seed=1, rules=None, band=band, **limits)
    assert (puzzle.seed, len(puzzle.solution), puzzle.rating.playouts) == (1, 8, 5)
    found = onet.solve(board=puzzle.board, max_nodes=None, max_table_bytes=1 << 20, **limits)
    assert (found.verdict, len(found.moves), found.odd_kinds) == (onet.Verdict.SOLVABLE, 8, [])
    rating = onet.rate(board=puzzle.board, playouts=5, seed=1, **limits)
    assert 0 <= rating.clear_share <= 1 <= rating.mean_moves

    counts = []
    with ThreadPoolExecutor(1) as pool:
        how = {"executor": pool, "max_nodes": 10**6, "timeout": 600, "chunk_size": 4, "progress": counts.append}
        survey = onet.survey(rows=2, cols=2, kinds=2, deals=9, seed=1, rules=onet.Rules(), **how)
    assert (survey.deals, survey.solvable + survey.unsolvable, survey.unknown, counts) == (9, 9, 0, [4, 4, 1])
    assert survey.interval[0] <= survey.unsolvable_share <= survey.interval[1]
    hardest = survey.hardest[0]
    assert hardest == onet.HardDeal(number=hardest.number, verdict=hardest.verdict, nodes=hardest.nodes)
    assert onet.solve(survey.board(number=hardest.number)).verdict is hardest.verdict


def test_a_program_of_the_onet_game():
    assert onet.Game(level=onet.Level.HARD, seed=1).settings == onet.settings_for(level="hard")
    assert onet.Game().board.tiles_left == 48
    size = {"rows": 2, "cols": 2, "kinds": 2, "layout": None, "board": [[1, 1], [2, 2]], "rules": onet.Rules()}
    aids = {"hints": 1, "allow_shuffle": True, "reshuffle_when_stuck": False}
    game = onet.Game(onet.Settings(name="tiny", time_limit=10, **size, **aids), seed=1)
    hint = game.hint(max_nodes=100)
    assert (hint.outcome, game.standing_hint, game.hints_left, game.seed) == ("safe", hint, 0, 1)
    assert (game.select(cell=(0, 0)).outcome, game.selected) == (onet.SelectOutcome.SELECTED, (0, 0))
    move = ((0, 0), (0, 1))
    assert game.select((0, 1)) == onet.Selection("cleared", move, list(move), 1, game.score, game.combo, 0, [], None)
    assert (game.advance(seconds=2), game.time_left, game.elapsed) == (onet.Status.PLAYING, 8, 2)
    assert (game.pause(), game.status, game.resume()) == (True, "paused", True)
    assert (game.can_undo, game.undo(), game.can_redo, game.redo()) == (True, True, True, True)
    assert (game.can_shuffle, game.shuffle()) == (True, onet.ShuffleOutcome.SHUFFLED)
    assert onet.Game.restore(text=game.save()) == game.copy() == game
    game.select((1, 0))
    assert (game.select((1, 1)).bonus, game.status) == (game.bonus, onet.Status.WON)
    assert (game.restart(), game.score, game.board.tiles_left) == (None, 0, 4)


def test_a_program_of_the_memory_game():
    game = memory.Game(rows=2, cols=2, letters="AB", trials=3, deal=memory.Deal.PAIRED, seed=1)
    assert sorted(game.letters.flat) == ["A", "A", "B", "B"]
    game = memory.Game.from_letters(letters=["AB", "BA"], trials=3)
    player = memory.Player(view=game.view, capacity=2, seed=1)
    flip = game.flip(cell=(0, 0))
    assert flip == memory.Flip(outcome=memory.Outcome.TURNED, cell=(0, 0), first=memory.Piece((0, 0), "A"), second=None)
    cell, letter = flip.first
    player.observe(flip=flip)
    view = game.view
    assert player.choose(view=view) in view
    assert (view.rows, view.cols, view.face_up, view.pieces_left, view.moves) == (2, 2, (cell, letter), 4, 0)
    assert (view.status, len(view.cells()), view.removed(cell=cell)) == (memory.Status.PLAYING, 4, False)
    assert view.trials_left(cell=cell) == game.trials_left(cell=cell) == 3
    assert "[A]" in view.draw(flip=flip, highlight=memory.Highlight.BRACKETS)
    assert "A" in view.describe(flip=flip)
    assert isinstance(memory.greet(view=view, highlight="red"), memory.Reply)
    twin = game.copy()
    assert memory.respond(game=game, line="2 2", highlight="brackets").prompt
    assert (game.view.pieces_left, twin.view.pieces_left, game.status) == (2, 4, "playing")
    typed = memory.parse_move(line=b"(2, 1)")
    assert typed == memory.TypedMove(kind=memory.Typed.CELL, cell=(1, 0), word=typed.word, message=typed.message)
    assert memory.expected_moves(pairs=2) == pytest.approx(8 / 3)
    assert (memory.Letter, memory.MAX_PIECES > 64) == (str | int, True)

    counts = []
    deal = {"rows": 2, "cols": 2, "letters": "AB", "trials": 3, "deal": "paired"}
    found = memory.simulate(games=5, capacity=None, seed=1, **deal, timeout=600, stop=never, progress=counts.append)
    assert (found.games, found.wins, found.win_rate, counts) == (5, 5, 1, [5])


def test_a_program_of_the_coins(tmp_path):
    (tmp_path / "coins.txt").write_text("TH\nTT")
    board = coins.load_coins(path=tmp_path / "coins.txt")
    assert board.tolist() == coins.read_coins(text="01\n00").tolist() == [[False, True], [False, False]]
    assert (coins.find_key(coins=board), coins.flip_for(coins=board, key=2)) == (1, 3)
    assert (coins.square_of(coins=board, cell=(1, 0)), coins.cell_of(coins=board, square=3)) == (2, (1, 1))
    puzzle = coins.make_puzzle(coins=board, key=2)
    assert puzzle == coins.Puzzle(coins=board, key=2, flip=3, flipped=np.array([[0, 1], [0, 1]], bool))
    assert coins.random_puzzle(rows=2, cols=4, seed=1).coins.size == 8 <= coins.MAX_COINS
    region = coins.Region(axis=coins.Axis.COLUMNS, stripe=1, lines=2)
    step = coins.Step(bit=0, region=region, heads=1, parity=True, key_bit=False, flip_bit=True)
    assert coins.explain(coins=board, key=2)[0] == step
    assert ((0, 1) in region, str(region)) == (True, "column 2")
    paths = coins.write_pdfs(puzzle=puzzle, directory=tmp_path, paper=coins.Paper.LETTER, force=True)
    assert paths == [tmp_path / name for name in ("Key.pdf", "Problem.pdf", "Solution.pdf")]


def test_a_script_of_every_command_and_flag(command):
    def printed(words, stdin=""):
        status, out, _ = command(words, stdin=stdin)
        assert status == 0, words
        return out

    def keys(words, stdin=""):
        return set(json.loads(printed(f"{words} --json", stdin)))

    rules, marks = "--max-turns 3 --no-outside --gravity down", "--empty o --empty p --wall x"
    Path("board.csv").write_text("fig,o,fig\np,x,o\n")
    assert printed("--version").startswith("gridpuzzle 0.")
    assert printed("onet generate --level hard --seed 7") == str(onet.generate(10, 12, 10, seed=7).board)
    assert printed("onet generate --rows 4 --cols 6 --seed 7") == str(onet.generate(4, 6, 6, seed=7).board)
    assert printed(f"onet generate --layout board.csv --kinds 1 {marks} {rules} --timeout 600") == "1 . 1\n. # .\n"
    assert "Fruit" in printed("onet generate --clear-share 0 1 --svg --title Fruit")
    assert keys("onet generate") >= {"board", "seed"}
    solve = f"onet solve board.csv --max-nodes 1000 --timeout 600 {marks} {rules}"
    assert printed(solve) == "solvable in 1 move; rows and columns count from 1\n1. (1, 1) (1, 3)  fig\n"
    assert printed("onet solve -", "AB\nBA").startswith("unsolvable: no order of moves clears the board\n")
    assert keys(solve) >= {"verdict", "moves", "labels", "odd_labels", "nodes"}
    assert printed(f"onet draw board.csv {marks}").endswith("1 is fig\n")
    assert printed("onet draw - --svg --title Fruit", "AA").startswith("<svg")
    assert keys("onet draw -", "AA") >= {"board", "labels"}
    rate = f"onet rate board.csv --playouts 9 --seed 1 --timeout 600 {marks} {rules}"
    assert printed(rate).startswith("random play cleared the board in 100.0% of 9 playouts\n")
    assert keys(rate) >= {"clear_share", "mean_moves", "playouts", "seed"}
    survey = f"onet survey --rows 2 --cols 4 --kinds 3 --deals 9 --seed 1 --max-nodes 9999 --timeout 600 {rules}"
    assert printed(survey).startswith("9 deals of 2 x 4 with 3 kinds\n")
    assert printed(f"{survey} --show 5") == str(onet.survey(2, 4, 3, 1, seed=1).board(5))
    counts = {"deals", "solvable", "unsolvable", "unknown", "unsolvable_share", "interval", "hardest"}
    assert keys(survey) >= {"rows", "cols", "kinds", "rules", "seed", *counts}

    deal = "--rows 2 --cols 2 --letters AB --trials 3 --deal paired --seed 1"
    assert printed(f"memory play {deal}", "1 1\nq\n").endswith("Goodbye.\n")
    simulate = f"memory simulate --games 9 --capacity 4 --timeout 600 {deal}"
    assert printed(simulate).startswith("won 9 of 9 games (100.0%)\n")
    assert keys(simulate) >= {"games", "wins", "win_rate", "mean_moves", "seed"}

    printed("coins pdf --out round --size 4 --seed 1 --paper letter")
    assert "Solution.pdf" in printed("coins pdf --out round --board - --key 2,1 --force", "TH\nTT")
    assert printed("coins flip - --key 2,1", "TH\nTT") == "flip the coin at row 2, column 2\n"
    assert printed("coins find -", "TH\nTH") == "the key is at row 2, column 1\n"
    assert keys("coins flip - --key 2,1", "TH\nTT") >= {"flip", "square"}
    assert keys("coins find -", "TH\nTH") >= {"key", "square"}
    assert command("onet solve missing.txt").status == 2
