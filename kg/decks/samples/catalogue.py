"""The sample decks."""

from typing import NamedTuple


class Sample(NamedTuple):
    key: str
    name: str
    about: str
    colours: str

    @property
    def text(self) -> str:
        from pkgutil import get_data  # reads inside the page's zip file too

        data = get_data("kg.decks.samples", f"{self.key}.txt")
        assert data is not None
        return data.decode()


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
