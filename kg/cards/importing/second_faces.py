"""What the snapshot lacks of its split, adventure, modal, flip and prepare cards, short of rules text.

`second_faces.tsv` has each card's full name, and its second face's cost and type line. For a land it has
the colours that it `makes`, and how it `enters`. These facts are from Scryfall's data.
"""

import csv
import pkgutil

from kg.cards.card import Face

_ENTERING = {
    "untapped": "",
    "tapped": "This land enters tapped.\n",
    "3 life": "As this land enters, you may pay 3 life. If you don't, it enters tapped.\n",
}


def second_faces() -> dict[str, Face]:
    """Each by its card's full name."""
    table = pkgutil.get_data(__package__, "second_faces.tsv") or b""
    rows = csv.DictReader(table.decode().splitlines(), delimiter="\t", restval="", quoting=csv.QUOTE_NONE)
    return {row["card"]: _face(row) for row in rows}


def _face(row: dict[str, str]) -> Face:
    mana = " or ".join(f"{{{letter}}}" for letter in row["makes"])
    return Face(
        name=row["card"].partition(" // ")[2],
        mana_cost=row["cost"],
        type_line=row["type line"],
        colours="".join(letter for letter in "WUBRG" if letter in row["cost"]),
        reads_as=mana and f"{_ENTERING[row['enters']]}{{T}}: Add {mana}.",
        text_unknown=True,
    )
