"""Making objects and moving them between zones, other than onto the battlefield."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from kg.duel.decision import SELECT
from kg.duel.definition import Definition
from kg.duel.english import counted
from kg.duel.events import ADDING_LOYALTY, DYING, ENTERING, LEAVING
from kg.duel.objects import ENTERED, EVERY_SEAT, EXILED_AFTER, NO_COUNTERS, SICK, WAS_CAST, GameObject, Item
from kg.duel.places import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, HAND, LIBRARY, NOBODY, STACK
from kg.duel.rules.choices import pick
from kg.duel.rules.layers import note_entering, refresh
from kg.duel.rules.permanents import attach, counters_after_replacement, shift_counters
from kg.duel.rules.triggers import emit, notify
from kg.duel.state import State
from kg.duel.tallies import CARDS_MILLED, COUNTERS_PUT, CREATURES_DIED
from kg.duel.traits import (
    EXILED_IF_IT_DIES,
    FINALITY,
    INDESTRUCTIBLE,
    IS_CREATURE,
    IS_PLANESWALKER,
    IS_TOKEN,
    LOYALTY,
)

_ARRIVALS = {
    HAND: "goes to its owner's hand",
    LIBRARY: "goes to its owner's library",
    GRAVEYARD: "goes to the graveyard",
    EXILE: "is exiled",
}


def place(game: State, card: Definition, seat: int, zone: str, known: int = EVERY_SEAT) -> GameObject:
    """Make an object at the end of one of a seat's zones. Nothing triggers."""
    obj = game.live[game.next_id] = GameObject(game.next_id, card, seat, zone, known & game.seating.everyone)
    game.next_id += 1
    if zone == COMMAND:
        game.players[seat].emblems += (obj,)
        game.dirty = True
    else:
        game.players[seat].zone(zone).append(obj)
    if game.watchful or zone in game.watched or card.ability_set.graveyard_triggers:
        game.dirty = True
    return obj


def lift(game: State, obj: GameObject, *, shown: bool = True) -> None:
    """Take an object out of its zone. If it is `shown` on the way, it is remembered as it last was."""
    obj = game.live[obj.id]
    zone = obj.zone
    if zone == STACK:
        game.stack[:] = [item for item in game.stack if item.id != obj.id]
    elif zone == COMMAND:
        player = game.players[obj.owner]
        player.emblems, game.dirty = tuple(other for other in player.emblems if other is not obj), True
    else:
        game.players[obj.controller].zone(zone).remove(obj)
    del game.live[obj.id]
    if shown:
        game.gone[obj.id] = obj
        if game.seating.everyone & ~obj.known and not (zone == HAND and _passes_for_known(game, obj)):
            _come_into_sight(game, obj)
    if zone == BATTLEFIELD:
        if obj.types & game.layered or obj.ability_set.indexed or obj.face.ability_set.statics:
            game.dirty = True
    elif game.watchful or zone in game.watched or obj.ability_set.graveyard_triggers:
        game.dirty = True


def send(
    game: State, objects: Sequence[GameObject], zone: str, *, bottom: bool = False, quietly: bool = False
) -> list[int]:
    """Move objects to their owners' hand, library, graveyard or exile, all at once. Gives their new ids.

    A token ceases to exist (111.7), and its old id is given. What a permanent held in exile comes back.
    """
    if game.dirty:
        refresh(game)
    listeners = game.listeners  # leaving the battlefield looks back in time (603.10a)
    leaving = [obj for obj in objects if obj.zone == BATTLEFIELD]
    goals = [_goal(obj, zone) for obj in objects]
    ids = [_move(game, obj, goal, bottom, quietly) for obj, goal in zip(objects, goals, strict=True)]
    if leaving:
        died = [
            t for t, goal in zip(objects, goals, strict=True) if goal == GRAVEYARD and t.zone == BATTLEFIELD
        ]
        for obj in died:
            if obj.types & IS_CREATURE:
                game.count(obj.controller, CREATURES_DIED)
        for event, subjects in ((DYING, died), (LEAVING, leaving)):
            for obj in subjects if event in listeners else ():
                notify(game, listeners[event], (obj.id,), obj.controller)
        if game.links:
            _release(game, {obj.id for obj in leaving})
    return ids


def _goal(obj: GameObject, zone: str) -> str:
    if obj.zone == BATTLEFIELD:
        if zone == GRAVEYARD and (obj.keywords & EXILED_IF_IT_DIES or FINALITY in obj.counters):
            return EXILE
    elif obj.status & EXILED_AFTER:
        return EXILE
    return zone


def _move(game: State, obj: GameObject, zone: str, bottom: bool, quietly: bool) -> int:
    owner = obj.owner
    known = obj.known if zone == LIBRARY else obj.known | 1 << owner if zone == HAND else EVERY_SEAT
    public = not game.seating.everyone & ~known
    lift(game, obj, shown=public)
    if game.log is not None and not quietly and public:
        dies = zone == GRAVEYARD and obj.zone == BATTLEFIELD and obj.types & IS_CREATURE
        game.note("move", NOBODY, f"{obj.name} {'dies' if dies else _ARRIVALS[zone]}", obj.id)
    if obj.types & IS_TOKEN:
        return obj.id
    moved = place(game, obj.card, owner, zone, known)
    if public:
        game.became[obj.id] = moved.id
    if bottom:
        library = game.players[owner].library
        library.insert(0, library.pop())
    if zone == GRAVEYARD and obj.zone == LIBRARY:
        game.count(owner, CARDS_MILLED)
    return moved.id


def leave_game(game: State, objects: Sequence[GameObject]) -> None:
    """Take the objects of a player who has left out of the game. Permanents are seen to leave (603.6c)."""
    listeners = game.listeners.get(LEAVING, ())
    for obj in objects:
        lift(game, obj, shown=game.is_public(obj))
    for obj in objects:
        if obj.zone == BATTLEFIELD:
            notify(game, listeners, (obj.id,), obj.controller)
    _release(game, {obj.id for obj in objects})


def _release(game: State, sources: set[int]) -> None:
    ended = [link for link in game.links if link.source in sources]
    game.links = tuple(link for link in game.links if link.source not in sources)
    if held := [game.live[link.card] for link in ended if link.returns and link.card in game.live]:
        enter(game, held)


def destroy(game: State, objects: Iterable[GameObject]) -> list[int]:
    return send(game, [obj for obj in objects if not obj.keywords & INDESTRUCTIBLE], GRAVEYARD)


def sacrifice(game: State, objects: Sequence[GameObject]) -> list[int]:
    for obj in objects:
        game.note("sacrifice", obj.controller, f"sacrifice {obj.name}", obj.id)
    return send(game, objects, GRAVEYARD, quietly=True)


def _passes_for_known(game: State, card: GameObject) -> bool:
    """The opponent can't tell a card that leaves a hand from one of its name that they knew was there."""
    hand = game.players[card.owner].hand
    for place, other in enumerate(hand):
        if other.card is card.card and game.is_public(other):
            hand[place] = game.live[other.id] = twin = other.clone()
            twin.known = card.known
            return True
    return False


def _come_into_sight(game: State, card: GameObject) -> None:
    """A card that the opponent lost track of may be this one, so it no longer counts as another."""
    player = game.players[card.owner]
    if card.card in player.out_of_sight and not card.known & ~(1 << card.owner):
        cards = list(player.out_of_sight)
        cards.remove(card.card)
        player.out_of_sight = tuple(cards)


def set_known(game: State, card: GameObject, known: int) -> GameObject:
    """Change who knows a card in a hand or library. Gives the object that now stands for it."""
    if known == card.known:
        return card
    opponents = game.seating.everyone & ~(1 << card.owner)
    if known & opponents:
        _come_into_sight(game, card)
    elif card.known & opponents == opponents:
        game.players[card.owner].out_of_sight += (card.card,)
    twin = game.live[card.id] = card.clone()
    twin.known = known
    zone = game.players[card.owner].zone(card.zone)
    zone[zone.index(card)] = twin
    return twin


def enter(
    game: State,
    cards: Sequence[GameObject],
    *,
    seat: int = NOBODY,
    tapped: bool = False,
    counters: Mapping[str, int] = NO_COUNTERS,
    host: int = NOBODY,
) -> list[int]:
    """Put cards, spells or new tokens onto the battlefield at once, under `seat` or else their owners.

    Gives the permanents' ids. An Aura goes on `host`; without one its controller is asked, and it stays
    where it is if it can enchant nothing (303.4g).
    """
    if game.dirty:
        refresh(game)
    arriving = []
    for card in cards:
        obj = GameObject(game.new_id(), card.card, card.owner, BATTLEFIELD)
        obj.controller = card.owner if seat == NOBODY else seat
        obj.types |= card.types & IS_TOKEN
        obj.status = SICK | ENTERED | card.status & WAS_CAST
        obj.tapped, obj.x, obj.paid = tapped, card.x, card.paid
        if card.side.as_permanent is not obj.card:
            obj.show(card.side.as_permanent)
        if enchants := obj.side.enchants:
            obj.attached = host
            if host == NOBODY:
                if not enchants.ids(game, obj):
                    continue
                game.then(_choose_host, obj.id)
        if counters or obj.ability_set.enters_replacements or obj.side.loyalty:
            _arrive(game, obj, dict(counters))
        arriving.append((card, obj))
    for card, obj in arriving:
        if card.id != NOBODY:
            lift(game, card)
            game.became[card.id] = obj.id
        game.live[obj.id] = obj
        game.players[obj.controller].battlefield.append(obj)
        note_entering(game, obj)
    for _, obj in arriving:
        _announce(game, obj)
    return [obj.id for _, obj in arriving]


def _arrive(game: State, obj: GameObject, counters: dict[str, int]) -> None:
    if obj.side.loyalty:
        counters[LOYALTY] = counters.get(LOYALTY, 0) + obj.side.loyalty
    for replacement in obj.ability_set.enters_replacements:
        replacement.replace_entry(game, obj, counters)
    for kind, amount in counters.items():
        if amount > 0:
            shift_counters(game, obj, kind, counters_after_replacement(game, obj, kind, amount))
            if obj.types & IS_CREATURE:
                game.count(obj.controller, COUNTERS_PUT, amount)


def _announce(game: State, obj: GameObject) -> None:
    if game.dirty:
        refresh(game)
    if game.rules and any(rule.hushes(game, game.live[source], obj) for source, rule in game.rules):
        return
    if ENTERING in game.listeners:
        notify(game, game.listeners[ENTERING], (obj.id,), obj.controller)
    if obj.types & IS_PLANESWALKER and obj.loyalty:  # 122.6
        emit(game, ADDING_LOYALTY, (obj.id,), obj.controller, obj.loyalty)


def _choose_host(game: State, aura: int) -> None:
    obj = game.live[aura]
    mode = obj.side.modes[0]
    target, item = mode.targets[0], Item(obj.controller, aura, obj.side)
    for host in pick(
        game, obj.controller, SELECT, target.what.ids(game, obj), 1, 1, item, target, mode.leans[0]
    ):
        attach(game, obj, host)


def create_tokens(game: State, seat: int, tokens: Iterable[Definition], *, tapped: bool = False) -> list[int]:
    """Create one token of each of these, all at once. A card's definition makes a token copy of it."""
    if game.dirty:
        refresh(game)
    blanks = []
    for token in tokens:
        for source, rule in game.rules:
            token = rule.token(game, game.live[source], seat, token)
        blank = GameObject(NOBODY, token, seat, "")
        blank.types |= IS_TOKEN
        blanks.append(blank)
    ids = enter(game, blanks, tapped=tapped)
    if game.log is not None:
        for name, count in Counter(blank.name for blank in blanks).items():
            game.note("token", seat, f"create {counted(count, name + ' token')}", *ids)
    return ids
