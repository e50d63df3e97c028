"""Making objects and moving them between zones, other than onto the battlefield."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from kg.duel.decision import SELECT
from kg.duel.definition import Definition
from kg.duel.english import counted
from kg.duel.events import ADDING_LOYALTY, DYING, ENTERING, LEAVING
from kg.duel.objects import BOTH_SEATS, ENTERED, EXILED_AFTER, NO_COUNTERS, SICK, WAS_CAST, Item, Thing
from kg.duel.places import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, HAND, LIBRARY, NOBODY, STACK
from kg.duel.rules.choices import pick
from kg.duel.rules.layers import note_arrival, refresh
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


def place(game: State, card: Definition, seat: int, zone: str, known: int = BOTH_SEATS) -> Thing:
    """Make an object at the end of one of a seat's zones. Nothing triggers."""
    thing = game.live[game.next_id] = Thing(game.next_id, card, seat, zone, known)
    game.next_id += 1
    if zone == COMMAND:
        game.players[seat].emblems += (thing,)
        game.dirty = True
    else:
        game.players[seat].zone(zone).append(thing)
    if game.watchful or zone in game.watched or card.kit.graveyard_triggers:
        game.dirty = True
    return thing


def lift(game: State, thing: Thing, *, shown: bool = True) -> None:
    """Take an object out of its zone. If it is `shown` on the way, it is remembered as it last was."""
    thing = game.live[thing.id]
    zone = thing.zone
    if zone == STACK:
        game.stack[:] = [item for item in game.stack if item.id != thing.id]
    else:
        game.players[thing.controller].zone(zone).remove(thing)
    del game.live[thing.id]
    if shown:
        game.gone[thing.id] = thing
        if thing.known != BOTH_SEATS and not (zone == HAND and _passes_for_known(game, thing)):
            _come_into_sight(game, thing)
    if zone == BATTLEFIELD:
        if thing.types & game.layered or thing.kit.indexed or thing.face.kit.statics:
            game.dirty = True
    elif game.watchful or zone in game.watched or thing.kit.graveyard_triggers:
        game.dirty = True


def send(
    game: State, things: Sequence[Thing], zone: str, *, bottom: bool = False, quietly: bool = False
) -> list[int]:
    """Move objects to their owners' hand, library, graveyard or exile, all at once. Gives their new ids.

    A token ceases to exist (111.7), and its old id is given. What a permanent held in exile comes back.
    """
    if game.dirty:
        refresh(game)
    listeners = game.listeners  # leaving the battlefield looks back in time (603.10a)
    leaving = [thing for thing in things if thing.zone == BATTLEFIELD]
    goals = [_goal(thing, zone) for thing in things]
    ids = [_move(game, thing, goal, bottom, quietly) for thing, goal in zip(things, goals, strict=True)]
    if leaving:
        died = [
            t for t, goal in zip(things, goals, strict=True) if goal == GRAVEYARD and t.zone == BATTLEFIELD
        ]
        for thing in died:
            if thing.types & IS_CREATURE:
                game.count(thing.controller, CREATURES_DIED)
        for event, subjects in ((DYING, died), (LEAVING, leaving)):
            for thing in subjects if event in listeners else ():
                notify(game, listeners[event], (thing.id,), thing.controller)
        if game.links:
            _release(game, {thing.id for thing in leaving})
    return ids


def _goal(thing: Thing, zone: str) -> str:
    if thing.zone == BATTLEFIELD:
        if zone == GRAVEYARD and (thing.keywords & EXILED_IF_IT_DIES or FINALITY in thing.counters):
            return EXILE
    elif thing.status & EXILED_AFTER:
        return EXILE
    return zone


def _move(game: State, thing: Thing, zone: str, bottom: bool, quietly: bool) -> int:
    owner = thing.owner
    known = thing.known if zone == LIBRARY else thing.known | 1 << owner if zone == HAND else BOTH_SEATS
    lift(game, thing, shown=known == BOTH_SEATS)
    if game.log is not None and not quietly and known == BOTH_SEATS:
        dies = zone == GRAVEYARD and thing.zone == BATTLEFIELD and thing.types & IS_CREATURE
        game.note("move", NOBODY, f"{thing.name} {'dies' if dies else _ARRIVALS[zone]}", thing.id)
    if thing.types & IS_TOKEN:
        return thing.id
    moved = place(game, thing.card, owner, zone, known)
    if known == BOTH_SEATS:
        game.became[thing.id] = moved.id
    if bottom:
        library = game.players[owner].library
        library.insert(0, library.pop())
    if zone == GRAVEYARD and thing.zone == LIBRARY:
        game.count(owner, CARDS_MILLED)
    return moved.id


def _release(game: State, sources: set[int]) -> None:
    ended = [link for link in game.links if link.source in sources]
    game.links = tuple(link for link in game.links if link.source not in sources)
    if held := [game.live[link.card] for link in ended if link.returns and link.card in game.live]:
        enter(game, held)


def destroy(game: State, things: Iterable[Thing]) -> list[int]:
    return send(game, [thing for thing in things if not thing.keywords & INDESTRUCTIBLE], GRAVEYARD)


def sacrifice(game: State, things: Sequence[Thing]) -> list[int]:
    for thing in things:
        game.note("sacrifice", thing.controller, f"sacrifice {thing.name}", thing.id)
    return send(game, things, GRAVEYARD, quietly=True)


def _passes_for_known(game: State, card: Thing) -> bool:
    """The opponent can't tell a card that leaves a hand from one of its name that they knew was there."""
    hand = game.players[card.owner].hand
    for place, other in enumerate(hand):
        if other.card is card.card and other.known == BOTH_SEATS:
            hand[place] = game.live[other.id] = twin = other.clone()
            twin.known = card.known
            return True
    return False


def _come_into_sight(game: State, card: Thing) -> None:
    """A card that the opponent lost track of may be this one, so it no longer counts as another."""
    player = game.players[card.owner]
    if card.card in player.out_of_sight and not card.known >> (1 - card.owner) & 1:
        cards = list(player.out_of_sight)
        cards.remove(card.card)
        player.out_of_sight = tuple(cards)


def set_known(game: State, card: Thing, known: int) -> Thing:
    """Change who knows a card in a hand or library. Gives the object that now stands for it."""
    if known == card.known:
        return card
    opponent = 1 << (1 - card.owner)
    if known & opponent:
        _come_into_sight(game, card)
    elif card.known & opponent:
        game.players[card.owner].out_of_sight += (card.card,)
    twin = game.live[card.id] = card.clone()
    twin.known = known
    zone = game.players[card.owner].zone(card.zone)
    zone[zone.index(card)] = twin
    return twin


def enter(
    game: State,
    cards: Sequence[Thing],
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
        thing = Thing(game.new_id(), card.card, card.owner, BATTLEFIELD)
        thing.controller = card.owner if seat == NOBODY else seat
        thing.types |= card.types & IS_TOKEN
        thing.status = SICK | ENTERED | card.status & WAS_CAST
        thing.tapped, thing.x = tapped, card.x
        if enchants := thing.card.enchants:
            thing.attached = host
            if host == NOBODY:
                if not enchants.ids(game, thing):
                    continue
                game.then(_choose_host, thing.id)
        if counters or thing.kit.arrivals or thing.card.loyalty:
            _arrive(game, thing, dict(counters))
        arriving.append((card, thing))
    for card, thing in arriving:
        if card.id != NOBODY:
            lift(game, card)
            game.became[card.id] = thing.id
        game.live[thing.id] = thing
        game.players[thing.controller].battlefield.append(thing)
        note_arrival(game, thing)
    for _, thing in arriving:
        _announce(game, thing)
    return [thing.id for _, thing in arriving]


def _arrive(game: State, thing: Thing, counters: dict[str, int]) -> None:
    if thing.card.loyalty:
        counters[LOYALTY] = counters.get(LOYALTY, 0) + thing.card.loyalty
    for arrival in thing.kit.arrivals:
        arrival.arrive(game, thing, counters)
    for kind, amount in counters.items():
        if amount > 0:
            shift_counters(game, thing, kind, counters_after_replacement(game, thing, kind, amount))
            if thing.types & IS_CREATURE:
                game.count(thing.controller, COUNTERS_PUT, amount)


def _announce(game: State, thing: Thing) -> None:
    if game.dirty:
        refresh(game)
    if game.rules and any(rule.hushes(game, game.live[source], thing) for source, rule in game.rules):
        return
    if ENTERING in game.listeners:
        notify(game, game.listeners[ENTERING], (thing.id,), thing.controller)
    if thing.types & IS_PLANESWALKER and thing.loyalty:  # 122.6
        emit(game, ADDING_LOYALTY, (thing.id,), thing.controller, thing.loyalty)


def _choose_host(game: State, aura: int) -> None:
    thing = game.live[aura]
    mode = thing.card.modes[0]
    target, item = mode.targets[0], Item(thing.controller, aura, thing.card)
    for host in pick(
        game, thing.controller, SELECT, target.what.ids(game, thing), 1, 1, item, target, mode.leans[0]
    ):
        attach(game, thing, host)


def create_tokens(game: State, seat: int, tokens: Iterable[Definition], *, tapped: bool = False) -> list[int]:
    """Create one token of each of these, all at once. A card's definition makes a token copy of it."""
    if game.dirty:
        refresh(game)
    blanks = []
    for token in tokens:
        for source, rule in game.rules:
            token = rule.token(game, game.live[source], seat, token)
        blank = Thing(NOBODY, token, seat, "")
        blank.types |= IS_TOKEN
        blanks.append(blank)
    ids = enter(game, blanks, tapped=tapped)
    if game.log is not None:
        for name, count in Counter(blank.name for blank in blanks).items():
            game.note("token", seat, f"create {counted(count, name + ' token')}", *ids)
    return ids
