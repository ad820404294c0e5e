"""One value of every public class. None depends on how the engine deals or searches, so their pickle can be kept."""

import gridpuzzle as gp
from gridpuzzle import coins, memory, onet
from support import DATA


def memory_game(*cells, rows=("ABC", "BAD"), trials=2):
    game = memory.Game.from_letters(rows, trials)
    for cell in cells:
        game.flip(cell)
    return game


def memory_values():
    playing = memory_game((0, 0), (1, 1), (0, 1))
    won = memory_game((0, 0), (1, 1), (0, 1), (1, 0))
    lost = memory_game((0, 0), (0, 1), trials=1)
    game = memory_game((0, 0))
    player = memory.Player(game.view, 3, seed=1)
    player.observe(flip := game.flip((0, 1)))
    games = [playing, won, lost, memory_game(rows=[[1, "1"], ["1", 1]])]
    plain = [flip, flip.first, memory.parse_move("2 1"), memory.Reply("a", "b"), memory.Simulation(2, 1, 0.5, 3.0)]
    return [*games, *(game.view for game in games), player, *plain]


def onet_values():
    rules = onet.Rules(max_turns=3, outside=False, gravity="left")
    board = onet.Board([[1, 1], [-1, 0]], rules)
    move = ((0, 0), (0, 1))
    hard = onet.HardDeal(3, onet.Verdict.UNKNOWN, 50)
    return [
        rules,
        board,
        onet.Band(0.1, 0.2),
        onet.Rating(1.0, 1.0, 5),
        onet.Puzzle(board, [move], 1),
        onet.Solution(onet.Verdict.SOLVABLE, [move], 1, []),
        hard,
        onet.Survey(2, 2, 1, rules, 1, unknown=1, hardest=(hard,)),
        onet.Settings(layout=board.to_numpy()),
        onet.Game.restore((DATA / "saves" / "version-1.txt").read_text()),
        onet.Hint(onet.HintOutcome.SAFE, move),
        onet.Selection(onet.SelectOutcome.NO_PATH, move, [], 0, 0, 0, 0, [], None),
    ]


def later_puzzle_values():
    deck = memory.Game.from_deck({"cat": "Katze", 1: 2}, None, seed=1, players=3, layout=[[1, 1, 0], [1, 1, 0]])
    for cell in [(0, 0), (0, 1), (1, 0), (1, 1), (0, 0)]:
        deck.flip(cell)
    party = memory.Party(memory.Game.from_letters(["AB", "BA"], players=2), {1: 3}, seed=1)
    party.flip((0, 0))
    return [deck, deck.view, party, coins.check_guess([0, 1], 0)]


def later_values():
    """Those that the first release could not make."""
    mechanics = onet.Mechanics(ice=[(0, 0)], stones=[(1, 0)], regions=[((0, 0), (1, 1), "down")])
    return [
        onet.Scoring(points=5),
        onet.Diagnosis(onet.Verdict.UNSOLVABLE, "Why.", [(0, 0)], []),
        onet.AidsUsed(1, 2, 3),
        onet.Rating(0.5, 2.0, 4, 2.5, 0.5, seed=1),
        onet.Puzzle(onet.Board([[1, 1]]), [], 1, onet.Rating(1, 1, 1, 1, 0)),
        onet.PackLevel("One", onet.Board([[1, 1]]), effort=1, time_limit=35),
        onet.LevelReport(onet.Verdict.SOLVABLE, onet.Rating(1, 1, 1, 1, 0), []),
        mechanics,
        onet.Board([[1, 1], [-1, 0]], onet.Rules(max_turns=1), mechanics),
        *later_puzzle_values(),
    ]


def all_values():
    return [*first_values(), *later_values()]


def first_values():
    (step,) = coins.explain([0, 1], 0)
    others = [gp.read_grid("AB\nBA"), coins.make_puzzle([[0, 1], [1, 1]], 2), step, step.region]
    return [*onet_values(), *memory_values(), *others]
