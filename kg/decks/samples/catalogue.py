"""The sample decks."""

from pathlib import Path
from typing import NamedTuple


class Sample(NamedTuple):
    key: str
    name: str
    about: str
    colours: str

    @property
    def text(self) -> str:
        return (Path(__file__).parent / f"{self.key}.txt").read_text(encoding="utf-8")


SAMPLES = {
    sample.key: sample
    for sample in (
        Sample("tatyova", "Tatyova's Tides", "Commander · ramp and landfall", "UG"),
        Sample("kaalia", "Kaalia's Host", "Commander · Angels, Demons and Dragons", "WBR"),
        Sample("izzet", "Izzet Tempo", "60 cards · fetches, shocks and fast lands", "UR"),
        Sample("abzan", "Abzan Midrange", "60 cards · three greedy colours", "WBG"),
        Sample("skies", "Azorius Skies", "40 cards · a Limited deck of fliers", "WU"),
    )
}
