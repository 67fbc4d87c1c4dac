"""Laying out source code as lists of lines."""

import re
import textwrap
from collections.abc import Iterable

NOTICE = "Generated from cardgolf.h and api.toml by bindings/generator. Do not edit."
Lines = list[str]


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def indented(lines: Iterable[str], width: int = 4) -> Lines:
    return textwrap.indent("\n".join(lines), " " * width).splitlines()


def block(opening: str, body: Iterable[str], closing: str = "}", width: int = 4) -> Lines:
    return [opening, *indented(body, width), closing]


def joined(parts: Iterable[Lines]) -> Lines:
    return [line for part in parts for line in part]


def spaced(parts: Iterable[Lines], gap: int = 1) -> Lines:
    """The parts, with empty lines between them."""
    return joined([""] * gap + part for part in parts)[gap:]


def sentences(doc: str, nothing: str) -> Lines:
    """A comment's lines, with C's names made the wrapper's and `nothing` in place of a marker."""
    doc = re.sub(r"CARDGOLF_(NONE|HIDDEN)\b", nothing, doc).replace("CARDGOLF_", "")
    return textwrap.wrap(re.sub(r"cardgolf_(\w+)", lambda name: pascal(name[1]), doc), 86)


def quoted(words: Iterable[str]) -> Lines:
    """String literals, each with a comma after it, six to a line."""
    literals = [f'"{word}",' for word in words]
    return [" ".join(literals[start : start + 6]) for start in range(0, len(literals), 6)]
