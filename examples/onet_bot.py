"""A bot for the hard level of Onet: it plans with the solver, then clicks through the game."""

from gridpuzzle import onet

SECONDS_PER_MOVE = 0.8


def main() -> None:
    game = onet.Game("hard", seed=7)
    plan = onet.solve(game.board, timeout=5)
    print(f"The board is {plan.verdict}. The first link:\n")
    print(game.board.draw(game.board.path(*plan.moves[0])))

    for a, b in plan.moves:
        game.advance(SECONDS_PER_MOVE)
        game.select(a)
        game.select(b)
    print(f"The bot {game.status} with {game.score} points and {game.time_left:.1f} seconds left.")


if __name__ == "__main__":
    main()
