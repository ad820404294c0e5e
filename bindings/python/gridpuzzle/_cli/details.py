"""What each command's `--help` says below its flags. A paragraph that starts with a dash is an item."""

import re
import textwrap

_WIDTH = 78

_STATUS = (
    "Exit status: {}; 2 for bad input, with one line on standard error; 130 after Ctrl-C; 141 after standard output "
    "was a closed pipe."
)
_DONE = "0 when the job was done"
_STATUSES = {
    "onet solve": f"{_DONE}, whatever the verdict",
    "onet race": f"{_DONE}, however the solvers fared",
    "onet check": "0 if every level passed; 1 if one failed",
    "coins explain": f"{_DONE}; 1 if the answer to --check is wrong",
    **dict.fromkeys(("onet play", "memory play", "coins play"), "0 however the play ended"),
}

_WRITING = (
    "No file is replaced without --force, and never the command's own input. A replaced file keeps its mode, and a "
    "symbolic link is written through. After a failure, the files are as they were."
)
_BOARD_KEYS = (
    "- board, rules, and any mechanics, solution and kind_labels: as in a level of a pack (see onet pack --help). "
    "The other commands read them back."
)
_SUMMARY = "The text ends with a line that says what was read, and which lines were skipped."
_DECK = (
    "A deck has a card on each line and no heading. A card is one face, which is dealt twice, or two faces that match "
    "each other. No face may be on two lines, and one that holds a separator goes in double quotes. A first line such "
    "as sep=, names the separator too. A deck whose separator is in doubt is refused, and so is one that seems to be "
    "in another code page than Windows-1252. The limit is 1 MiB."
)
_COINS = "Heads is H, h, 1, heads or true, and tails is T, t, 0, tails or false. The number of coins is a power of two."

_DETAILS = {
    "": [
        "Every command has a --help of its own. A FILE of - is standard input. Rows and columns count from 1 in what "
        "you type and read, and from 0 in --json, which prints one object on one line.",
        "Long work shows a bar if standard error is a terminal. A full or closed standard error loses its notes and "
        "changes no exit status.",
    ],
    "onet generate": [
        "Give one of --level, --rows with --cols, and --layout. The levels are 6 x 8 with 6 kinds, 8 x 10 with 8, and "
        "10 x 12 with 10. The number of tiles must be even. For a difficulty, give --effort or --clear-share. Finding "
        "no deal within --timeout is an error, unless --closest takes the nearest.",
        "The plain text ends with a comment that carries any rules but the classic ones to the next command.",
        "Keys of --json:",
        _BOARD_KEYS,
        "- seed: the one given or drawn.",
    ],
    "onet solve": [
        "It prints the verdict, and the moves with the file's own labels. For an unsolvable board it gives the reason "
        "and the longest line of play found, and --svg rings the tiles concerned. The verdict is unknown once a limit "
        f"has run out. A solution that comes with the board saves the search. {_SUMMARY}",
        "Keys of --json:",
        "- verdict: solvable, unsolvable or unknown.",
        "- moves, labels: pairs of cells, and the label of each pair.",
        "- odd_labels: those of the kinds with an odd count.",
        "- nodes: what the search cost.",
        "- reason, cells, longest_line: for an unsolvable board; otherwise null or empty.",
        "- blockades: a proof that it is unsolvable, or null.",
        _BOARD_KEYS,
    ],
    "onet draw": [
        f"{_SUMMARY} --max-nodes and --timeout limit the search for --animate, which plays one move a second.",
        "Keys of --json:",
        "- labels: the label of each kind.",
        _BOARD_KEYS,
    ],
    "onet rate": [
        "A simulated player inspects pairs of equal tiles in random order, and plays the first that links. It is a "
        f"model, and has not been checked against people. After --timeout, the finished playouts count. {_SUMMARY}",
        "Keys of --json:",
        "- effort: the pairs inspected to clear the board, on average.",
        "- risk, clear_share: the share of playouts that met a dead end, and the rest.",
        "- mean_moves: the moves on offer in a position.",
        "- playouts, seed: how many were finished, and the seed that repeats them.",
        _BOARD_KEYS,
    ],
    "onet pack": [
        "In a layout, one mark such as X takes a tile, . is a hole and # a wall. Each needs an even number of tiles. A "
        "blank row ends it, and its title, JSON name or Tiled layer names its levels. The flags for rules need "
        "--layouts, and apply to all of them; in JSON each can have rules and mechanics of its own.",
        "Layouts are put in the order of their usual effort, and steered from 0.7 times that effort in the first "
        "level to 1.8 times in the last. With more levels than layouts, each serves several; with fewer, only the "
        "first layouts are used.",
        "Without layouts, effort runs from about 10 to 1,200, and boards from 4 x 4 to 9 x 16 or 10 x 12. Of 60 "
        "levels, about the 6th brings shapes, the 13th walls, the 21st gravity, the 30th ice, the 40th stones, and the "
        "49th gravity that turns round. Without --kinds, a kind has seven tiles at first and four in the end (six "
        "among walls).",
        "The pack is an object with format, version and levels, of at most 32 MiB. Keys of a level:",
        "- name: one line of up to 200 bytes.",
        "- board: rows of numbers, with 0 for empty, -1 for a wall and kinds from 1.",
        "- rules: max_turns, outside and gravity.",
        "- mechanics, if it has any: ice, stones, regions, gravity_cycle and neighbours_match.",
        "- solution: pairs of [row, col] from 0, each on the board as the moves before leave it.",
        "- effort, time_limit: the limit in seconds is 12 times the square root of the effort, rounded up to a "
        "multiple of 5, and at least 30.",
        "- layout: which of your layouts it was dealt onto, from 0.",
        '- kind_labels, if it has any: words for the kinds, such as {"1": "fig"}.',
        _WRITING,
    ],
    "onet check": [
        "It shows each level's effort and risk, and lists the faults:",
        "- empty: the level has no tiles.",
        "- unsolvable: the solver has proved it.",
        "- undecided: it has no solution that holds, and the solver passed --max-nodes or --timeout.",
        "- wrong solution: its own moves do not clear it.",
        "- out of order: its effort, measured afresh, is over 5% below that of an earlier level; or below it at all, "
        "if the pack's own figures say so too.",
        f"Without --timeout, the result is the same on every run and platform. {_SUMMARY}",
        "Keys of --json:",
        "- levels: each with name, verdict, effort, risk and faults.",
        "- failed: how many have a fault.",
    ],
    "onet play": [
        "On a terminal, the arrows move and the space bar picks; h is a hint, s a shuffle, u an undo, r a restart, p a "
        "pause, and q quits. Through a pipe it reads those letters but p, or two tiles such as 1 1 2 4, and no clock "
        "runs. So FILE cannot be standard input.",
        "The levels allow 90, 75 and 60 seconds, and a pack's level has its own limit. Where no shuffle can help, the "
        "tiles are laid out afresh, without ice.",
    ],
    "onet survey": [
        "Pairs are shuffled with no care for solvability. --max-nodes is for each deal. After --timeout, the result "
        "is that of the first deals, as many as were finished.",
        "Keys of --json:",
        "- rows, cols, kinds, layout, rules, mechanics, seed: what was dealt.",
        "- deals, solvable, unsolvable, unknown: the counts.",
        "- unsolvable_share, interval: the proved share, and Wilson's 95% interval, widened so that unknown deals "
        "could go either way.",
        "- hardest: the ten deals with the most nodes, each with number, verdict and nodes.",
        "- board, rules and any mechanics: with --show, in place of all these.",
    ],
    "onet race": [
        "A solver reads the line ROWS COLS MAX_TURNS OUTSIDE GRAVITY SECONDS, and then the rows: 0 is empty and -1 a "
        "wall. It prints its moves as lines ROW COL ROW COL, counted from 0, or else unsolvable or unknown. It must "
        "exit with status 0, and print at most 1 MiB.",
        "The sets are shuffled with no care for solvability, and their links have two turns and the ring:",
        "- classic: 8 x 18 with 36 kinds.",
        "- hard: 50 classic deals that are costly to decide, of which 31 are solvable. No seed changes them.",
        "- large: 16 x 30 with 60 kinds.",
        "- down, left and each other gravity: 9 x 16 with 36 kinds, under that gravity.",
        "Each set also has three solvable controls, which are not scored and catch a solver that guesses. A --file has "
        "none. Its boards keep their own rules or take those of the flags, and one with mechanics is refused. For one "
        "board a line, add a size such as --shape 8x18, and --exact if 0 is a tile.",
        "A decided deal scores its seconds, and any other twice --timeout. The lowest mean is first, but one wrong "
        "answer ranks a solver last. After Ctrl-C, the deals finished so far are reported.",
        "--out gets summary.txt, results.csv, the plot decided.svg, and the input of each deal with a fault, such as "
        "classic-3.txt. If any such file exists, the race starts only with --force. It never replaces its --file or a "
        "file that a --solver names.",
        "Keys of --json:",
        "- standings: the table's rows in the order of rank, each with set, solver, solved, unsolvable, undecided, "
        "wrong, failed and score.",
        "- faults, unconfirmed: those attempts, each with deal, solver, outcome and detail.",
        "- seed: the one that names the deals.",
    ],
    "memory play": [
        "On a terminal, the arrows choose a piece and Enter or the space bar turns it. Or type its row and column, "
        "such as 2 1, and Enter. ? shows the rules, and q or Ctrl-D leaves. Face-up pieces are red, or in brackets if "
        "NO_COLOR is set. Through a pipe, or if TERM is dumb, it is a dialogue of typed lines.",
        f"{_DECK} It chooses a nearly square board, unless --layout or --rows with --cols give one.",
    ],
    "memory pdf": [
        _DECK,
        "A sheet holds twelve cards of 6 cm. A deck has 2 to 1,000 pairs, and a face up to 200 characters. A letter "
        "that no font has is refused: Vera has only Western ones, and emoji need a black-and-white font. "
        "Right-to-left scripts print, but not on one face with numbers or left-to-right letters.",
        _WRITING,
    ],
    "memory simulate": [
        "After --timeout, the finished games count.",
        "Keys of --json:",
        "- games, wins, win_rate: the counts, and the share from 0 to 1.",
        "- mean_moves: over all games, won or lost. A move is two flips.",
        "- seed: the one given or drawn.",
    ],
    "coins pdf": [
        "Key.pdf shows the starting coins and the key. Problem.pdf shows the coins after the right flip, and depends "
        "on nothing else but the paper. The same seed gives the same bytes, so keep it from the second player.",
        "With --count, each file has a numbered page for each puzzle, and Answers.pdf lists every key and flip, with "
        "the seed. The first puzzle is the one that the seed gives without --count, and a larger count only adds "
        "puzzles. Boards with a side of 16 go at most two to a page.",
        _WRITING,
    ],
    "coins lesson": ["It works through a round on 2 x 2, 4 x 4 and 8 x 8, with each region shaded.", _WRITING],
    "coins play": ["Type a row and a column, such as 2 1; ? for the method, show for the working, or q to quit."],
    "coins explain": [_COINS],
    "coins flip": [_COINS, "Keys of --json:", "- flip, square: the coin's [row, col], and its number row by row."],
    "coins find": [_COINS, "Keys of --json:", "- key, square: the key's [row, col], and its number row by row."],
}


def details(command: str) -> str:
    """For words such as `onet solve`, or none for the program itself. A blank line ends the text."""
    paragraphs = [*_DETAILS[command], _STATUS.format(_STATUSES.get(command, _DONE))]
    return "".join(map(_wrapped, paragraphs)).lstrip() + "\n"


def _wrapped(paragraph: str) -> str:
    is_item = paragraph.startswith("- ")
    whole_sizes = re.sub(r"(?<=\d) x (?=\d)", "\xa0x\xa0", paragraph)
    lines = textwrap.fill(whole_sizes, _WIDTH, subsequent_indent="  " * is_item, break_on_hyphens=False)
    return "\n" * (not is_item) + lines.replace("\xa0", " ") + "\n"
