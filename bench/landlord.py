"""Time landlord, the simulator behind mtgoncurve.com, as the peer of our own."""

import json
from pathlib import Path

from kg.errors import RefusedError
from tooling.node import run_node
from tooling.packages import pinned_npm, unpacked
from tooling.site import ROOT

LANDLORD = pinned_npm(
    "@mtgoncurve/landlord@2025.4.1", "5fede52e19e89fd4d7f4b39df38db33ab27b8ab4dc45ad53d9bfee364f3f6399"
)


def bench_deck(name: str) -> Path:
    """`deck60.txt` or `deck99.txt`, from the outside data beside the checkout."""
    path = ROOT.parent / "shared" / "bench" / name
    if not path.is_file():
        raise RefusedError(f"This benchmark needs {path}.")
    return path


def landlord_seconds(deck: Path, hands: int, repeats: int = 7, clock: str = "wall") -> list[float]:
    """The "wall" or "cpu" time of each of `repeats` runs of so many hands, after one to warm up.

    It plays first, and sends back hands of 0, 1, 6 or 7 lands, down to five cards.
    """
    driver = Path(__file__).with_suffix(".mjs")
    seconds: list[float] = json.loads(
        run_node(driver, unpacked(LANDLORD), deck, str(hands), str(repeats), clock)
    )
    return seconds
