"""What a face's text says about mana, costs, effects and untapping. A correction replaces its text."""

from functools import lru_cache

from kg.cards.card import Face
from kg.cards.effects import Effects
from kg.cards.reading.prepared import Question, answer
from kg.cards.reading.text import ABOUT_COSTS, ABOUT_MANA, HAS_AN_EFFECT, MAY_BE_RAMP, SWAYS_COMBAT, mentions
from kg.cards.tokens import token_question
from kg.mana.casting import Costs
from kg.mana.colours import ANY_COLOUR
from kg.mana.ramp import Ramp
from kg.mana.reading import NoUntap, Reading

_PREPARED_OPPONENTS = (1, 2, 3)


@lru_cache(maxsize=4096)
def read_face(face: Face) -> Reading:
    """What a face does for mana once it is on the battlefield."""
    return answer(_mana(face), Reading())


@lru_cache(maxsize=4096)
def read_ramp(face: Face, identity: int = 0, opponents: int = 1) -> Ramp | None:
    """What casting this face does for its caster's mana. None when it doesn't look like ramp.

    `identity` is the commanders' colour identity.
    """
    nothing: Ramp | None = None
    return answer(_ramp(face, identity, opponents), nothing)


@lru_cache(maxsize=1024)
def read_no_untap(face: Face) -> NoUntap:
    """What a face keeps from untapping in its controller's untap step (502.3)."""
    return answer(_untapping(face), NoUntap())


@lru_cache(maxsize=4096)
def read_costs(face: Face) -> Costs:
    """What changes the cost of casting a face, and what it does to the costs of other spells."""
    return answer(_costs(face), Costs())


@lru_cache(maxsize=4096)
def read_effects(face: Face) -> Effects:
    """The plain things that a face does, and what it adds to an attack."""
    return answer(_effects(face), Effects())


def questions_about(face: Face) -> set[Question]:
    """All that these functions could ask of a face in a game of up to four."""
    identities = range(ANY_COLOUR + 1) if "identity" in face.text else (0,)
    ramps = (_ramp(face, identity, opponents) for identity in identities for opponents in _PREPARED_OPPONENTS)
    others = (ask(face) for ask in (_mana, _untapping, _costs, _effects, token_question))
    return set(filter(None, (*others, *ramps)))


def _mana(face: Face) -> Question | None:
    may_matter = face.is_land or (face.is_permanent and mentions(ABOUT_MANA, face.reads_as or face.text))
    return Question("mana", face) if may_matter else None


def _ramp(face: Face, identity: int, opponents: int) -> Question | None:
    text = face.reads_as or face.text
    if face.is_land or not mentions(MAY_BE_RAMP, text):
        return None
    return Question(
        "ramp", face, (identity if "identity" in text else 0, opponents if "opponent" in text else 1)
    )


def _untapping(face: Face) -> Question | None:
    return Question("untapping", face) if "t untap" in (face.reads_as or face.text) else None


def _costs(face: Face) -> Question | None:
    return Question("costs", face) if mentions(ABOUT_COSTS, face.reads_as or face.text) else None


def _effects(face: Face) -> Question | None:
    text = face.reads_as or face.text
    is_cued = mentions(HAS_AN_EFFECT, text) or (face.is_permanent and mentions(SWAYS_COMBAT, text))
    return Question("effects", face) if is_cued else None
