import json

import pytest

from kg.cards.card import Card
from kg.duel.places import END_STEP
from kg.duel.sets.registry import introduce
from kg.duel.stored.state import freeze, thaw
from tests.duel.lowering.text_board import face, text_board


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Sorcery: Earthbend 2. Incubate 2. Amass Orcs 1. Amass Rats 1. You get two rad counters.", ()),
        (
            "Sorcery: Suspect target creature. The Ring tempts you. Create a Royal Role token attached to "
            "it.",
            (),
        ),
        (
            "Sorcery: Create an X/X green Ooze creature token, where X is your life total. | Cipher",
            ("Walker",),
        ),
        (
            "Creature 1/1: Start your engines! | Soulbond | As long as ~ is paired with another creature, "
            "both creatures get +2/+2.",
            ("Walker",),
        ),
    ],
)
def test_what_a_mechanic_leaves_behind_is_stored_whole(text, answers):
    cards = {
        "Mechanic": Card("Mechanic", (face("Mechanic", f"{{G}} {text}"),)),
        "Walker": Card("Walker", (face("Walker", "{1} Creature 2/2: Firebending 1"),)),
    }
    introduce(cards.values())
    board = (
        text_board("hand: Mechanic; mana: G; field: Walker", **cards)
        .play("Mechanic", *answers)
        .attack("Walker")
    )
    kept = thaw(json.loads(json.dumps(freeze(board.game))), log=True)
    kept.stops = board.game.stops
    while (kept.step, kept.active) != (END_STEP, 1):
        assert kept.view(0) == board.game.view(0)
        kept.choose(0)
        board.game.choose(0)
