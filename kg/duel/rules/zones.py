"""Making objects and moving them between zones."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from kg.duel.decision import SELECT
from kg.duel.definition import Definition
from kg.duel.english import counted
from kg.duel.events import (
    BEYOND_REGENERATION,
    CAST,
    CREATING,
    DESTROYED,
    DESTROYING,
    DYING,
    ENTERING,
    LEAVING,
    MOVING,
    REGENERABLE,
    SACRIFICED,
    SACRIFICING,
    UNCAST,
    Happening,
)
from kg.duel.language import Term
from kg.duel.objects import (
    ENTERED,
    EVERY_SEAT,
    EXILED_AFTER,
    NO_COUNTERS,
    SICK,
    WAS_CAST,
    GameObject,
    Item,
    Link,
)
from kg.duel.places import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, HAND, LIBRARY, NOBODY, STACK
from kg.duel.protection import is_protected
from kg.duel.replacement import AboutEntering, enters_untapped
from kg.duel.rules.choices import confirm, pick
from kg.duel.rules.knowledge import come_into_sight, passes_for_known
from kg.duel.rules.knowledge import set_known as set_known
from kg.duel.rules.layers import note_entering, refresh
from kg.duel.rules.permanents import (
    add_counters,
    announce_counters,
    attach,
    counters_after_replacement,
    remove_counters,
    shift_counters,
    would,
)
from kg.duel.rules.replacing import replaced
from kg.duel.rules.triggers import emit, notify, record
from kg.duel.state import State
from kg.duel.tallies import CARDS_MILLED, COUNTERS_PUT, CREATURES_DIED
from kg.duel.traits import (
    CANT_REGENERATE,
    CARD_TYPES,
    EXILED_IF_IT_DIES,
    FINALITY,
    INDESTRUCTIBLE,
    IS_CREATURE,
    IS_PERMANENT,
    IS_TOKEN,
    LOYALTY,
    SHIELD,
)

MOST_PERMANENTS = 500  # of one player. Tokens beyond them aren't created.
_ARRIVALS = {
    HAND: "goes to its owner's hand",
    LIBRARY: "goes to its owner's library",
    GRAVEYARD: "goes to the graveyard",
    EXILE: "is exiled",
    COMMAND: "goes to the command zone",
}


def place(game: State, card: Definition, seat: int, zone: str, known: int = EVERY_SEAT) -> GameObject:
    """Make an object at the end of one of a seat's zones. Nothing triggers."""
    obj = game.live[game.next_id] = GameObject(game.next_id, card, seat, zone, known & game.seating.everyone)
    game.next_id += 1
    if zone == COMMAND and not card.types & CARD_TYPES:
        game.players[seat].emblems += (obj,)
        game.dirty = True
    else:
        game.players[seat].zone(zone).append(obj)
    if game.watchful or zone in game.watched or card.ability_set.in_graveyard or zone == COMMAND:
        game.dirty = True
    return obj


def lift(game: State, obj: GameObject) -> None:
    """Take a card out of its zone to be cast."""
    _take_out(game, obj, True)
    if obj.zone != HAND:
        emit(game, MOVING, (obj.id,), obj.owner, 1, NOBODY, obj.zone, STACK, CAST)


def _take_out(game: State, obj: GameObject, shown: bool) -> None:
    """Take an object out of its zone. If it is `shown` on the way, it is remembered as it last was."""
    obj = game.live[obj.id]
    zone = obj.zone
    if zone == STACK:
        game.stack[:] = [item for item in game.stack if item.id != obj.id]
    elif zone == COMMAND and not obj.types & CARD_TYPES:
        player = game.players[obj.owner]
        player.emblems, game.dirty = tuple(other for other in player.emblems if other is not obj), True
    else:
        game.players[obj.controller].zone(zone).remove(obj)
    del game.live[obj.id]
    if shown:
        game.gone[obj.id] = obj
        if game.seating.everyone & ~obj.known and not (zone == HAND and passes_for_known(game, obj)):
            come_into_sight(game, obj)
    if zone == BATTLEFIELD:
        if obj.types & game.layered or obj.ability_set.indexed or obj.face.ability_set.statics:
            game.dirty = True
    elif game.watchful or zone in game.watched or obj.ability_set.in_graveyard or zone == COMMAND:
        game.dirty = True


def send(
    game: State,
    objects: Sequence[GameObject],
    zone: str,
    *,
    bottom: bool = False,
    quietly: bool = False,
    cause: str = "",
) -> list[int]:
    """Move objects to a zone of their owners other than the battlefield, all at once. Gives their new ids.

    A token ceases to exist (111.7), and its old id is given. What a permanent held in exile comes back.
    `cause` is one of those in `events`.
    """
    if game.dirty:
        refresh(game)
    listeners = game.listeners  # leaving a zone looks back in time (603.10a)
    goals = [_goal(game, obj, zone, cause) for obj in objects]
    moves = [
        (obj, goal, _move(game, obj, goal, bottom, quietly and goal == zone))
        for obj, goal in zip(objects, goals, strict=True)
        if goal
    ]
    leaving = [move for move in moves if move[0].zone == BATTLEFIELD]
    if leaving:
        died = [move for move in leaving if move[1] == GRAVEYARD]
        for obj, _, _ in died:
            if obj.types & IS_CREATURE:
                game.count(obj.controller, CREATURES_DIED)
        for event, each in (
            (DYING, died),
            (LEAVING, leaving),
            (SACRIFICING, leaving * (cause == SACRIFICED)),
        ):
            for obj, goal, new in each:
                happening = Happening(event, (obj.id,), obj, obj.controller, 1, new, BATTLEFIELD, goal, cause)
                record(game, happening)
                if event in listeners:
                    notify(game, listeners[event], happening)
    for obj, goal, new in moves:
        happening = Happening(
            MOVING, (obj.id,), game.gone.get(obj.id), obj.owner, 1, new, obj.zone, goal, cause
        )
        record(game, happening)
        if MOVING in listeners:
            notify(game, [each for each in listeners[MOVING] if each[1].looks_back], happening)
        if MOVING in listeners or (goal == GRAVEYARD and obj.card.ability_set.graveyard_triggers):
            _announce_arrival(game, happening)
    if leaving and game.links:
        release(game, {obj.id for obj, _, _ in leaving})
    return [new for _, _, new in moves]


def _announce_arrival(game: State, happening: Happening) -> None:
    if game.dirty:
        refresh(game)
    notify(game, [each for each in game.listeners.get(MOVING, ()) if not each[1].looks_back], happening)


def _goal(game: State, obj: GameObject, zone: str, cause: str) -> str:
    """Where an object goes in place of `zone`, or nothing if it stays."""
    if obj.zone == BATTLEFIELD:
        if zone == GRAVEYARD and (obj.keywords & EXILED_IF_IT_DIES or FINALITY in obj.counters):
            zone = EXILE
    elif obj.status & EXILED_AFTER and zone != BATTLEFIELD:
        return EXILE
    if MOVING in game.standing or obj.ability_set.own_replacements:
        move = replaced(game, Happening(MOVING, (obj.id,), obj, obj.owner, 1, NOBODY, obj.zone, zone, cause))
        return move.goal if move.amount else ""
    return zone


def _move(game: State, obj: GameObject, zone: str, bottom: bool, quietly: bool) -> int:
    owner = obj.owner
    known = obj.known if zone == LIBRARY else obj.known | 1 << owner if zone == HAND else EVERY_SEAT
    public = not game.seating.everyone & ~known
    _take_out(game, obj, public)
    if game.log is not None and not quietly and public:
        dies = zone == GRAVEYARD and obj.zone == BATTLEFIELD and obj.types & IS_CREATURE
        game.note("move", NOBODY, f"{obj.name} {'dies' if dies else _ARRIVALS[zone]}", obj.id)
    if obj.types & IS_TOKEN:
        return obj.id
    moved = place(game, obj.card, owner, zone, known)
    if public:
        game.became[obj.id] = moved.id
    if bottom and zone == LIBRARY:
        library = game.players[owner].library
        library.insert(0, library.pop())
    if zone == GRAVEYARD and obj.zone == LIBRARY:
        game.count(owner, CARDS_MILLED)
    if obj.card in game.players[owner].commanders and zone != COMMAND:
        # From a hand or library it goes in place of that (903.9b), and from elsewhere once all else is done.
        game.work.insert(len(game.work) if zone in (HAND, LIBRARY) else 0, (_offer_command_zone, moved.id))
    return moved.id


class _Homecoming(Term):
    def words(self) -> str:
        return "put it into the command zone"


_HOMECOMING = _Homecoming()


def _offer_command_zone(game: State, one: int) -> None:
    card = game.live.get(one)
    if card and confirm(game, card.owner, Item(card.owner, one, card.card), _HOMECOMING):
        send(game, [card], COMMAND)


def leave_game(game: State, objects: Sequence[GameObject]) -> None:
    """Take the objects of a player who has left out of the game. Permanents are seen to leave (603.6c)."""
    listeners = game.listeners.get(LEAVING, ())
    for obj in objects:
        _take_out(game, obj, game.is_public(obj))
    for obj in objects:
        if obj.zone == BATTLEFIELD:
            notify(game, listeners, would(LEAVING, obj))
    release(game, {obj.id for obj in objects})


def link(game: State, source: int, cards: Iterable[int]) -> None:
    """Remember that an object's ability exiled these cards (607.2a)."""
    game.links += tuple(Link(source, one, False) for one in cards if one in game.live)
    game.touch()


def release(game: State, sources: set[int]) -> None:
    """What was exiled until these left goes back (610.3). Their other abilities still know what they
    exiled."""
    live = game.live
    links = [each for each in game.links if each.card in live or each.source in live]
    ended = [each for each in links if each.returns and each.source in sources]
    game.links = tuple(each for each in links if each not in ended)
    for zone in dict.fromkeys(each.origin for each in ended):
        held = [live[each.card] for each in ended if each.origin == zone]
        if zone == BATTLEFIELD:
            enter(game, [card for card in held if card.types & IS_PERMANENT])
        else:
            send(game, held, zone)


def destroy(game: State, objects: Iterable[GameObject], *, regenerable: bool = True) -> list[int]:
    """Destroy permanents by an effect. Gives the new ids of those that were."""
    if game.dirty:
        refresh(game)
    doomed = []
    for obj in objects:
        if SHIELD in obj.counters and not obj.keywords & INDESTRUCTIBLE:  # 122.1c
            remove_counters(game, obj, SHIELD, 1)
        elif is_destroyed(game, obj, regenerable):
            doomed.append(obj)
    return send(game, doomed, GRAVEYARD, cause=DESTROYED)


def is_destroyed(game: State, obj: GameObject, regenerable: bool = True) -> bool:
    """Whether a permanent that would be destroyed is. What replaces that is used up."""
    if obj.keywords & INDESTRUCTIBLE:
        return False
    kind = REGENERABLE if regenerable and not obj.keywords & CANT_REGENERATE else BEYOND_REGENERATION
    return DESTROYING not in game.standing or replaced(game, would(DESTROYING, obj, kind)).amount > 0


def sacrifice(game: State, objects: Sequence[GameObject]) -> list[int]:
    for obj in objects:
        game.note("sacrifice", obj.controller, f"sacrifice {obj.name}", obj.id)
    return send(game, objects, GRAVEYARD, quietly=True, cause=SACRIFICED)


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
    where it is if it can enchant nothing (303.4g). What is asked as they enter is asked after the frame in
    hand, and only then does their entering trigger anything.
    """
    if game.dirty:
        refresh(game)
    if MOVING in game.standing:
        cards = [card for card in cards if _may_enter(game, card)]
    arriving, frames = [], len(game.work)
    for card in cards:
        obj = GameObject(game.new_id(), card.card, card.owner, BATTLEFIELD)
        obj.controller = card.owner if seat == NOBODY else seat
        obj.types |= card.types & IS_TOKEN
        obj.status = SICK | ENTERED | card.status & WAS_CAST
        obj.tapped, obj.x, obj.paid = tapped, card.x, card.paid
        if card.side.as_permanent is not obj.card:
            obj.show(card.side.as_permanent)
        if game.links and card.zone == STACK:  # what its spell exiled (607.2q)
            game.links = tuple(
                each._replace(source=obj.id) if each.source == card.id else each for each in game.links
            )
        if obj.side.enchants:
            obj.attached = host
            if host == NOBODY:
                if not hosts(game, obj):
                    continue
                game.then(_choose_host, obj.id)
        if counters or obj.ability_set.enters_replacements or obj.side.loyalty or game.standing:
            if card.id != NOBODY:
                game.became[card.id] = obj.id
            _arrive(game, obj, dict(counters))
        arriving.append((card, obj))
    for card, obj in arriving:
        if card.id != NOBODY:
            _take_out(game, card, True)
            game.became[card.id] = obj.id
        game.live[obj.id] = obj
        game.players[obj.controller].battlefield.append(obj)
        note_entering(game, obj)
    entries = tuple([(card.id, card.zone, obj.id, obj.counters) for card, obj in arriving])
    if len(game.work) > frames and not game.legacy:
        game.work.insert(frames, (_announce, entries))
    else:
        _announce(game, entries)
    return [obj.id for _, obj in arriving]


def _may_enter(game: State, card: GameObject) -> bool:
    goal = _goal(game, card, BATTLEFIELD, CAST if card.status & WAS_CAST else UNCAST)
    if goal != BATTLEFIELD and card.id != NOBODY and (goal or card.zone == STACK):
        send(game, [card], goal or GRAVEYARD)  # 608.3e
    return goal == BATTLEFIELD


def _arrive(game: State, obj: GameObject, counters: dict[str, int]) -> None:
    game.live[obj.id] = obj  # for its own abilities to read, though it is on nobody's battlefield yet
    if obj.side.loyalty:
        counters[LOYALTY] = counters.get(LOYALTY, 0) + obj.side.loyalty
    for source, rule in game.in_force(AboutEntering) if game.standing else ():
        if rule.what.includes(game, source, obj.id):
            rule.apply(game, source, obj, counters)
    frames = len(game.work)
    for replacement in obj.ability_set.enters_replacements:
        later, game.work[frames:] = game.work[frames:], []  # what they ask is asked in the order written
        replacement.replace_entry(game, obj, counters)
        game.work += later
    for kind, amount in counters.items():
        if amount > 0:
            shift_counters(
                game, obj, kind, counters_after_replacement(game, obj.controller, obj, kind, amount)
            )
            if obj.types & IS_CREATURE:
                game.count(obj.controller, COUNTERS_PUT, amount)


def arrive_as_copy(game: State, obj: GameObject) -> None:
    """Apply the replacements that a permanent has come by as it enters, by becoming a copy (707.5)."""
    counters = {LOYALTY: obj.face.loyalty}
    for replacement in obj.ability_set.enters_replacements:
        if replacement not in obj.side.ability_set.enters_replacements:
            replacement.replace_entry(game, obj, counters)
    for kind, amount in counters.items():
        add_counters(game, obj.controller, obj, kind, amount)
    if obj.face.enchants:
        game.then(_choose_host, obj.id)


def _announce(game: State, entries: tuple[tuple[int, str, int, Mapping[str, int]], ...]) -> None:
    """Each entry is the card's old id and zone, the permanent, and the counters that it entered with."""
    for old, origin, one, counters in entries:
        if obj := game.live.get(one):
            if obj.tapped and game.standing and enters_untapped(game, one):
                obj.tapped = False
            seat, cause = obj.controller, CAST if obj.status & WAS_CAST else ""
            emit(game, ENTERING, (one,), seat, 1, NOBODY, origin, BATTLEFIELD, cause)
            if old == NOBODY:
                emit(game, CREATING, (one,), seat, 1)
            elif origin not in (HAND, STACK):
                emit(game, MOVING, (old,), obj.owner, 1, one, origin, BATTLEFIELD)
            for kind, amount in counters.items():  # 122.6
                announce_counters(game, seat, obj, kind, amount)


def hosts(game: State, aura: GameObject) -> list[int]:
    candidates = aura.face.enchants.ids(game, aura) if aura.face.enchants else ()
    return [one for one in candidates if not is_protected(game, one, aura)]


def _choose_host(game: State, aura: int) -> None:
    obj = game.live[aura]
    mode = obj.face.modes[0]
    target, item = mode.targets[0], Item(obj.controller, aura, obj.face)
    for host in pick(game, obj.controller, SELECT, hosts(game, obj), 1, 1, item, target, mode.leans[0]):
        attach(game, obj, host)


def create_tokens(
    game: State,
    seat: int,
    tokens: Iterable[Definition],
    *,
    tapped: bool = False,
    counters: Mapping[str, int] = NO_COUNTERS,
    host: int = NOBODY,
) -> list[int]:
    """Create one token of each of these, all at once. A card's definition makes a token copy of it."""
    if game.dirty:
        refresh(game)
    blanks: list[GameObject] = []
    for token, alike in groupby(tokens):
        blank = GameObject(NOBODY, token, seat, "")
        blank.types |= IS_TOKEN
        creation = Happening(CREATING, (NOBODY,), blank, seat, len(list(alike)))
        if CREATING in game.standing:
            creation = replaced(game, creation)
        blanks += [creation.obj or blank] * min(creation.amount, MOST_PERMANENTS)
    room = max(MOST_PERMANENTS - len(game.players[seat].battlefield), 0)
    if len(blanks) > room:
        game.note("limit", seat, f"can't have more than {MOST_PERMANENTS} permanents here")
    room *= seat in game.seating.playing
    ids = enter(game, blanks[:room], tapped=tapped, counters=counters, host=host)
    if game.log is not None:
        for name, count in Counter(blank.name for blank in blanks[:room]).items():
            game.note("token", seat, f"create {counted(count, name + ' token')}", *ids)
    return ids
