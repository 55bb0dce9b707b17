"""Printing text that others wrote, so that it stays text on a terminal."""

import sys


def one_line(text: str) -> str:
    """A line break, an escape sequence or a change of direction in a name must not pass for our own output."""
    return text if text.isprintable() else "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def printable(text: str) -> str:
    """As `one_line`, but line breaks and tabs stay."""
    return "\n".join("\t".join(map(one_line, line.split("\t"))) for line in text.split("\n"))


def say(text: str) -> None:
    """For whatever is no result."""
    print(printable(text), file=sys.stderr, flush=True)
