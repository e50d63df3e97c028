"""The arguments of actions. A name means the same, and is checked the same way, in every action."""

from collections.abc import Callable
from typing import Any, NamedTuple

from kg.decks.formats import MAX_OPPONENTS
from kg.errors import RefusedError
from kg.table.encoding import card_from_json
from kg.table.marks import Marks, marks_from_json
from kg.table.pieces import POOL_ORDER, ZONES, Counters, add_counters
from kg.table.setup import MAX_LIFE, MAX_PIECES
from kg.table.state import LOOKS

PLACES = ("top", "bottom", *ZONES[1:])
MAX_TEXT = 200
MAX_MANA = 999
MAX_STEPS = 200

Reader = Callable[[Any], Any]


class Payment(NamedTuple):
    """What paying came to. `spend` leaves the mana pool as it was before, and `add` is left floating."""

    tap: tuple[int, ...] = ()
    sacrifice: tuple[int, ...] = ()
    spend: str = ""
    add: str = ""
    life: int = 0
    discard: tuple[int, ...] = ()
    remove: tuple[tuple[int, str, int], ...] = ()  # counters: from which permanent, their kind, how many
    spend_as: Marks = ()  # which of `spend` is snow or restricted
    add_as: Marks = ()  # the same of `add`
    exert: tuple[int, ...] = ()  # which of `tap` won't untap next turn
    exile: tuple[int, ...] = ()  # from the hand or the graveyard


class Find(NamedTuple):
    """A card that a search takes from the library, and how it arrives."""

    name: str
    to: str = "battlefield"
    tapped: bool = False
    chosen: str = ""
    counters: Counters = ()


FREE = Payment()


class _UnfitError(Exception):
    """A value isn't what its argument takes, which the message describes."""


def _whole(low: int, high: int) -> Reader:
    def read(value: Any) -> int:
        if type(value) is not int or not low <= value <= high:
            raise _UnfitError(f"a whole number from {low:,} to {high:,}")
        return value

    return read


def _one_of(words: tuple[str, ...]) -> Reader:
    def read(value: Any) -> Any:
        if value not in words:
            raise _UnfitError(f"one of {', '.join(words)}")
        return value

    return read


def _flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise _UnfitError("true or false")
    return value


def _text(value: Any) -> str:
    if not isinstance(value, str) or len(value) > MAX_TEXT or len(value.splitlines()) > 1:
        raise _UnfitError(f"one line of up to {MAX_TEXT} characters")
    return value.strip()


def _kind(value: Any) -> str:
    if not (kind := _text(value)):
        raise _UnfitError("the name of a counter")
    return kind.replace("−", "-").lower()


def _ids(value: Any) -> tuple[int, ...]:
    fit = isinstance(value, list | tuple) and all(type(id) is int for id in value)
    if not fit or len(set(value)) < len(value):
        raise _UnfitError("a list of different cards")
    return tuple(value)


def _mana(value: Any) -> str:
    if not isinstance(value, str) or len(value) > MAX_MANA or not set(value) <= set(POOL_ORDER):
        raise _UnfitError(f"up to {MAX_MANA} of the letters {POOL_ORDER}")
    return value


def _marks(value: Any) -> Marks:
    try:
        return marks_from_json(value)
    except ValueError:
        raise _UnfitError("a list of [letter, whether it is snow, the spells that it is for]") from None


def _counters(value: Any) -> Counters:
    if not isinstance(value, dict):
        raise _UnfitError("kinds of counter, each with a number")
    counters: Counters = ()
    for kind, number in value.items():
        counters = add_counters(counters, _kind(kind), _whole(0, MAX_LIFE)(number))
    return counters


def _removals(value: Any) -> tuple[tuple[int, str, int], ...]:
    if not isinstance(value, list) or not all(isinstance(each, list) and len(each) == 3 for each in value):
        raise _UnfitError("a list of [id, kind of counter, number]")
    return tuple((read_argument("id", id), _kind(kind), read_argument("count", n)) for id, kind, n in value)


def _hits(value: Any) -> tuple[tuple[int, int], ...]:
    if not isinstance(value, list) or not all(isinstance(each, list) and len(each) == 2 for each in value):
        raise _UnfitError("a list of [id, damage]")
    return tuple(zip(_ids([id for id, _ in value]), (_whole(0, MAX_LIFE)(n) for _, n in value), strict=True))


def _steps(value: Any) -> tuple[dict[str, Any], ...]:
    if not isinstance(value, list) or len(value) > MAX_STEPS or not all(isinstance(v, dict) for v in value):
        raise _UnfitError(f"a list of up to {MAX_STEPS} actions")
    return tuple(value)


def _finds(value: Any) -> tuple[Find, ...]:
    fields = set(Find._fields)
    if not isinstance(value, list) or not all(
        isinstance(v, dict) and {"name"} <= set(v) <= fields for v in value
    ):
        raise _UnfitError(f"a list of cards with {', '.join(Find._fields)}")
    return tuple(Find(**{name: read_argument(name, part) for name, part in each.items()}) for each in value)


def _payment(value: Any) -> Payment:
    if not isinstance(value, dict) or not set(value) <= set(Payment._fields):
        raise _UnfitError(f"a payment with {', '.join(Payment._fields)}")
    return Payment(**{name: read_argument(name, part) for name, part in value.items()})


_FLAGS = ("tapped", "face_down", "shuffle", "random", "reveal", "choose", "draw", "extra", "held", "fade")
_ID_LISTS = ("ids", "tap", "sacrifice", "discard", "bounce", "stay", "exert", *PLACES)
_READERS: dict[str, Reader] = {
    **dict.fromkeys(_FLAGS, _flag),
    **dict.fromkeys(_ID_LISTS, _ids),
    **dict.fromkeys(("id", "host"), _whole(0, 2**31)),
    **dict.fromkeys(("of", "owner"), _whole(0, MAX_OPPONENTS)),
    **dict.fromkeys(("face", "commander"), _whole(0, MAX_PIECES)),
    **dict.fromkeys(("count", "position"), _whole(1, MAX_PIECES)),
    **dict.fromkeys(("by", "life"), _whole(-MAX_LIFE, MAX_LIFE)),
    **dict.fromkeys(("name", "chosen"), _text),
    **dict.fromkeys(("add", "spend"), _mana),
    **dict.fromkeys(("add_as", "spend_as"), _marks),
    **dict.fromkeys(("x", "poison"), _whole(0, MAX_LIFE)),
    "hits": _hits,
    "steps": _steps,
    "sides": _whole(2, MAX_LIFE),
    "to": _one_of(PLACES),
    "how": _one_of(LOOKS),
    "kind": _kind,
    "counters": _counters,
    "pay": _payment,
    "remove": _removals,
    "found": _finds,
    "card": card_from_json,
}


def read_argument(name: str, value: Any) -> Any:
    """The value as an action's code takes it, or a refusal that says what would do."""
    try:
        return _READERS[name](value)
    except _UnfitError as error:
        raise RefusedError(f"“{name}” must be {error}.") from None
