"""Whether the pilot looks at what it mustn't."""

from copy import copy
from random import Random

from kg.goldfish.dealing import ME, own_turn
from kg.goldfish.pilot.pilot import Pilot
from kg.goldfish.playing import Goldfish
from kg.rng import Rng


def peeks(goldfish: Goldfish, number: int) -> tuple[int, int]:
    """The pilot's decisions in a game, and how many change when the hidden cards and later luck do."""
    game, pilot, random = goldfish.kept(number), Pilot(goldfish.judge), Random(number)
    game.choose(0)
    made = changed = 0
    while game.decision and own_turn(game, goldfish.setup.on_draw) <= goldfish.setup.turns:
        twin, other = game.clone(), copy(pilot)
        vars(other).update({name: copy(part) for name, part in vars(pilot).items() if name != "judge"})
        library, twin.rng = twin.players[ME].library, Rng(random.getrandbits(32))
        places = [place for place, card in enumerate(library) if not card.known & 1 << ME]
        for place, card in zip(
            places, random.sample([library[at] for at in places], len(places)), strict=True
        ):
            library[place] = card
        choice, is_own = pilot.choose(game), game.decision.seat == ME and len(game.decision.options) > 1
        made, changed = made + is_own, changed + (other.choose(twin) != choice)
        game.choose(choice)
    return made, changed
