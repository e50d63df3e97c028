"""Turning another side of a card up, and hiding a card face down (708, 712)."""

from collections.abc import Sequence

from kg.duel.ability_set import of_kind
from kg.duel.definition import Definition
from kg.duel.events import TRANSFORMING, TURNING_FACE_UP, Event
from kg.duel.language import Ability, Effect
from kg.duel.objects import ALTERED, FACE_DOWN, GameObject, Item
from kg.duel.places import BATTLEFIELD, EXILE, NOBODY
from kg.duel.rules.layers import refresh
from kg.duel.rules.triggers import emit
from kg.duel.rules.zones import send
from kg.duel.state import State
from kg.duel.targets import paragraph
from kg.duel.traits import IS_PERMANENT


class AsTurned(Ability):
    """Instructions that are followed as a permanent transforms into this face, or is turned face up
    (614.1e)."""

    event: Event
    effect: Effect

    def words(self) -> str:
        return f"As {self.event.phrase.format(what='~')}, {paragraph(self.effect, opening=False)}"


def _announce_turn(game: State, event: Event, permanent: GameObject) -> None:
    emit(game, event, (permanent.id,), permanent.controller)
    for ability in of_kind(permanent.ability_set.abilities, AsTurned):
        if ability.event is event:
            item = Item(permanent.controller, permanent.id, permanent.face)
            item.id = game.new_id()
            game.then(ability.effect.resolve, item)


def showing(card: GameObject, side: Definition) -> GameObject:
    """A likeness of a card with another side up, to put onto the battlefield so."""
    likeness = card.clone()
    likeness.show(side)
    return likeness


def turn_to(game: State, permanent: GameObject, side: Definition) -> None:
    """Give a permanent other printed characteristics. It is the same object, with a new timestamp (613.7)."""
    permanent.side, permanent.stamp = side, game.new_id()
    permanent.status |= ALTERED
    refresh(game)


def transform(game: State, permanent: GameObject) -> None:
    """Turn a double-faced permanent over. Nothing happens to any other (701.27c)."""
    card, before = permanent.card, permanent.name
    if card.back and permanent.zone == BATTLEFIELD and not permanent.status & FACE_DOWN:
        side = card if permanent.side is card.back else card.back
        if side.types & IS_PERMANENT:
            turn_to(game, permanent, side)
            game.note("transform", NOBODY, f"{before} transforms into {permanent.name}", permanent.id)
            _announce_turn(game, TRANSFORMING, permanent)


def follow_daytime(game: State) -> None:
    """Transform each permanent that is daybound at night or nightbound by day (702.145)."""
    for permanent in game.permanents:
        if permanent.side.daytime not in ("", game.daytime):
            transform(game, permanent)


def turn_face_up(game: State, permanent: GameObject) -> None:
    """An instant or sorcery stays face down (701.40g)."""
    if permanent.status & FACE_DOWN and permanent.card.types & IS_PERMANENT:
        permanent.status &= ~FACE_DOWN
        permanent.known = game.seating.everyone
        turn_to(game, permanent, permanent.card.as_permanent)
        game.note("transform", permanent.controller, f"turn {permanent.name} face up", permanent.id)
        _announce_turn(game, TURNING_FACE_UP, permanent)


def exile_face_down(game: State, cards: Sequence[GameObject], known: int) -> list[int]:
    """Exile cards that only the seats in `known` may look at. Gives their new ids."""
    ids = send(game, cards, EXILE, quietly=True)
    for one in ids:
        if (card := game.live.get(one)) and card.zone == EXILE:
            replace_card(game, card).known = known
    return ids


def replace_card(game: State, card: GameObject) -> GameObject:
    """Put a copy of a card in its place, to be changed: the card itself is shared with other games."""
    twin = game.live[card.id] = card.clone()
    zone = game.players[card.owner].zone(card.zone)
    zone[zone.index(card)] = twin
    return twin
