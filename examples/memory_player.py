"""A computer player that remembers only four pieces plays a small memory game."""

from gridpuzzle import memory


def main() -> None:
    game = memory.Game(4, 4, "ABCD", trials=3, seed=7)
    player = memory.Player(game.view, capacity=4, seed=7)
    while game.status is memory.Status.PLAYING:
        flip = game.flip(player.choose(game.view))
        player.observe(flip)
        if flip.second is not None:
            print(game.view.describe(flip))
    print(f"The player {game.status} after {game.view.moves} moves.")


if __name__ == "__main__":
    main()
