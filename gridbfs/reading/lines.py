"""Text as numbered lines of cells, however they are separated, bracketed or run together."""

import functools
import re
import unicodedata
from collections.abc import Sequence
from itertools import repeat
from typing import NamedTuple

from gridbfs.errors import InputError
from gridbfs.formats import check_size
from gridbfs.reading.dialects import GOAL, START, WALL, Dialect

MAX_LINES = 100_000
BLANK = " "
NUMBER = re.compile(r"[-+]?\d++(\.\d*+)?([eE][-+]?\d++)?")

Numbered = list[tuple[int, str]]

_GAP = r"[\s,]*+(?:(?:\#|//).{0,200}+[\s,]*+){0,20}+"  # commas, spaces and comments
_ROW = r"[\[({](?P<list>[^\[\](){}]*+)[\])}]"
_STRING = r"""(?P<string>"[^"\n]*+"|'[^'\n]*+')"""
_LIST_START = re.compile(
    rf"\[(?={_GAP}(?:[\[(](?![A-Za-z ]++\]\])|{_STRING}\s*+[,\]]))|[({{](?={_GAP}{_ROW}\s*+,)"
)
_LIST_PART = re.compile(rf"{_GAP}(?:{_ROW}|{_STRING}|(?P<other>.|$))")
_FLAT = re.compile(r"\s*[1-9]\d{0,8}\s+[1-9]\d{0,8}\s+[-\d#.a-fA-F]+(\s|$)")
_WRAPPED = re.compile(r"""\s*+(?:"([^"]*+)"|'([^']*+)'|\[([^\]]*+)\])[\s,;]*+""")


class Line(NamedTuple):
    number: int
    text: str
    cells: Sequence[str]  # without the blanks at its end; a str if nothing separates them
    room: int  # its width with those blanks


def tidy(text: str) -> str:
    """The text with plain spaces, digits and line ends, and with 1 and 0 for true and false."""
    if not text.strip():
        raise InputError("The input is empty.")
    if "\0" in text:
        raise InputError("This is neither text nor a PNG picture. Save the maze as plain text, CSV or PNG.")
    text = unicodedata.normalize("NFKC", text.replace("\r\n", "\n").replace("\r", "\n"))
    for old, new in _REPLACEMENTS.items():
        text = text.replace(old, new)
    return text


_REPLACEMENTS = {"\ufeff": "", "\u200b": "", "\x1a": "", "\u2212": "-"} | {
    case(word): digit
    for word, digit in (("true", "1"), ("false", "0"))
    for case in (str, str.title, str.upper)
}


def numbered(text: str) -> Numbered:
    if text.count("\n") > MAX_LINES:
        raise InputError(f"The text is past the limit of {MAX_LINES:,} lines.")
    return list(enumerate(text.split("\n"), 1))


def unlist(text: str) -> tuple[Numbered, str] | None:
    """The rows of a JSON, Python or C list, and the text after it. None if there is no such list."""
    opening = _LIST_START.search(text)
    if opening is None:
        return None
    rows: Numbered = []
    number, counted_to = 1, 0
    for part in _LIST_PART.finditer(text, opening.end()):
        kind = str(part.lastgroup)
        number += text.count("\n", counted_to, part.start(kind))
        counted_to = part.start(kind)
        if kind == "other":
            break
        rows.append((number, part[kind].replace("\n", " ")))
        if len(rows) > MAX_LINES:
            raise InputError(f"The list is past the limit of {MAX_LINES:,} rows.")
    if part["other"] not in ("]", ")", "}"):
        if part["other"] in ("[", "(", "{") and re.search(r"[\[({]", text[part.end() :]):
            raise InputError(f"Line {number}: lists nest past the limit of 2 deep, or a bracket is missing.")
        cause = "the list is never closed" if part["other"] in "[({" else f"{part['other']!r} is not a row"
        raise InputError(f"Line {number}: {cause}.")
    if another := _LIST_START.search(text, part.end()):
        number += text.count("\n", counted_to, another.start())
        raise InputError(f"Line {number}: a second list of rows starts here. Keep only the maze.")
    return rows, text[part.end() :]


def unflatten(lines: Numbered, dialect: Dialect, header: Sequence[str]) -> Numbered:
    """Break up judge text that was pasted as one line. `header` names the numbers that it starts with."""
    found = [(number, text) for number, text in lines[:100] if dialect.evidence(text) or _FLAT.match(text)]
    long = [(number, text) for number, text in found if len(text.split(maxsplit=1)) > 1]
    if len(long) != 1 or not _FLAT.match(long[0][1]):
        return lines
    number, text = long[0]
    check_size(text.count(BLANK), f"Line {number}: ")
    words = text.split()
    if len(found) > (1 if len(words) == 3 else 3):  # a header or a note, and the rows are elsewhere
        return lines
    size = dict(zip(header or ("rows", "cols"), map(int, words), strict=False)) if len(header) != 3 else {}
    rows, cols = size.get("rows", int(words[0])), size.get("cols", int(words[1]))
    check_size(rows * cols, f"Line {number}: ")
    whole = len(words[-1].lstrip("-")) > 1  # is each word a row, or a cell?
    has_breaks = len(words) == 3 + (rows if whole else rows * cols) or (whole and len(words[2]) != cols)
    count = len(header) or (3 if has_breaks and re.fullmatch(r"[1-9]\d?|0", words[2]) else 2)
    if not whole and rows == cols == 1 and len(words) != count + 1:
        return lines
    step = 1 if whole else cols
    parts = [words[:count], *(words[first : first + step] for first in range(count, len(words), step))]
    return [(number, " ".join(part)) for part in parts]


def split(lines: Numbered, dialect: Dialect) -> list[Line]:
    """Cut each line into cells."""
    lines = [(number, _unwrapped(text)) for number, text in lines]
    spaced = dialect.numeric or _is_spaced([text[:2000] for _, text in lines[:1000]], dialect)
    bodies = [text.lstrip("\t").rstrip(" \t,;") for _, text in lines]
    separators = [_separator(body, spaced) for body in bodies]
    total = 0
    for (number, _), body, separator in zip(lines, bodies, separators, strict=True):
        total += body.count(separator) + 1 if separator else len(body)
        check_size(total, f"Line {number}: ")
    return list(map(_cut, lines, bodies, separators, repeat(spaced)))


def _unwrapped(text: str) -> str:
    """A line without quotes or brackets around the whole of it."""
    match = _WRAPPED.fullmatch(text)
    return "".join(match.groups("")) if match else text


def _separator(body: str, spaced: bool) -> str:
    found = next((one for one in (",;\t " if spaced else ",;\t") if one in body.lstrip()), "")
    return BLANK if not found and spaced and re.fullmatch(r"\s*+-\d+", body) else found


def _cut(line: tuple[int, str], body: str, separator: str, spaced: bool) -> Line:
    if not separator:
        return Line(*line, body, len(line[1]))
    cells = list(map(symbol, body.split(None if spaced and separator.isspace() else separator)))
    while cells and cells[-1] == BLANK:
        cells.pop()
    return Line(*line, cells, len(cells) if separator == BLANK else line[1].count(separator) + 1)


def _is_spaced(lines: list[str], dialect: Dialect) -> bool:
    """Whether art has spaces between its cells, as in `S . #`. The floor then has its own symbol."""
    walls, ends = dialect.symbols(WALL), dialect.symbols(START, GOAL)
    rows = [line.split() for line in lines if dialect.evidence(line) or line.strip()[:1] in walls]
    spaced = [row for row in rows if len(row) > 1 and max(map(len, row)) == 1]
    return 2 * len(spaced) > len(rows) and any(set(row) - walls - ends for row in spaced)


def is_word(cell: str) -> bool:
    return len(cell) > 1 and not NUMBER.fullmatch(cell)


@functools.lru_cache(maxsize=1024)
def symbol(word: str) -> str:
    """A cell without its quotes and padding. A whole number is written plainly, so 1.0 is 1."""
    word = word.strip().strip("\"'")
    if NUMBER.fullmatch(word) and not word.isdigit() and float(word).is_integer():
        return str(int(float(word)))
    return word or BLANK
