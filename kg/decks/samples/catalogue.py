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
        Sample("tatyova", "Tatyova's Tides", "Commander · landfall", "UG"),
        Sample("kaalia", "Kaalia's Host", "Commander · big fliers", "WBR"),
        Sample("izzet", "Izzet Tempo", "60 cards · spells", "UR"),
        Sample("abzan", "Abzan Midrange", "60 cards · three colours", "WBG"),
        Sample("skies", "Azorius Skies", "40 cards · Limited", "WU"),
    )
}
