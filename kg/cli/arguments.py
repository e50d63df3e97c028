"""Argument types that several commands share."""

import argparse
import os
from collections.abc import Callable

from kg.rng import MASK


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argparse type for a whole number from `low` to `high`."""

    def read(text: str) -> int:
        try:
            if low <= (number := int(text)) <= high:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"needs a whole number from {low:,} to {high:,}, not {text!r}")

    return read


seed = whole_number(0, MASK)


def add_cores(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cores",
        type=whole_number(1, 1024),
        default=os.cpu_count() or 1,
        metavar="N",
        help="processes that play (default: %(default)s)",
    )
