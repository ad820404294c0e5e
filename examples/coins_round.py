"""One round of the coin-flip chessboard, with NumPy as the judge."""

import numpy as np

from gridpuzzle import coins


def main() -> None:
    judge = np.random.default_rng(7)
    board = judge.integers(2, size=(8, 8))
    key = int(judge.integers(board.size))
    print(f"{board}\nThe judge hides the key under square {key}.")

    flip = coins.flip_for(board, key)
    board.flat[flip] ^= 1
    print(f"The first player flips the coin on square {flip}.")

    print(f"The second player sees only the coins, and names square {coins.find_key(board)}.")


if __name__ == "__main__":
    main()
