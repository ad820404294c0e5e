"""Reads the fenced code blocks of the manual."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

_HEADING_OR_BLOCK = re.compile(
    r"^#+ (?P<heading>[^\n]*)$|^(?P<indent> *)```(?P<language>\S*)[^\n]*\n(?P<code>.*?)^(?P=indent)```$",
    re.MULTILINE | re.DOTALL,
)


@dataclass(frozen=True)
class Block:
    page: Path
    line: int
    heading: str
    language: str
    code: str

    @property
    def place(self):
        return f"{self.page}:{self.line}"


def blocks_of(page):
    text = page.read_text(encoding="utf-8")
    heading = ""
    for found in _HEADING_OR_BLOCK.finditer(text):
        if found["heading"] is not None:
            heading = found["heading"]
        else:
            yield Block(page, text.count("\n", 0, found.start("code")) + 1, heading, found["language"], found["code"])
