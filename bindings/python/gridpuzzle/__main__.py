"""`python -m gridpuzzle` is the `gridpuzzle` command."""

from gridpuzzle._cli import main

if __name__ == "__main__":
    raise SystemExit(main())
