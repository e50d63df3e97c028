"""Read a pool's mana, costs, effects and tokens as the site is built, so that the page doesn't have to."""

from pathlib import Path

import kg
from kg.cards.pool import Pool
from kg.cards.reading import prepared
from kg.cards.reading.reader import questions_about
from kg.cards.tokens import PREDEFINED_NAMES, predefined, tokens_made
from kg.cli.cache import cached, digest
from kg.cli.site import files_under

_READERS = ("oracle", "cards", "mana")


def readings_of(folder: Path) -> dict[str, bytes]:
    """The files of `kg.cards.reading.prepared` for the pool in this folder, by their paths in the archive."""

    def write(target: Path) -> None:
        pool = Pool(lambda path: (folder / path).read_bytes())
        cards = [*pool, *pool.stand_ins(), *pool.tokens(), *map(predefined, PREDEFINED_NAMES)]
        cards += [token for card in cards for token in tokens_made(card)]
        faces = {face for card in cards for face in card.faces}
        for name, data in prepared.prepared_files(
            each for face in faces for each in questions_about(face)
        ).items():
            (target / name).parent.mkdir(exist_ok=True)
            (target / name).write_bytes(data)

    sources = sorted(path for name in _READERS for path in (Path(kg.__file__).parent / name).rglob("*.py"))
    recipe = digest(str(folder), *(path.read_bytes() for path in (*sources, Path(__file__))))
    place = str(prepared.__package__).replace(".", "/")
    return {
        f"{place}/{name}": data for name, data in files_under(cached(f"readings/{recipe}", write)).items()
    }
