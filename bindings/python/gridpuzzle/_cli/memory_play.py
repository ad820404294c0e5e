"""`gridpuzzle memory play`. The engine reads, judges and draws; this module only moves keys and text in and out."""

from gridpuzzle import _core, memory
from gridpuzzle._arguments import MAX_SEED
from gridpuzzle._cli import terminal
from gridpuzzle._cli.streams import typed_line

_SECONDS_FOR_A_FLIP = 0.9  # Of a computer, so that a person can follow it.


def play(game: memory.Game, computers: list[tuple[int, int]], seed: int) -> None:
    """`computers` are seats with their capacities. Their guesses must not follow the numbers that made the deal."""
    party = _core.new_memory_party(game._engine, computers, seed ^ MAX_SEED)
    red = terminal.in_colour()
    if terminal.is_interactive():
        _on_full_screen(_core.new_memory_screen(party, red))
    else:
        _as_dialogue(party, *game.view._engine.greet(red), red)


def _on_full_screen(screen: _core.MemoryScreen) -> None:
    with terminal.full_screen() as window:
        while not screen.over():
            key = window.next_key(screen.lines, _SECONDS_FOR_A_FLIP if screen.ticking() else None)
            if key is None:
                screen.tick()
            else:
                screen.press(key.encode(errors="ignore"))
    print(screen.farewell(), end="")


def _as_dialogue(party: _core.MemoryParty, text: str, prompt: str, red: bool) -> None:
    while True:
        print(text, end="")
        if not prompt:
            return
        if party.computer_to_move():
            text, prompt = party.respond_as_computer(red)
        elif line := typed_line(prompt):
            text, prompt = party.respond(line, red)
        else:
            return
