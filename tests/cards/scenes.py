"""A one-line notation for permanents: "2 Forest; *Llanowar Elves; Treasure". A star marks a newcomer."""

import re

from kg.cards.mana.scene import Permanent, Scene
from kg.cards.tokens import PREDEFINED_NAMES, predefined


def faces(pool, text):
    """(front face, whether it is new) for each card named."""
    found = []
    for count, star, name in re.findall(r"(?:(\d+) )?(\*?)([^; ][^;]*)", text):
        card = predefined(name) if name in PREDEFINED_NAMES else pool.find(name)
        found += [(card.front, bool(star))] * int(count or 1)
    return found


def scene_of(pool, board, hand="", **rest):
    mine = [Permanent(id, face, new=new) for id, (face, new) in enumerate(faces(pool, board))]
    return Scene(mine, [face for face, _ in faces(pool, hand)], **rest)
