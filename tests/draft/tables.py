"""A table of known figures, so that tests of advice don't move when the real one is refitted."""

from kg.draft.facts import Facts
from kg.draft.guide import Guide, Known
from kg.draft.jobs import read_cards
from kg.draft.table import Link, Supply, Table
from kg.mana.colours import mask_of
from kg.sim.lab.trial import finished

NAMES = {"W": "White", "U": "Blue", "B": "Black", "R": "Red", "G": "Green"}
GRADES = {"bomb": 0.09, "good": 0.03, "fine": 0.028, "filler": 0.002, "dud": -0.03}


def toy_guide(per_pick=1, links=()):
    """`Red bomb` and the like in each colour, and a gold card, a hybrid, an artifact and two lands."""
    cards = [
        (Facts(f"{name} {grade}", (mask_of(colour),), 3, True, False), strength)
        for colour, name in NAMES.items()
        for grade, strength in GRADES.items()
    ]
    cards += [
        (Facts("Gold good", (mask_of("R"), mask_of("G")), 3, True, False), 0.03),
        (Facts("Hybrid good", (mask_of("RG"),), 3, True, False), 0.03),
        (Facts("Artifact good", (), 3, False, False), 0.03),
        (Facts("Red-green dual", (mask_of("R"), mask_of("G")), 0, False, True), 0.004),
        (Facts("Plains", (mask_of("W"),), 0, False, True), 0.0),
    ]
    table = Table(
        strength={card.name: strength for card, strength in cards},
        supply=Supply(0.55, (-0.01, 0.0, 0.01, 0.03)),
        patience=0.03,
        links=tuple(links),
        wheels={per_pick: {card.name: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6] for card, _ in cards}},
        usual={per_pick: [[1.0] * 5] * 14},
    )
    return Guide("TOY", table, {card.name: card for card, _ in cards}, per_pick=per_pick)


def link(weight, givers, takers, usual=0.0):
    return Link("a link", weight, frozenset(givers), frozenset(takers), usual, usual)


def known_of(cards):
    return Known({card.name: card for card in cards}, finished(read_cards(cards)))
