"""Lines about building a deck."""

from kg.oracle.grammar import reads, words
from kg.oracle.tree import Ability, Keyword

_GROUPS = {
    "friends forever": "Friends forever",
    "character select": "Character select",
    "survivors": "Survivors",
}
words("partner_group", _GROUPS | {"father & son": "Father & son"})


@reads(
    "partner [— {group:partner_group}] <rule=partner>",
    "choose a background <rule=background>",
    "doctor 's companion <rule=doctor>",
)
class SecondCommander(Keyword):
    """702.124"""

    rule: str
    group: str = ""


@reads("partner with {name:name}")
class PartnerWith(Ability):
    name: str


@reads("~ can be your commander.")
class CanBeCommander(Ability):
    pass


@reads("a deck can have (any number of|up to {most}) cards named ~.")
class CopiesAllowed(Ability):
    most: int = 0
