"""What a command prints: its result, warnings and progress."""

import codecs
import io
import sys
import unicodedata
from collections.abc import Generator, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

_BAR_WIDTH = 30
_Result = TypeVar("_Result")
_IN_ASCII = {"−": "-", "–": "-", "—": "-", "…": "...", "“": '"', "”": '"', "’": "'", "•": "*", "×": "x"}


class Output(NamedTuple):
    """A command's result, for `--json` and for people."""

    data: dict[str, Any]
    text: str


def allow_any_encoding() -> None:
    """Where the output's encoding lacks a character, as Windows' lacks a minus sign, print the nearest."""
    codecs.register_error("nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start]
    plain = unicodedata.normalize("NFKD", lacking).encode("ascii", "ignore").decode()
    return _IN_ASCII.get(lacking) or plain or "?", error.start + 1


def warn(message: str) -> None:
    print(f"kg: warning: {message}", file=sys.stderr)


def progress(share: float, label: str = "") -> None:
    """Draw a bar on a terminal's standard error. A share of 1 wipes it."""
    if sys.stderr.isatty():
        bar = "" if share >= 1 else f"[{'#' * int(share * _BAR_WIDTH):<{_BAR_WIDTH}}] {share:4.0%} {label}"
        print(f"\r\033[K{bar}", end="", file=sys.stderr, flush=True)


def finish(work: Generator[float, None, _Result], label: str = "") -> _Result:
    """Run long work to its end behind a progress bar."""
    try:
        while True:
            progress(next(work), label)
    except StopIteration as end:
        result: _Result = end.value
        return result
    finally:
        progress(1)


def table(header: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> str:
    """Aligned columns: the first `left` of them to the left, and the rest, figures, to the right."""
    lines = [[str(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if column < left else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(line, widths, strict=True))
        ).rstrip()
        for line in lines
    )
