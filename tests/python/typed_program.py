"""A user's program, for mypy alone: strict mode reports any `ignore` that is not needed."""

import numpy as np

import gridpuzzle as gp
from gridpuzzle import coins, memory, onet

n = np.int64(4)
rules = onet.Rules(max_turns=n, gravity="down")
board = onet.generate(n, n, n, seed=n, rules=rules, band=onet.Band(playouts=n), timeout=np.float32(1)).board
cell = np.unravel_index(3, board.shape)
board.connects((n, n), cell)
board.path(board.moves()[0])
board.play(np.array([0, 0]), [n, 1])
tile: int = board[n, n]
onet.find_path(board, (n, n), cell)
onet.solve(board, max_nodes=n, max_table_bytes=n)
onet.rate(board, n, seed=np.uint64(1))
onet.survey(n, n, n, n, chunk_size=n).board(n)
onet.Board(gp.read_grid("AA")).to_svg(cell_size=n)
gp.paired_grid(n, n, seed=n)
settings = onet.Settings(rows=n, hints=n, shuffles=n, scoring=onet.Scoring(points=n))
rows: int = settings.rows
game = onet.Game("hard", seed=n)
game.select((n, n))
game.hint(None)
game.place(n, (n, n), cell)
onet.Board(board, mechanics=onet.Mechanics(ice=[(n, n)], gravity_cycle=["down"]))
game.advance(n)
game.add_points(-n)
game.set_gravity("left")
game.set_gravity(onet.Gravity.UP)
note: str = onet.note_of(game.save())
cards = memory.Game(n, n, [n, n + 1], n, seed=n, players=n)
cards.flip((n, n))
cards.view.trials_left(cell)
memory.Player(memory.Game.from_deck({"cat": "Katze"}, None).view, n, seed=n)
memory.simulate(n, capacity=n, rows=n)
memory.simulate(n, capacity=(n, None), players=n)
memory.Party(cards, {n: n, 1: None}, seed=n).is_computer(n)
coins.cell_of(coins.random_puzzle(n, n, seed=n).coins, coins.flip_for([0, 1], n))
coins.check_flip([[0, 1]], (n, n), n)

memory.Game(deal="piared")  # type: ignore[arg-type]
coins.write_lesson(".", paper="a5")  # type: ignore[arg-type]
onet.Rules(gravity="dwon")  # type: ignore[arg-type]
game.set_gravity("lfet")  # type: ignore[arg-type]
onet.Game("hrad")  # type: ignore[arg-type]
onet.settings_for("hrad")  # type: ignore[arg-type]
onet.generate(4.0, 4, 4)  # type: ignore[arg-type]
onet.Settings(rows=4.0)  # type: ignore[arg-type]
onet.Mechanics(gravity_cycle=["dwon"])  # type: ignore[list-item]
onet.Variant([[1, 1]])  # type: ignore[attr-defined]
