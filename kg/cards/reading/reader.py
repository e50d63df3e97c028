"""What a face's text says about mana, ramp and untapping. The player's correction replaces its text."""

from functools import lru_cache

from kg.cards.card import Face
from kg.cards.reading.prepared import Question, answer
from kg.cards.reading.text import ABOUT_MANA, MAY_BE_RAMP, mentions
from kg.cards.tokens import token_question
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


def questions_about(face: Face) -> set[Question]:
    """All that these functions could ask of a face in a game of up to four."""
    identities = range(ANY_COLOUR + 1) if "identity" in face.text else (0,)
    ramps = (_ramp(face, identity, opponents) for identity in identities for opponents in _PREPARED_OPPONENTS)
    return set(filter(None, (_mana(face), _untapping(face), token_question(face), *ramps)))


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
