"""Compiles and runs every ```cpp block of README.md and docs/*.md, or of the pages named as arguments.

The convention:
- A block stands alone. It has its own #include lines, and the rest is the body of a function. So it may hold
  statements, namespace aliases, using declarations, structs and lambdas.
- <cassert>, <cstdint> and <iostream> are included for it, and assert is on.
- A block that defines `int main(` is a whole program, and is compiled exactly as written.
- A block passes if it compiles without a warning (unused names aside) and exits with status 0. It runs in an empty
  folder.
- A ```text block that comes next and has lines that start with "> " is a session of that program. Those lines are its
  input, and it must print the rest; "..." stands for anything.

CXX names the compiler. ENGINE may name the compiled engine's library, and ENGINE_FLAGS the flags of its build.
Blocks with the same #include lines share one program, which saves most of the time.
"""

import doctest
import itertools
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from pages import ROOT, blocks_of

TYPED = re.compile(r"^> (.*\n)", re.MULTILINE)
FLAGS = ["-std=c++20", "-Wall", "-Wextra", "-Wpedantic", "-Wno-unused", "-Werror", f"-I{ROOT / 'include'}"]
if "ENGINE" in os.environ:
    FLAGS += [*shlex.split(os.environ.get("ENGINE_FLAGS", "")), "-O0", "-DGRIDPUZZLE_COMPILED", os.environ["ENGINE"]]


def is_include(line):
    return line.lstrip().startswith("#include")


def line_directive(block):
    """Makes the compiler's errors and failed asserts point into the page."""
    return f'#line {block.line} "{block.page.as_posix()}"\n'


def shared_program(includes, blocks):
    """A program that runs the block whose number is its argument."""
    source = "".join(f"{line}\n" for line in includes)
    source += "#include <cassert>\n#include <cstdint>\n#include <iostream>\n#include <string>\n"
    for number, block in enumerate(blocks):
        body = "\n".join("" if is_include(line) else line for line in block.code.splitlines())
        source += f"void block_{number}() {{\n{line_directive(block)}{body}\n}}\n"
    names = ", ".join(f"block_{number}" for number in range(len(blocks)))
    return source + f"int main(int, char** argv) {{ void (*all[])() = {{{names}}}; all[std::stoi(argv[1])](); }}\n"


def programs(blocks):
    """Each program's source, with the blocks that it holds."""
    by_includes = defaultdict(list)
    for block in blocks:
        if "int main(" in block.code:
            yield line_directive(block) + block.code, [block]
        else:
            by_includes[tuple(filter(is_include, block.code.splitlines()))].append(block)
    for includes, alike in by_includes.items():
        yield shared_program(includes, alike), alike


def passes(source, blocks, sessions):
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "example")
        program.with_suffix(".cpp").write_text(source, encoding="utf-8")
        if subprocess.run([os.environ.get("CXX", "c++"), f"{program}.cpp", *FLAGS, "-o", program]).returncode != 0:
            print("FAILED to compile:", *(block.place for block in blocks), flush=True)
            return False
        results = [runs(block, [program, str(number)], sessions.get(block, "")) for number, block in enumerate(blocks)]
        return all(results)


def runs(block, command, session):
    typed = "".join(TYPED.findall(session))
    with tempfile.TemporaryDirectory() as folder:
        result = subprocess.run(command, cwd=folder, input=typed, stdout=subprocess.PIPE, encoding="utf-8", timeout=120)
    shown, flags = TYPED.sub("> ", session), doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    if session and not doctest.OutputChecker().check_output(f"{shown.rstrip()}...", result.stdout, flags):
        print(f"FAILED to print its session: {block.place}\n{result.stdout}", flush=True)
        return False
    print("ok" if result.returncode == 0 else f"FAILED with status {result.returncode}:", block.place, flush=True)
    return result.returncode == 0


def main():
    pages = [Path(name).resolve() for name in sys.argv[1:]] or [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    every = [block for page in pages for block in blocks_of(page)]
    blocks = [block for block in every if block.language in ("cpp", "c++")]
    if not blocks:
        sys.exit("no ```cpp block was found")
    sessions = {
        block: after.code
        for block, after in itertools.pairwise(every)
        if after.language == "text" and TYPED.search(after.code)
    }
    results = [passes(source, held, sessions) for source, held in programs(blocks)]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
