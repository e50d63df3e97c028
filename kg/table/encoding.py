"""Set-ups and states as JSON data, and back. Reading checks every type, since files come from anywhere."""

from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from kg.cards.card import Card
from kg.codec import MISSHAPEN, from_json, to_json
from kg.decks.deck import SECTIONS, Deck
from kg.decks.formats import FORMATS
from kg.errors import RefusedError
from kg.mana.colours import BIT
from kg.table.marks import are_among, marks_from_json
from kg.table.pieces import POOL_ORDER, ZONES, Counters, Piece, Seat
from kg.table.setup import Setup
from kg.table.state import Look, State

MAX_FACES = 8
MAX_CARD_TEXT = 20_000

T = TypeVar("T")


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Turn any fault in the shape of stored data into a refusal that names `what`."""
    try:
        yield
    except RefusedError:
        raise
    except MISSHAPEN as error:
        raise RefusedError(f"{what} is damaged, or isn’t one of King Goldfish’s.") from error


def typed(value: Any, kind: type[T]) -> T:
    """The value, if it is of exactly that type. For use within `reading`."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def check_schema(data: Any, schema: int, what: str) -> None:
    """Refuse a record from a later version. For use within `reading`."""
    if typed(data["schema"], int) > schema:
        raise RefusedError(f"{what} comes from a newer version of King Goldfish. Update to open it.")


def _set_fields(record: Any, skip: Container[str]) -> dict[str, Any]:
    defaults = record._field_defaults
    fields = ((key, value) for key, value in zip(record._fields, record, strict=True) if key not in skip)
    return {key: _listed(value) for key, value in fields if value != defaults.get(key)}


def _listed(value: Any) -> Any:
    return [_listed(item) for item in value] if isinstance(value, tuple) else value


def _plain_fields(kind: Any, data: dict[str, Any], skip: Container[str]) -> dict[str, Any]:
    """The fields of `data` but for `skip`, each of its default's type. None stands for a number."""
    fields = {key: value for key, value in data.items() if key not in skip}
    for key, value in fields.items():
        default = kind._field_defaults[key]
        typed(value, int if default is None else type(default))
    return fields


def card_from_json(data: Any) -> Card:
    with reading("The card"):
        card = from_json(Card, data)
        faces = card.faces
        if not set(card.identity + "".join(face.colours for face in faces)) <= set(BIT):
            raise ValueError("not colours")
    size = len(card.name) + sum(len(part) for face in faces for part in face.texts)
    if not card.name.strip() or not 1 <= len(faces) <= MAX_FACES or size > MAX_CARD_TEXT:
        raise RefusedError(
            f"A card needs a name, 1 to {MAX_FACES} faces and at most {MAX_CARD_TEXT:,} characters."
        )
    return card


def _deck_from_json(data: Any) -> Deck:
    sections = (tuple((card_from_json(card), typed(n, int)) for card, n in data[name]) for name in SECTIONS)
    return Deck(typed(data["name"], str), FORMATS[data["format"]], *sections)


def _counters(data: Any) -> Counters:
    return tuple((typed(kind, str), typed(count, int)) for kind, count in data)


def _deck_cards(decks: Iterable[Deck]) -> list[Card]:
    return list(dict.fromkeys(card for deck in decks for card in deck.cards))


def _seats_to_json(seats: Iterable[Seat], decks: Iterable[Deck]) -> dict[str, Any]:
    """A piece names its card by number: the decks' cards come first, then `cards`."""
    numbers = {card: number for number, card in enumerate(_deck_cards(decks))}
    in_decks = len(numbers)

    def piece_to_json(piece: Piece) -> dict[str, Any]:
        return _set_fields(piece, ["card"]) | {"card": numbers.setdefault(piece.card, len(numbers))}

    sides = [
        _set_fields(side, ZONES)
        | {zone: [piece_to_json(piece) for piece in side.zone(zone)] for zone in ZONES}
        for side in seats
    ]
    return {"seats": sides, "cards": [to_json(card) for card in list(numbers)[in_decks:]]}


def _seats_from_json(data: Any, decks: Iterable[Deck]) -> tuple[Seat, ...]:
    cards = _deck_cards(decks) + [card_from_json(card) for card in data["cards"]]

    def piece_from_json(piece: Any) -> Piece:
        fields = _plain_fields(Piece, piece, ["card", "counters"])
        read = Piece(cards[piece["card"]], counters=_counters(piece.get("counters", ())), **fields)
        if min(read.id, read.owner, read.face) < 0 or read.face >= len(read.card.faces):
            raise ValueError("no such face or owner")
        return read

    def seat_from_json(side: Any) -> Seat:
        fields = _plain_fields(Seat, side, ["name", "counters", "casts", "damage", "marks", *ZONES])
        fields |= {zone: tuple(map(piece_from_json, side[zone])) for zone in ZONES}
        fields["marks"], pool = marks_from_json(side.get("marks", [])), fields.get("pool", "")
        if not (set(pool) <= set(POOL_ORDER) and are_among(fields["marks"], pool)):
            raise ValueError("not mana")
        return Seat(
            typed(side["name"], str),
            counters=_counters(side.get("counters", ())),
            casts=tuple(typed(count, int) for count in side.get("casts", ())),
            damage=tuple((typed(a, int), typed(b, str), typed(c, int)) for a, b, c in side.get("damage", ())),
            **fields,
        )

    return tuple(map(seat_from_json, data["seats"]))


def setup_to_json(setup: Setup) -> dict[str, Any]:
    data = options_to_json(setup) | {"decks": [to_json(deck) for deck in setup.decks]}
    return data | {"position": _seats_to_json(setup.position, setup.decks)} if setup.position else data


def options_from_json(data: Any) -> dict[str, Any]:
    """A set-up's fields other than its decks and position. For use within `reading`."""
    texts = {
        key: tuple(typed(name, str) for name in typed(data.get(key, []), list)) for key in ("names", "forced")
    }
    return (
        _plain_fields(Setup, data, ["decks", "position", "seed", *texts])
        | texts
        | {"seed": typed(data["seed"], int)}
    )


def options_to_json(setup: Setup) -> dict[str, Any]:
    """The seed, and the options that aren't at their default."""
    return _set_fields(setup, ["decks", "position"])


def setup_from_json(data: Any) -> Setup:
    """For use within `reading`."""
    decks = tuple(map(_deck_from_json, data["decks"]))
    position = _seats_from_json(data["position"], decks) if "position" in data else ()
    return Setup(decks, position=position, **options_from_json(data))


def state_to_json(state: State) -> dict[str, Any]:
    """Everything but the set-up, which is stored once for the whole game."""
    return _set_fields(state, ["setup", "seats"]) | _seats_to_json(state.seats, state.setup.decks)


def state_from_json(data: Any, setup: Setup) -> State:
    """For use within `reading`."""
    look = None
    if "look" in data:
        kind, of, ids = data["look"]
        look = Look(typed(kind, str), typed(of, int), tuple(typed(id, int) for id in ids))
    fields = _plain_fields(State, data, ["seats", "cards", "look"])
    return State(setup, _seats_from_json(data, setup.decks), look=look, **fields)
